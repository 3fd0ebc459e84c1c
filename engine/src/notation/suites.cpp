#include <fmt/format.h>
#include <fmt/ranges.h>

#include "support/io/embedded.hpp"
#include "taquin/front_end/text.hpp"
#include "taquin/instances.hpp"

namespace taquin {
namespace {

std::string_view suite_name(const EmbeddedFile& file) { return file.path.substr(0, file.path.rfind('.')); }

}  // namespace

InstanceReader InstanceReader::of_suite(std::string_view name, ReadOptions options) {
  for (const EmbeddedFile& file : embedded_suites()) {
    if (suite_name(file) == name || file.path.starts_with(fmt::format("{}-", name)))
      return of_text(std::string(file.text), std::move(options), fmt::format("suite {}", name));
  }
  throw InputError(
      fmt::format("{} is not a suite: use one of {}", quote(name), fmt::join(suite_names(), ", ")));
}

std::vector<std::string_view> suite_names() {
  std::vector<std::string_view> names;
  for (const EmbeddedFile& file : embedded_suites()) names.push_back(suite_name(file));
  return names;
}

std::vector<Instance> read_suite(std::string_view name, std::vector<std::string> ids) {
  return InstanceReader::of_suite(name, {.ids = std::move(ids)}).rest();
}

}  // namespace taquin
