#include <fmt/format.h>

#include "cli/inputs.hpp"
#include "output/console.hpp"
#include "output/findings.hpp"
#include "study/html.hpp"
#include "study/parts.hpp"
#include "taquin/front_end/files.hpp"
#include "taquin/front_end/machine.hpp"
#include "taquin/front_end/text.hpp"
#include "taquin/tables.hpp"
#include "taquin/version.hpp"

namespace taquin::cli {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view kReportName = "report.html";

void write_report(const fs::path& folder) {
  std::string body =
      fmt::format("<p class=\"source\">Made by <code>taquin study</code>: {}</p>\n",
                  html::escape(fmt::format("version {} {}, {}, {}", build_version(), build_commit(),
                                           build_compiler(), processor_name())));
  for (const StudyPart& part : study_parts()) {
    body += fmt::format("<h2>{0}</h2>\n{1}<p class=\"source\">The data are in <a href=\"{2}\">{2}</a>.</p>\n",
                        part.title, part.section(read_csv(folder / part.file)), html::escape(part.file));
  }
  console::print(html::page("A study of sliding-tile puzzles", body), folder / kReportName);
}

ExitCode run_study(const Arguments& arguments) {
  const fs::path folder = arguments.text("output-dir").value_or("results");
  Report screen(destination_of(arguments), kVerifyColumns);
  const Study study{arguments.text("cache").value_or(default_cache_folder().string()),
                    command_limits(arguments), screen};
  require_study_fits(study.limits);
  // A finished study stays until the new one is whole.
  const fs::path work = fs::exists(folder / kReportName) ? folder / "unfinished" : folder;
  make_folder(work);
  for (const StudyPart& part : study_parts()) fs::remove(work / part.file);

  ExitCode code = ExitCode::done;
  for (const StudyPart& part : study_parts()) {
    if (study.limits.stopped()) code = ExitCode::limit;
    if (code == ExitCode::limit) break;
    screen.text(fmt::format("{}{}\n\n", &part == study_parts().data() ? "" : "\n", part.title));
    screen.flush();
    code = worst(code, part.run(study, console::destination(work / part.file, Format::csv)));
  }
  screen.finish();
  if (code == ExitCode::limit) {
    console::explain_stop(study.limits.stopped() ? study.limits.stop() : Stop::memory,
                          fmt::format("the results so far are in {}", printable(work.string())));
    return code;
  }
  if (work != folder) {
    for (const StudyPart& part : study_parts()) fs::rename(work / part.file, folder / part.file);
    std::error_code holds_other_files;
    fs::remove(work, holds_other_files);
  }
  write_report(folder);
  console::notice(fmt::format("the results are in {}; open {}", printable(folder.string()),
                              printable((folder / kReportName).string())));
  return code;
}

}  // namespace

Command study_command() {
  return {.name = "study",
          .summary = "prove the solvability rule across sizes, compare solvers, and write a report",
          .options = {{"output-dir", "DIR", "where the files go (default: results)"}},
          .examples = {"study", "study --output-dir paper/data"},
          .run = run_study};
}

}  // namespace taquin::cli
