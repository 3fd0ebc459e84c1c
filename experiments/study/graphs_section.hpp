#pragma once

#include <string>

#include "study/sheet.hpp"

namespace taquin::cli {

/// Wilson's rule, its evidence on small graphs, and a picture of its exception.
[[nodiscard]] std::string graphs_section(const Sheet& sheet);

}  // namespace taquin::cli
