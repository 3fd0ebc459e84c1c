#pragma once

#include <string>
#include <vector>

#include "taquin/front_end/files.hpp"

namespace taquin::cli {

using Sheet = std::vector<CsvRow>;

/// The rows by their value in `column`, in the order that the values first appear.
[[nodiscard]] std::vector<std::pair<std::string, Sheet>> group_by(const Sheet& sheet,
                                                                  const std::string& column);

}  // namespace taquin::cli
