#pragma once

#include <string>

#include "taquin/verify.hpp"

namespace taquin {

/// The evidence of a proof that did not count boards: the counts follow from the theorem.
[[nodiscard]] Evidence proof_by_argument(const Shape& shape, std::string summary);

}  // namespace taquin
