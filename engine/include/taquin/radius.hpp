#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "taquin/checkpoint.hpp"
#include "taquin/communicator.hpp"
#include "taquin/goal.hpp"
#include "taquin/limits.hpp"

// The greatest distance of any solvable board from a goal. docs/radius.md has the argument.
namespace taquin {

/// No more boards than this are listed.
inline constexpr std::uint64_t kMaxFarBoards = 1'000'000;

struct RadiusOptions {
  bool lists_boards = false;    ///< the antipodes, which two stages list anyway
  std::optional<int> at_least;  ///< lists every board at this distance or more
  std::optional<int> bound;     ///< only proves that no board is farther, or else finds one that is
  /// The first stage, as a goal with free cells. With one, two stages are used however small the shape.
  std::optional<std::string> stage;
  std::optional<Checkpointing> checkpoint;
  std::optional<std::filesystem::path> cache;  ///< for the solver's tables
};

struct FarBoard {
  Board board;
  Moves solution;  ///< a shortest one
};

/// What the two stages did.
struct RadiusCounts {
  std::uint64_t cosets = 0;
  std::uint64_t tail = 0;      ///< the boards that their first path left beyond the bound
  std::uint64_t solved = 0;    ///< those of them that took an optimal search
  std::uint64_t replayed = 0;  ///< cleared boards that were then solved on a plain board

  RadiusCounts& operator+=(const RadiusCounts& more);
};

/// Both bounds are proved, also when a limit has stopped the search.
struct Radius {
  int lower = 0;
  std::optional<int> upper;
  std::optional<std::uint64_t> antipodes;  ///< how many boards lie at the radius
  /// Farthest first: all that the options ask for, or if the search was stopped, those found so far. With a
  /// `bound`, some board beyond it.
  std::vector<FarBoard> boards;
  std::string stage;  ///< empty after a census
  RadiusCounts counts;
  Stop stop = Stop::none;
};

/// Throws InputError for a stage that is not sound or the checkpoint of another job, and LimitError if
/// neither two stages nor a census can fit. All ranks call it, and each gets the result.
[[nodiscard]] Radius find_radius(const Goal& goal, const RadiusOptions& options = {},
                                 const Limits& limits = {},
                                 Communicator& communicator = Communicator::alone());

/// Whether it would use two stages, which ranks can share, and not a census.
[[nodiscard]] bool takes_two_stages(const Goal& goal, const RadiusOptions& options);

struct RadiusForecast {
  std::string stage;
  double memory = 0;         ///< of each rank, without the solver's tables
  std::optional<int> bound;  ///< the one that the time is for
  /// On the threads that the limits allow. Empty if the tables do not fit, or the limits allow no sample.
  std::optional<double> seconds;
};

/// For two stages. It builds their tables, and searches a sample of the cosets.
[[nodiscard]] RadiusForecast forecast_radius(const Goal& goal, const RadiusOptions& options = {},
                                             const Limits& limits = {});

}  // namespace taquin
