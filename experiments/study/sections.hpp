#pragma once

#include "taquin/front_end/files.hpp"

// The sections of the study's report, as HTML. Every figure in them comes from the part's CSV file.
namespace taquin::cli {

using Sheet = std::vector<CsvRow>;

[[nodiscard]] std::string theorem_section(const Sheet& sheet);
/// Wilson's rule, its evidence on small graphs, and a picture of its exception.
[[nodiscard]] std::string graphs_section(const Sheet& sheet);
[[nodiscard]] std::string hypotheses_section(const Sheet& sheet);
[[nodiscard]] std::string shuffles_section(const Sheet& sheet);
[[nodiscard]] std::string layers_section(const Sheet& sheet);
[[nodiscard]] std::string tables_section(const Sheet& sheet);
[[nodiscard]] std::string solvers_section(const Sheet& sheet);

}  // namespace taquin::cli
