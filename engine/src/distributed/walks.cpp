#include "distributed/walks.hpp"

#include "notation/move_letters.hpp"

namespace taquin {
namespace {

/// A move that has no letter is its number with this bit.
constexpr int kUnlettered = 0x80;

std::string lines_of(std::span<const Moves> walks) {
  std::string lines;
  for (const Moves& walk : walks) {
    for (const Move move : walk)
      lines +=
          move <= kMoves.back() ? letter_of(move) : static_cast<char>(kUnlettered | static_cast<int>(move));
    lines += '\n';
  }
  return lines;
}

std::vector<Moves> walks_in(std::string_view lines) {
  std::vector<Moves> walks(1);
  for (const char letter : lines) {
    if (letter == '\n') {
      walks.emplace_back();
    } else {
      walks.back().push_back(move_of_letter(letter).value_or(static_cast<Move>(letter & (kUnlettered - 1))));
    }
  }
  walks.pop_back();
  return walks;
}

}  // namespace

void put_walks(RecordWriter& writer, std::uint64_t key, std::span<const Moves> walks) {
  const std::string lines = lines_of(walks);
  writer.put(key, std::as_bytes(std::span(lines)));
}

std::vector<Moves> read_walks(RecordReader& reader, const RecordEntry& entry) {
  std::string lines(entry.size, '\0');
  reader.read(entry, std::as_writable_bytes(std::span(lines)));
  return walks_in(lines);
}

std::vector<Moves> gather_walks(Communicator& communicator, std::span<const Moves> walks) {
  std::string lines;
  for (const std::string& own : communicator.gather(lines_of(walks))) lines += own;
  return walks_in(lines);
}

}  // namespace taquin
