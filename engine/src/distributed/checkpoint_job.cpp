#include "distributed/checkpoint_job.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "taquin/front_end/text.hpp"
#include "taquin/notation.hpp"

namespace taquin {
namespace {

constexpr std::array<std::string_view, 6> kJobFields{"search", "metric", "shape", "start", "goal", "weight"};

CheckpointJob job_with(const std::array<std::string_view, 4>& values) {
  CheckpointJob job;
  for (std::size_t at = 0; at < values.size(); ++at) job.fields.emplace(kJobFields[at], values[at]);
  return job;
}

}  // namespace

CheckpointJob CheckpointJob::of(std::string_view search, const Board& start, std::string_view metric) {
  return job_with({search, metric, start.shape().name(), format_board(start)});
}

std::optional<CheckpointJob> CheckpointJob::of_version_1(std::string_view sentence) {
  struct Opening {
    std::string_view words;
    std::string_view search;
    std::string_view metric;
  };
  constexpr std::array<Opening, 5> kOpenings{{{"a single-tile census of ", kCensus, "single"},
                                              {"a multi-tile census of ", kCensus, "multi"},
                                              {"a single-tile frontier search of ", kFrontier, "single"},
                                              {"a multi-tile frontier search of ", kFrontier, "multi"},
                                              {"an exhaustive search of ", kExhaustive, "single"}}};
  constexpr std::string_view kFrom = " from ";
  for (const auto& [words, search, metric] : kOpenings) {
    const std::size_t from = sentence.find(kFrom, words.size());
    if (!sentence.starts_with(words) || from == std::string_view::npos) continue;
    return job_with({search, metric, sentence.substr(words.size(), from - words.size()),
                     sentence.substr(from + kFrom.size())});
  }
  return std::nullopt;
}

std::string CheckpointJob::field(const std::string& name) const {
  const auto found = fields.find(name);
  return found == fields.end() ? "" : found->second;
}

std::optional<std::string> CheckpointJob::unknown_field() const {
  for (const auto& [name, value] : fields) {
    if (std::ranges::find(kJobFields, name) == kJobFields.end()) return name;
  }
  return std::nullopt;
}

std::vector<std::string> CheckpointJob::differences(const CheckpointJob& other) const {
  std::vector<std::string> names(kJobFields.begin(), kJobFields.end());
  std::erase_if(names, [&](const std::string& name) { return field(name) == other.field(name); });
  return names;
}

std::string CheckpointJob::describe() const {
  const std::string search = field("search");
  if (search == kSolve)
    return printable(
        fmt::format("a solve of {} from {} to {}", field("shape"), field("start"), field("goal")));
  if (search == kRadius)
    return printable(fmt::format("the radius of {} from {} by the stage {}", field("shape"), field("start"),
                                 field("goal")));
  const std::string kind = search == kExhaustive ? "an exhaustive search"
                                                 : fmt::format("a {}-tile {}{}", field("metric"), search,
                                                               search == kCensus ? "" : " search");
  return printable(
      fmt::format("{} of {} from {}", kind, field("shape"), field(field("goal").empty() ? "start" : "goal")));
}

}  // namespace taquin
