#pragma once

#include "taquin/verify.hpp"

// Which method is tried on which shape.
namespace taquin {

/// The method that the options ask for, by name or by what they save. Throws InputError if they do not suit
/// it.
[[nodiscard]] Method asked_method(const VerifyOptions& options);

/// Throws InputError for options that need a goal of one board.
void require_suits_set(const VerifyOptions& options);

}  // namespace taquin
