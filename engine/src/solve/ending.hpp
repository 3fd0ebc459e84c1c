#pragma once

#include <exception>

#include "taquin/algorithm.hpp"

namespace taquin {

/// An offer that does not lead from the start to the goal.
class WrongSolution : public Error {
 public:
  using Error::Error;
};

/// How a failure ends the search of one board.
struct Ending {
  Status status;
  std::string reason;  ///< empty where the status says it all
};

/// Throws on a failure that is more than one board's, such as a full disk.
[[nodiscard]] Ending ending_of(const std::exception_ptr& failure);

/// The limit of time, memory or size that ended the work, if one did. An interruption is thrown on.
std::exception_ptr limit_met_by(const std::function<void()>& work);

/// Runs a part of an algorithm for at most `seconds`. Any limit that it meets is noted, and leaves the rest
/// to the next.
void try_within(SearchContext& search, double seconds, const std::function<void()>& part);

}  // namespace taquin
