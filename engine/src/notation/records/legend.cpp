#include "notation/records/legend.hpp"

#include <fmt/format.h>
#include <re2/re2.h>

#include "notation/records/record.hpp"
#include "support/text/characters.hpp"

namespace taquin {
namespace {

constexpr std::string_view kRange = R"(\d+ ?(?:-|to|\.\.) ?\d+)";

/// Its groups are the legend, and the start of a clause after it.
std::string legend_pattern() {
  return fmt::format(
      R"((?i)(?:\b(?:use|uses|using|where|here|with|and|that|file|boards) |^|[(\[,;.:]) *(?:the )?()"
      R"((?:tile |number )?{0} *{1} *(?:the |an? )?{2}(?: [a-z]+)?|)"
      R"({2}(?:[ _](?:tile|space|square|cell|value))? *{1} *(?:[a-z]+ (?:as|by|with) |tile )?{0}))"
      R"( *(?:[)\]]|\.?$|([,;.:] *(?:[^\d ]|$|{3})|\(|(?:and|in)\b)))",
      R"(['"]?(?:[_.x*-]|-1|\d{1,8})['"]?)",
      "(?:[=:]|is|(?:is used )?(?:as|for)|means|marks|represents|denotes|stands for)",
      "(?:blank|empty|gap|space|hole)", kRange);
}

}  // namespace

void Legend::cut_from(std::string& text, const std::string& file, int line) {
  static const RE2 kLegend(legend_pattern(), RE2::Latin1);
  static const RE2 kNumber(R"((?:^|[^-\d])(\d+))", RE2::Latin1);
  static const RE2 kTiles(fmt::format("(?i)tiles(?: are)?[ :=]+{0}|{0}(?: *=| are(?: the)?)? *tiles", kRange),
                          RE2::Latin1);
  std::array<re2::StringPiece, 3> parts;
  if (!kLegend.Match(text, 0, text.size(), RE2::UNANCHORED, parts.data(), parts.size())) return;
  const auto [whole, legend, sequel] = parts;
  if (int number = 0; RE2::PartialMatch(legend, kNumber, &number) && number > 0)
    std::tie(blank_, file_, line_) = std::tie(number, file, line);
  text.erase(whole.data() - text.data(), whole.size() - sequel.size());
  RE2::Replace(&text, kTiles, "tiles");
}

void Legend::require_fits(const Shape& shape) const {
  if (blank_ == 0 || blank_ >= shape.cells()) return;
  throw LineError(
      file_, line_,
      fmt::format("this calls {} the blank, but on {} the blank is 0 or {}; write it as 0 and the "
                  "tiles as 1 to {}, or delete these words if they mean a cell",
                  blank_, shape.name(), shape.cells(), shape.cells() - 1));
}

}  // namespace taquin
