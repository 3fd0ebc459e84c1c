#include "bench/settings.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <functional>

#include "bench/description.hpp"
#include "support/io/checksum.hpp"
#include "support/text/characters.hpp"

namespace taquin {
namespace {

std::uint64_t fingerprint(const std::vector<Instance>& instances) {
  std::uint64_t hash = 0;
  for (const Instance& instance : instances) {
    const std::string text =
        fmt::format("{}\n{}\n{}\n{}\n{}\n{}", hash, instance.id, instance.board.shape().name(),
                    format_board(instance.board), instance.goal->name, instance.known_length.value_or(-1));
    hash = hash_bytes(std::as_bytes(std::span(text)));
  }
  return hash;
}

/// One value if the contenders agree, and else each one's.
std::string of_contenders(const Benchmark& benchmark,
                          const std::function<std::string_view(const SolveOptions&)>& value) {
  std::vector<std::string_view> values;
  values.reserve(benchmark.contenders.size());
  for (const Contender& contender : benchmark.contenders) values.push_back(value(contender.options));
  if (std::ranges::count(values, values.front()) == std::ssize(values)) values.resize(1);
  return fmt::format("{}", fmt::join(values, " "));
}

/// Spaces part the names. Only the path of a partition has ever been written with its own.
std::string as_listed(const std::string& name) {
  return name.find("/pdb:") != kNowhere ? name : printable(name, " ;\\");
}

bool is_keyword(std::string_view word) {
  return !word.empty() &&
         std::ranges::all_of(word, [](char c) { return (c >= 'a' && c <= 'z') || c == '-'; });
}

}  // namespace

std::string without_escapes(std::string_view text) {
  std::string plain;
  while (!text.empty()) {
    unsigned char byte = 0;
    const bool is_escape = text.size() >= 4 && text.starts_with("\\x") &&
                           std::from_chars(text.data() + 2, text.data() + 4, byte, 16).ptr == text.data() + 4;
    plain += is_escape ? static_cast<char>(byte) : text.front();
    text.remove_prefix(is_escape ? 4 : 1);
  }
  return plain;
}

std::string format_settings(const Benchmark& benchmark) {
  std::vector<std::string> names;
  std::vector<std::string> searches;
  for (const Contender& contender : benchmark.contenders) {
    names.push_back(as_listed(contender.name));
    searches.push_back(as_listed(Contender::of(contender.options).name));
  }
  std::string text = fmt::format(
      "solvers={}; pruning={}; optimal={}; all={}; moves={}; repeats={}; threads={}; time-limit={}; "
      "memory={}; boards={} with hash {:016x}",
      fmt::join(names, " "),
      of_contenders(benchmark, [](const SolveOptions& its) { return name_of(its.pruning, kPruningNames); }),
      of_contenders(benchmark, [](const SolveOptions& its) { return its.optimal ? "true" : "false"; }),
      of_contenders(benchmark, [](const SolveOptions& its) { return its.all ? "true" : "false"; }),
      name_of(benchmark.notation, kNotationNames), benchmark.repeats, threads_of(benchmark),
      benchmark.seconds_each ? fmt::format("{}", *benchmark.seconds_each) : "none",
      benchmark.limits.memory > 0 ? std::to_string(benchmark.limits.memory) : "free",
      benchmark.instances.size(), fingerprint(benchmark.instances));
  for (const Contender& contender : benchmark.contenders) {
    if (!contender.options.split && !contender.options.filter_bytes) continue;
    if (contender.options.split) text += fmt::format("; split={}", *contender.options.split);
    if (contender.options.filter_bytes) text += fmt::format("; filter={}", *contender.options.filter_bytes);
    break;
  }
  // A name of the user's choice does not say what ran under it.
  if (searches != names) text += fmt::format("; searches={}", fmt::join(searches, " "));
  return text;
}

Settings parse_settings(std::string_view text) {
  Settings settings{{"pruning", "fsm"}, {"optimal", "false"}, {"all", "false"},       {"moves", "blank"},
                    {"repeats", "1"},   {"threads", "1"},     {"time-limit", "none"}, {"memory", "free"}};
  std::string* value = nullptr;
  for (const std::string_view part : split(text, ';')) {
    const std::size_t equals = part.find('=');
    if (const std::string_view name = trim(part.substr(0, equals)); equals != kNowhere && is_keyword(name)) {
      value = &(settings[std::string(name)] = part.substr(equals + 1));
    } else if (value != nullptr) {
      (*value += ';') += part;  // as in a path
    }
  }
  return settings;
}

std::optional<std::string> first_difference(Settings of_file, Settings wanted) {
  for (const auto& [name, value] : of_file) wanted.try_emplace(name);
  for (const auto& [name, value] : wanted) {
    if (of_file[name] == value) continue;
    const auto told = [&key = name](const std::string& its) {
      return its.empty() ? "no " + key : fmt::format("{}={}", key, printable(its));
    };
    return fmt::format("it has {}, and this benchmark {}", told(of_file[name]), told(value));
  }
  return std::nullopt;
}

std::size_t planned_runs(Settings settings) {
  const auto count = [&](const std::string& name) -> std::size_t {
    const std::string& text = settings[name];
    return parse_integer<std::uint32_t>(text.substr(0, text.find(' '))).value_or(0);
  };
  return count("repeats") * count("boards");
}

std::vector<std::string> other_contenders(Settings settings, std::vector<std::string> ran) {
  std::string list = fmt::format(" {} ", settings["solvers"]);
  std::ranges::sort(ran, std::greater(), [](const std::string& name) { return name.size(); });
  for (const std::string& name : ran) {
    const std::string listed = fmt::format(" {} ", as_listed(name));
    if (const std::size_t at = list.find(listed); at != kNowhere) list.erase(at, listed.size() - 1);
  }
  std::vector<std::string> names;
  for (const std::string_view word : split(list, ' ')) {
    if (word.empty()) continue;
    // An algorithm's name has no dot or capital, as the rest of a path would.
    if (!names.empty() && names.back().find("/pdb:") != kNowhere &&
        !is_keyword(word.substr(0, word.find('/')))) {
      (names.back() += ' ') += word;
    } else {
      names.push_back(without_escapes(word));
    }
  }
  return names;
}

}  // namespace taquin
