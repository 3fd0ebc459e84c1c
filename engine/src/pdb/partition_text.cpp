#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "pdb/partition.hpp"
#include "support/io/line_reader.hpp"
#include "support/text/characters.hpp"
#include "taquin/errors.hpp"
#include "taquin/front_end/text.hpp"

namespace taquin {
namespace {

constexpr char kBlankMark = '.';
constexpr char kWallMark = '=';

bool is_letter(char mark) { return to_lower(mark) >= 'a' && to_lower(mark) <= 'z'; }

Partition partition_of(std::string picture, const Shape& shape) {
  for (int place = 0; place < shape.places(); ++place) {
    if ((picture[place] == kWallMark) != (shape.cell_in(place) == Shape::kWall))
      throw InputError(fmt::format("the picture and {} differ on a wall in cell {}", shape.name(), place));
  }
  std::erase(picture, kWallMark);
  if (const auto blanks = std::ranges::count(picture, kBlankMark); blanks != 1) {
    throw InputError(fmt::format("a picture has one '.' for the blank, and this has {}", blanks));
  }
  std::map<char, CellSet> patterns;
  for (Cell cell = 0; cell < std::ssize(picture); ++cell) patterns[picture[cell]] |= only(cell);
  Partition partition{lowest(patterns.extract(kBlankMark).mapped())};
  for (const auto& [letter, cells] : patterns) partition.patterns.push_back(cells);
  return partition;
}

std::string marks_of(std::string_view row, const Shape& shape) {
  std::string marks;
  for (const char mark : row) {
    if (is_space(mark)) continue;
    if (mark != kBlankMark && mark != kWallMark && !is_letter(mark))
      throw InputError(fmt::format("a picture holds only letters and '.', not {}", quote(trim(row))));
    marks += mark;
  }
  if (!marks.empty() && std::ssize(marks) != shape.columns()) {
    throw InputError(fmt::format("a row of {} has {}, and this has {}", shape.name(),
                                 count_of(shape.columns(), "cell"), marks.size()));
  }
  return marks;
}

}  // namespace

std::string format_partitions(std::span<const Partition> partitions, const Shape& shape) {
  std::string text;
  for (const Partition& partition : partitions) {
    std::string marks(shape.cells(), kBlankMark);
    for (std::size_t at = 0; at < partition.patterns.size(); ++at) {
      for (const Cell cell : CellsOf(partition.patterns[at])) marks[cell] = static_cast<char>('a' + at);
    }
    if (!text.empty()) text += '\n';
    for (const int wall : shape.walls()) marks.insert(wall, 1, kWallMark);
    for (int place = 0; place < shape.places(); ++place)
      (text += marks[place]) += (place + 1) % shape.columns() == 0 ? '\n' : ' ';
  }
  return text;
}

std::vector<Partition> parse_partitions(std::string_view text, const Shape& shape, std::string_view source) {
  std::vector<Partition> partitions;
  std::string picture;
  LineReader lines{std::string(source), std::string(text)};
  while (const auto line = lines.next()) {
    try {
      for (const std::string_view row : split(line->substr(0, line->find('#')), '/')) {
        picture += marks_of(row, shape);
        if (std::ssize(picture) < shape.places()) continue;
        partitions.push_back(partition_of(picture, shape));
        picture.clear();
      }
    } catch (const InputError& error) {
      throw LineError(lines.name(), lines.number(), error.what());
    }
  }
  if (partitions.empty() || !picture.empty()) {
    throw InputError(fmt::format("{}: a picture of {} has {} cells, and the last has {}", source,
                                 shape.name(), shape.places(), picture.size()));
  }
  return partitions;
}

}  // namespace taquin
