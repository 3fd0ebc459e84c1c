#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

// Which ways of shuffling 3x3 give solvable boards, and whether they favour some.
namespace taquin::cli {

struct ShuffleResult {
  std::string shuffle;
  std::string method;  ///< "exact" for all equally likely outcomes, else "sampled"
  std::uint64_t boards = 0;
  std::uint64_t unsolvable = 0;  ///< by a search that does not use the parity rule
  // How often the rarest and the commonest solvable board came out.
  std::uint64_t fewest = 0;
  std::uint64_t most = 0;
  // Pearson's test of uniformity over the solvable boards, for samples.
  std::optional<double> chi_square;
  std::optional<double> p_value;
};

/// The naive shuffle and `scramble`, exactly; then samples of `scramble`, and of a walk that the test
/// should reject.
[[nodiscard]] std::vector<ShuffleResult> compare_shuffles();

}  // namespace taquin::cli
