// For scripts/fuzz.sh. Any text may be refused, but what is read must be sound.
#include <sys/mman.h>
#include <unistd.h>

#include <cstdlib>

#include "taquin/answers.hpp"
#include "taquin/instances.hpp"

namespace {

using namespace taquin;  // NOLINT(google-build-using-namespace)

void require(bool holds) {
  if (!holds) std::abort();
}

void read_as_file(const std::string& text, unsigned choice) {
  ReadOptions options{.pairs = choice % 8 == 1,
                      .moves = choice % 8 == 2 ? MovesWanted::if_any : MovesWanted::no};
  if (choice % 8 == 3) options.shape = Shape{2, 3};
  if (choice % 8 == 4) options.columns = {true, true};
  if (choice % 8 == 5) options.fields = {{FieldRole::board, "b"}};
  if (choice % 8 == 6) options.goal = "tiles:1";
  if (choice % 8 == 7) options.goal = "AB/A_";
  for (auto reader = InstanceReader::of_text(text, options); const auto instance = reader.next();) {
    instance->require_goal();
    require(parse_faces(format_board(instance->board), instance->board.shape()).faces() ==
            instance->board.faces());
    require(Goal(instance->goal->name, instance->board).is_met_by(instance->goal->board));
  }
}

void read_as_answer(const std::string& text, unsigned choice) {
  Board board = parse_board("1 2 3/4 0 6/7 5 8");
  const auto notation = static_cast<MoveNotation>(choice % 3);
  const MoveFormat format(notation, choice % 8 > 5 && notation != MoveNotation::numbers ? "URDL" : "");
  for (const Move move : read_answer(text, board, format).played.legal) require(board.try_move(move));
  board.apply(parse_moves(text, board, format));
}

void read_as_graph(const std::string& text) {
  static const int kFile = memfd_create("edges", 0);
  require(ftruncate(kFile, 0) == 0 && pwrite(kFile, text.data(), text.size(), 0) == std::ssize(text));
  const Shape shape = Shape::parse("graph:/proc/self/fd/" + std::to_string(kFile));
  require(Shape::of_name(shape.name()) == shape);
}

}  // namespace

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer's name
extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
  if (size == 0) return 0;
  const auto choice = static_cast<unsigned char>(data[0]);
  const std::string text(data + 1, size - 1);
  try {
    choice < 'a'   ? read_as_file(text, choice)
    : choice < 'z' ? read_as_answer(text, choice)
                   : read_as_graph(text);
  } catch (const Error&) {  // NOLINT(bugprone-empty-catch)
  }
  return 0;
}
