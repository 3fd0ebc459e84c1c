#pragma once

#include <optional>
#include <span>
#include <string_view>

namespace taquin {

/// The name that `written` most likely means: one that it begins, or that is a few edits away.
[[nodiscard]] std::optional<std::string_view> nearest_name(std::string_view written,
                                                           std::span<const std::string_view> names);

}  // namespace taquin
