#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "taquin/board.hpp"
#include "taquin/limits.hpp"

namespace taquin {

enum class Verdict : std::uint8_t { proved, supported, refuted };

/// What one method found out about a claim on one shape.
struct Evidence {
  Stop stop = Stop::none;  ///< anything else means that there is no verdict
  Verdict verdict = Verdict::refuted;
  /// In decimal, since they soon pass 64 bits; empty where unknown.
  std::string arrangements;
  std::string reachable;
  std::optional<std::uint64_t> wrongly_accepted;
  std::optional<std::uint64_t> wrongly_rejected;
  std::optional<std::uint64_t> rightly_accepted;
  std::optional<std::uint64_t> rightly_rejected;
  std::optional<Board> counterexample;
  std::string summary;  ///< the grounds for the verdict, in a phrase
};

/// The evidence of a proof that did not count boards: the counts follow from the theorem.
[[nodiscard]] Evidence proof_by_argument(const Shape& shape, std::string summary);

}  // namespace taquin
