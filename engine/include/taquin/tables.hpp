#pragma once

#include <array>
#include <cstdint>
#include <filesystem>
#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "taquin/board.hpp"
#include "taquin/limits.hpp"

// Pattern databases one at a time, and the folder that keeps them. A Solver gets its own by itself.
//
//   const PatternDatabase table = TableStore().get(Board::blank_last({4, 4}), {1, 2, 5, 6});
namespace taquin {

inline constexpr int kMaxTableCells = 36;
inline constexpr int kMaxPatternTiles = 9;

enum class TableKind : std::uint8_t {
  zero_aware,  ///< a value for each region of the blank, at one bit an entry
  additive,    ///< the least over the blank's regions, at one byte an entry
  // These hold all tiles, and only a Solver makes them.
  exact,        ///< every board's distance
  exact_multi,  ///< the same in slides
  merged,       ///< slides, with the tiles merged into four classes
};
inline constexpr std::array<std::string_view, 5> kTableKindNames{"zero-aware", "additive", "exact",
                                                                 "exact-multi", "merged"};

/// Throws LimitError past kMaxTableCells, and UnsupportedError for a shape with an odd cycle.
void require_table_shape(const Shape& shape);

/// $TAQUIN_CACHE, else taquin in the XDG cache folder; empty if the environment names none.
[[nodiscard]] std::filesystem::path default_cache_folder();

/// The tiles of each different pattern of a partition, given by name or as a file. The default is the shape's
/// strongest.
[[nodiscard]] std::vector<std::vector<Tile>> partition_tiles(
    const Board& goal, const std::optional<std::string>& name_or_file = std::nullopt);

/// The moves that some tiles need to get home, from wherever they lie. Moves of other tiles are free. Copies
/// share the entries, and threads may share a copy.
class PatternDatabase {
 public:
  /// Nothing if these tiles cannot get home. Throws InputError for a board of another shape.
  /// A zero-aware value takes a walk downhill, so a search should follow a Heuristic instead.
  [[nodiscard]] std::optional<int> value(const Board& board) const;

  [[nodiscard]] const std::vector<Tile>& tiles() const;  ///< ascending
  [[nodiscard]] TableKind kind() const;
  [[nodiscard]] std::uint64_t bytes() const;

  /// How many entries have each value, from 0 to the maximum.
  [[nodiscard]] std::span<const std::uint64_t> histogram() const;
  [[nodiscard]] std::uint64_t entries() const;
  [[nodiscard]] double mean() const;
  [[nodiscard]] int maximum() const { return static_cast<int>(histogram().size()) - 1; }

 private:
  friend class TableStore;
  struct State;
  explicit PatternDatabase(std::shared_ptr<const State> state) : state_(std::move(state)) {}

  std::shared_ptr<const State> state_;
};

struct TableOptions {
  TableKind kind = TableKind::zero_aware;
  bool must_save = false;  ///< a table that cannot be saved is a FileError, not only a notice
  bool rebuild = false;    ///< builds and saves it, whatever the folder holds
};

/// What the header of a table's file says. Its shape and cells are turned as docs/internals/formats.md
/// describes.
struct TableFile {
  Shape shape;
  std::vector<Cell> cells;
  Cell blank;
  TableKind kind;
  std::uint64_t bytes;
  std::uint64_t checksum;
};

/// A folder of tables, which processes may share. It keeps none in memory.
class TableStore {
 public:
  explicit TableStore(std::filesystem::path folder = default_cache_folder());

  [[nodiscard]] const std::filesystem::path& folder() const { return folder_; }

  /// From a sound file, else built and saved. Unlike those of a Solver, its file stays until it is removed.
  /// Throws InputError unless the goal has each of the tiles once, LimitError if the table cannot fit, and
  /// Stopped.
  [[nodiscard]] PatternDatabase get(const Board& goal, const std::vector<Tile>& tiles,
                                    const TableOptions& options = {}, const Limits& limits = {}) const;
  /// Where `get` keeps that table. Patterns that are turned or mirrored images of each other share a file.
  [[nodiscard]] std::filesystem::path file_of(const Board& goal, const std::vector<Tile>& tiles,
                                              TableKind kind = TableKind::zero_aware) const;

  /// The folder's tables, with those that solvers saved in its subfolder `auto`, sorted.
  [[nodiscard]] std::vector<std::filesystem::path> files() const;
  /// Each name is "all", a shape or a table's name in the folder; any other is taken as a path.
  [[nodiscard]] std::vector<std::filesystem::path> files(std::span<const std::string> names) const;

  /// Reads only the header. Throws FileError if the file is missing, damaged or wrongly named.
  [[nodiscard]] TableFile inspect(const std::filesystem::path& file) const;
  /// The same, and also unless every entry is the one that a fresh search gives.
  TableFile verify(const std::filesystem::path& file,
                   const Limits& limits = {}) const;  // NOLINT(modernize-use-nodiscard)
  /// Throws InputError, before it removes any, unless all are among `files()`.
  void remove(std::span<const std::filesystem::path> tables,
              const std::function<void(const std::filesystem::path&)>& on_removed = {}) const;

 private:
  std::filesystem::path folder_;
};

}  // namespace taquin
