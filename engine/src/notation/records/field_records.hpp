#pragma once

#include <set>

#include "notation/board/assembly.hpp"
#include "notation/records/field_names.hpp"
#include "notation/records/ignored_fields.hpp"
#include "notation/records/record.hpp"

namespace taquin {

/// Also takes 17.0, as a data frame writes a column with gaps.
[[nodiscard]] std::optional<int> count_in(std::string_view text);
[[nodiscard]] AmbiguityError rivals_in_doubt(const Source& one, const Source& other, FieldRole role);

/// What CSV and JSON share: it makes a record of fields that have names.
class FieldRecords : public RecordSource {
 public:
  FieldRecords(const ReadOptions& options, FileSettings settings)
      : options_(options), settings_(std::move(settings)) {}

  [[nodiscard]] std::string notice() const override { return ignored_.notice(); }

 protected:
  using FieldAt = std::function<Field(std::size_t place)>;

  /// For the records that follow. The values of `only_kept` come last, and take no role.
  void set_names(const std::vector<std::string>& names, const std::vector<std::string>& only_kept = {});
  /// Takes a text for each name, and a way to get the few values whose kind matters, and one to get the
  /// moves. Throws InputError.
  [[nodiscard]] Record record_of(std::span<const std::string_view> values, const FieldAt& field_at,
                                 const FieldAt& moves_at);
  /// Throws InputError if a field that was asked for has been in no record.
  void require_asked_fields();

  [[nodiscard]] const FieldPlan& plan() const { return plan_.value(); }

  const ReadOptions& options_;

 private:
  using Fits = bool(std::string_view value);
  using Agree = bool(std::string_view one, std::string_view other);

  static bool are_equal(std::string_view one, std::string_view other) { return one == other; }

  [[nodiscard]] std::string text_of(const Source& source) const;
  [[nodiscard]] std::string_view text_of(std::string_view sense) const;
  [[nodiscard]] Tokens cells_of(const Source& source) const;
  /// Of several fields that are named for a role, the one whose value `fits` it. None comes first by its
  /// name, so two that fit must `agree`.
  [[nodiscard]] const Source* choose(FieldRole role, Fits* fits, Agree* agree = are_equal) const;
  Board board_of(const Source& source, const ShapeHints& hints);
  Board board_of_series(const Source& source, const ShapeHints& hints);
  [[nodiscard]] ShapeHints shape_hints() const;
  /// The field that names a metric other than single moves, if one does.
  [[nodiscard]] const Source* other_metric() const;
  [[nodiscard]] const Source* length_field();
  [[nodiscard]] std::optional<int> known_length();
  [[nodiscard]] std::string goal_of(const Source& start, const Board& board);
  [[nodiscard]] WrittenMoves written_moves(const FieldAt& moves_at) const;

  FileSettings settings_;
  std::optional<FieldPlan> plan_;
  std::vector<std::size_t> kept_places_;
  std::span<const std::string_view> values_;
  IgnoredFields ignored_;
  std::set<std::string> asked_and_seen_;
  bool any_moves_ = false;
  bool has_had_faces_ = false;
};

}  // namespace taquin
