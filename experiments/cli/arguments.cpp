#include "cli/arguments.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <boost/program_options/errors.hpp>
#include <boost/program_options/options_description.hpp>
#include <boost/program_options/parsers.hpp>

#include <algorithm>
#include <cmath>

#include "taquin/errors.hpp"
#include "taquin/field.hpp"
#include "taquin/front_end/text.hpp"

namespace taquin::cli {
namespace {

namespace po = boost::program_options;

std::vector<po::option> split_words(const Command& command, const std::vector<std::string>& words) {
  po::options_description description;
  std::vector<std::string_view> names;
  for (const auto options : {std::span<const Option>(command.options), common_options()}) {
    for (const Option& option : options) {
      description.add_options()(std::string(option.name).c_str(),
                                new po::untyped_value(option.value.empty()));
      names.push_back(option.name);
    }
  }
  // Without abbreviations, which a later option would break.
  constexpr int kStyle = po::command_line_style::allow_long | po::command_line_style::long_allow_adjacent |
                         po::command_line_style::long_allow_next;
  try {
    return po::command_line_parser(words).options(description).style(kStyle).run().options;
  } catch (const po::unknown_option& error) {
    const std::string written = error.get_option_name();
    const auto nearest =
        nearest_name(written.substr(std::min(written.find_first_not_of('-'), written.size())), names);
    throw InputError(fmt::format("{} has no option {}{}", command.name, quote(written),
                                 nearest ? fmt::format("; did you mean --{}?", *nearest) : ""));
  } catch (const po::error& error) {
    throw InputError(printable(error.what()));
  }
}

/// Reads a number from the front of `text`, and leaves the rest.
std::optional<double> take_positive(std::string_view& text) {
  double value = 0;
  const auto [end, error] = std::from_chars(text.begin(), text.end(), value);
  text = {end, text.end()};
  if (error != std::errc() || !std::isfinite(value) || value <= 0) return std::nullopt;
  return value;
}

}  // namespace

Arguments::Arguments(const Command& command, const std::vector<std::string>& words) : words_(words) {
  for (const po::option& option : split_words(command, words)) {
    const std::string value = option.value.empty() ? "" : option.value.front();
    if (option.string_key.empty() && value == "-h") {
      values_.emplace("help", "");
    } else if (option.string_key.empty()) {
      operands_.push_back(value);
    } else if (value.starts_with("--")) {
      throw InputError(fmt::format("--{} needs a value", option.string_key));
    } else {
      const auto own = std::ranges::find(command.options, option.string_key, &Option::name);
      if (has(option.string_key) && (own == command.options.end() || !own->may_repeat))
        throw InputError(fmt::format("--{} is given twice", option.string_key));
      values_.emplace(option.string_key, value);
    }
  }
  if (has("help") || has("version")) return;
  const std::string usage = fmt::format("usage: taquin {} {} [OPTIONS]", command.name, command.operands);
  if (operands_.size() < command.min_operands) throw InputError("an argument is missing; " + usage);
  const std::size_t most = command.operands.empty() ? 0 : split(command.operands, ' ').size();
  if (operands_.size() > most && command.operands.find("...") == std::string_view::npos) {
    const bool takes_board = command.operands.find("BOARD") != std::string_view::npos;
    throw InputError(fmt::format("{} is one argument too many{}; {}", quote(operands_[most]),
                                 takes_board ? " (put a board in quotes)" : "", usage));
  }
}

void Arguments::reject(std::string_view option, std::string_view expected) const {
  throw InputError(fmt::format("--{} takes {}, not {}", option, expected, quote(text(option).value_or(""))));
}

void Arguments::forbid_together(std::string_view option,
                                std::initializer_list<std::string_view> others) const {
  for (const std::string_view other : others) {
    if (has(option) && has(other))
      throw InputError(fmt::format("give --{} or --{}, not both", option, other));
  }
}

void Arguments::require_with(std::string_view first, std::string_view second) const {
  if (has(first) && !has(second)) throw InputError(fmt::format("--{} needs --{}", first, second));
}

std::optional<std::string> Arguments::text(std::string_view option) const {
  const auto found = values_.find(option);
  return found == values_.end() ? std::nullopt : std::optional(found->second);
}

std::vector<std::string> Arguments::all(std::string_view option) const {
  std::vector<std::string> values;
  for (auto [at, end] = values_.equal_range(option); at != end; ++at) values.push_back(at->second);
  return values;
}

std::vector<std::string> Arguments::list(std::string_view option, std::string_view separators) const {
  std::string written = text(option).value_or("");
  for (const char separator : separators) std::ranges::replace(written, separator, separators.front());
  std::vector<std::string> items;
  for (const std::string_view item : split(written, separators.front())) {
    if (!trim(item).empty()) items.emplace_back(trim(item));
  }
  if (has(option) && items.empty()) reject(option, "a list with at least one item");
  return items;
}

std::optional<int> Arguments::integer(std::string_view option, int least, int most) const {
  const auto written = text(option);
  if (!written) return std::nullopt;
  const auto value = parse_integer(*written);
  if (!value || *value < least || *value > most)
    reject(option, fmt::format("a whole number from {} to {}", least, most));
  return value;
}

std::optional<std::uint64_t> Arguments::count(std::string_view option) const {
  const auto written = text(option);
  if (!written) return std::nullopt;
  const auto value = parse_integer<std::uint64_t>(*written);
  if (!value) reject(option, "a whole number from 0 to 2^64 - 1");
  return value;
}

std::optional<double> Arguments::seconds(std::string_view option) const {
  const auto written = text(option);
  if (!written) return std::nullopt;
  std::string_view rest = *written;
  const auto value = take_positive(rest);
  if (!value || !rest.empty()) reject(option, "a number of seconds above 0");
  return value;
}

std::optional<std::uint64_t> Arguments::bytes(std::string_view option) const {
  const auto written = text(option);
  if (!written) return std::nullopt;
  const std::string lower = lower_case(*written);
  std::string_view unit = lower;
  const auto value = take_positive(unit);
  unit = trim(unit);
  const std::size_t prefix =
      unit.empty() ? std::string_view::npos : std::string_view("kmgt").find(unit.front());
  const bool has_prefix = prefix != std::string_view::npos;
  if (has_prefix) unit.remove_prefix(1);
  if (!value || !(unit.empty() || unit == "b" || (has_prefix && unit == "ib")))
    reject(option, "a size such as 500M or 4G");
  const double size = std::ldexp(*value, has_prefix ? 10 * static_cast<int>(prefix + 1) : 0);
  return static_cast<std::uint64_t>(std::clamp(size, 1.0, 1e18));
}

std::size_t choice_index(std::string_view option, std::string_view value,
                         std::span<const std::string_view> names) {
  if (const auto index = from_name<std::size_t>(value, names)) return *index;
  throw InputError(fmt::format("--{} takes one of {}, not {}", option, fmt::join(names, ", "), quote(value)));
}

}  // namespace taquin::cli
