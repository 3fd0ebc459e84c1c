#pragma once

#include <string_view>

// What made a result, so that it can be repeated.
namespace taquin {

/// Such as "0.1.0".
[[nodiscard]] std::string_view build_version();
/// Taquin's own, with "-dirty" if the checkout had changes; empty if there was no checkout.
[[nodiscard]] std::string_view build_commit();
[[nodiscard]] std::string_view build_compiler();

}  // namespace taquin
