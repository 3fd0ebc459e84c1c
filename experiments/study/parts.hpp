#pragma once

#include <span>

#include "output/exit_code.hpp"
#include "study/sections.hpp"
#include "taquin/front_end/report.hpp"

namespace taquin::cli {

struct Study {
  std::filesystem::path cache;  ///< for tables
  Limits limits;
  Report& screen;
};

/// One part of the study: it writes a CSV file, and its section of the report shows that file.
struct StudyPart {
  std::string_view file;
  std::string_view title;
  ExitCode (*run)(const Study& study, const Destination& file);
  std::string (*section)(const Sheet& sheet);
};

[[nodiscard]] std::span<const StudyPart> study_parts();

/// Throws the LimitError that a part would.
void require_study_fits(const Limits& limits);

}  // namespace taquin::cli
