#pragma once

#include "distributed/checkpoint.hpp"
#include "radius/findings.hpp"

namespace taquin {

/// A search of every coset that could hold a board beyond a bound, the deepest first.
struct Pass {
  int bound;
  int depth;
  std::uint64_t next = 0;       ///< the first coset of that depth that is still to be searched
  std::uint64_t accounted = 0;  ///< the cosets that those before it stand for
};

/// How far the search for a radius has come. With the findings it is all that a checkpoint holds.
struct Standing {
  static constexpr int kUnknown = INT32_MAX;

  int upper = kUnknown;
  int listed_beyond = kUnknown;  ///< the findings hold every board that is farther
  std::optional<Pass> pass;
  RadiusCounts counts;

  /// These two are for all ranks together. A checkpoint that is empty leaves all as it is.
  void save(Checkpoint& checkpoint, const Findings& findings, bool leads) const;
  void load(Checkpoint& checkpoint, Findings& findings);
};

}  // namespace taquin
