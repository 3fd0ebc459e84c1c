#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <span>
#include <string>
#include <vector>

// What a benchmark comes to. Runs that were not made count neither as solved nor as failed.
namespace taquin {

/// Those of one run, or the medians or means of several.
struct Figures {
  double length = 0;
  double expanded = 0;
  double generated = 0;
  double seconds = 0;
  std::optional<double> first_estimate;  ///< of several, only if each has one
  std::optional<double> table_bytes;     ///< likewise
  double cost = 0;

  /// Of means, this is all the nodes over all the time, so long searches weigh most.
  [[nodiscard]] std::optional<double> expanded_per_second() const;
  [[nodiscard]] std::optional<double> generated_per_second() const;
};

struct SolverSummary {
  std::string name;    ///< with the settings in which the rows of several files differ
  std::string family;  ///< the same, but for the threads
  std::optional<int> threads;
  std::size_t runs = 0;
  std::size_t planned_runs = 0;  ///< 0 if a file does not say
  std::size_t tried = 0;         ///< boards
  std::size_t solved = 0;        ///< boards that every repeat solved
  std::size_t wrong_lengths = 0;
  double longest_seconds = 0;  ///< of any run, solved or not
  std::string partial;         ///< such as "3 of 4 runs", if it began and did not get to the end
  std::vector<std::optional<Figures>> by_board;  ///< the medians of the repeats, where it solved the board
  std::optional<Figures> means;                  ///< over the common boards
  std::optional<std::uint64_t> table_bytes;      ///< the most that any run had, solved or not
  double weight = 1;
};

struct Summary {
  std::vector<SolverSummary> solvers;
  std::vector<std::string> board_ids;
  std::size_t common_boards = 0;  ///< those solved by every solver that ran

  /// The table that `taquin bench` prints.
  [[nodiscard]] std::string text() const;
};

/// Of CSV files of `bench` or `solve`, also as a spreadsheet saves them. Runs made with other settings are
/// another solver's, not repeats. Any `solvers` choose among the values of that column, and give their order.
/// Throws InputError, naming the file and the line.
[[nodiscard]] Summary summarise_files(std::span<const std::filesystem::path> files,
                                      std::span<const std::string> solvers = {});

}  // namespace taquin
