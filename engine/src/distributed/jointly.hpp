#pragma once

#include "taquin/communicator.hpp"

namespace taquin {

/// Like Communicator::together, but a stop on any rank is the same Stopped on all.
void jointly(Communicator& communicator, const std::function<void()>& action);

}  // namespace taquin
