#pragma once

#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "taquin/board.hpp"

namespace taquin {

/// All that decides what a search saves, as named fields. Only an equal job may resume a checkpoint.
///
/// A field that is added later must be left out while it has the value that was implied before, so that
/// old checkpoints stay equal and old programs refuse just the jobs that they cannot do.
struct CheckpointJob {
  static constexpr std::string_view kCensus = "census";
  static constexpr std::string_view kFrontier = "frontier";
  static constexpr std::string_view kExhaustive = "exhaustive";
  static constexpr std::string_view kSolve = "solve";    ///< which alone has "weight"
  static constexpr std::string_view kRadius = "radius";  ///< whose "goal" is its stage

  static CheckpointJob of(std::string_view search, const Board& start, std::string_view metric);
  /// Version 1 of the format has a sentence in place of the fields.
  static std::optional<CheckpointJob> of_version_1(std::string_view sentence);

  /// Empty if there is no such field.
  [[nodiscard]] std::string field(const std::string& name) const;
  /// The name of the first field that this version does not know.
  [[nodiscard]] std::optional<std::string> unknown_field() const;
  /// The names of the known fields in which the two differ.
  [[nodiscard]] std::vector<std::string> differences(const CheckpointJob& other) const;
  /// For messages only.
  [[nodiscard]] std::string describe() const;

  std::map<std::string, std::string> fields;
};

}  // namespace taquin
