#pragma once

#include <string>
#include <string_view>

// What made a result, so that it can be repeated.
namespace taquin::cli {

[[nodiscard]] std::string_view build_version();
/// With "-dirty" if the checkout had changes; empty if there was no checkout.
[[nodiscard]] std::string_view build_commit();
[[nodiscard]] std::string_view build_compiler();
/// Empty if the system does not say.
[[nodiscard]] std::string processor_name();

}  // namespace taquin::cli
