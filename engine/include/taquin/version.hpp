#pragma once

#include <string_view>

#include "taquin/machine.hpp"

// What made a result, so that it can be repeated.
namespace taquin::cli {

[[nodiscard]] std::string_view build_version();
/// With "-dirty" if the checkout had changes; empty if there was no checkout.
[[nodiscard]] std::string_view build_commit();
[[nodiscard]] std::string_view build_compiler();

}  // namespace taquin::cli
