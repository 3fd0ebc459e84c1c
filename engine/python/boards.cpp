#include "bindings.hpp"
#include "taquin/instances.hpp"
#include "taquin/notation.hpp"
#include "taquin/picture.hpp"
#include "taquin/scramble.hpp"

namespace taquin::python {
namespace {

/// Each as its id, shape, places, goal and known length.
py::list read_all(const std::string& source, bool is_suite, const std::optional<std::string>& shape,
                  const std::optional<std::string>& goal, const std::optional<std::string>& columns,
                  const std::vector<std::string>& ids, bool pairs,
                  const std::map<std::string, std::string>& fields) {
  std::vector<Instance> instances;
  const Allowance allowance;
  Call(allowance).run([&](const Limits& limits) {
    ReadOptions options{.goal = goal, .ids = ids, .on_notice = limits.on_notice, .pairs = pairs};
    if (shape) options.shape = Shape::parse(*shape);
    if (columns) options.columns = Columns::parse(*columns);
    for (const auto& [role, name] : fields) options.fields[named<FieldRole>(role, kFieldRoleNames)] = name;
    InstanceReader reader =
        is_suite ? InstanceReader::of_suite(source, options) : InstanceReader(source, options);
    while (auto instance = reader.next()) {
      throw_if_stopped(limits);
      instances.push_back(*std::move(instance));
    }
  });
  py::list list;
  for (const Instance& one : instances)
    list.append(py::make_tuple(py::bytes(one.id), one.board.shape().name(), places_of(one.board),
                               one.goal->name, one.known_length));
  return list;
}

template <auto kAnswer>
void fill_bools(const BoardArray& boards, const std::string& goal, py::handle out,
                const Allowance& allowance) {
  const AnswerArray<bool> answers(out, boards.rows().count);
  const auto home = boards.goal(goal);
  const auto work = [&](const Limits& limits) { kAnswer(boards.rows(), *home, answers.span(), limits); };
  boards.are_few() && home->is_plain() ? work({}) : Call(allowance).run(work, boards.are_few());
}

/// Whether a contiguous array of integers has one zero and no wall, as only a single board without walls
/// does.
bool is_one_open_board(py::handle array) {
  const Buffer buffer(array, PyBUF_RECORDS_RO);
  if (!buffer.is_contiguous()) return false;
  const std::span bytes(static_cast<const std::uint8_t*>(buffer->buf), buffer->len);
  const std::uint64_t wall = UINT64_MAX >> (64 - 8 * buffer->itemsize);
  int zeros = 0;
  for (std::size_t at = 0; at < bytes.size() && zeros < 2; at += buffer->itemsize) {
    std::uint64_t entry = 0;
    for (py::ssize_t byte = 0; byte < buffer->itemsize; ++byte) entry = entry << 8 | bytes[at + byte];
    zeros += entry == wall ? 2 : entry == 0 ? 1 : 0;
  }
  return zeros == 1;
}

/// False unless they are lists of one length that hold only ints. NumPy takes twice as long over one board.
bool copy_lists(const py::list& rows, py::handle out) {
  const Buffer buffer(out, PyBUF_CONTIG);
  std::span entries = buffer.span<std::int64_t>();
  const std::size_t width = entries.size() / std::max<std::size_t>(rows.size(), 1);
  int overflow = 0;
  for (const py::handle row : rows) {
    if (!PyList_CheckExact(row.ptr()) || py::len(row) != width) return false;
    for (std::size_t at = 0; const py::handle entry : py::reinterpret_borrow<py::list>(row)) {
      if (!PyLong_CheckExact(entry.ptr())) return false;
      entries[at++] = PyLong_AsLongLongAndOverflow(entry.ptr(), &overflow);
      if (overflow != 0) return false;
    }
    entries = entries.subspan(width);
  }
  return true;
}

}  // namespace

void bind_boards(py::module_& module) {
  py::class_<Layout>(module, "Layout")
      .def(py::init<const std::string&>())
      .def("describe",
           [](const Layout& layout) {
             const Shape& shape = layout.shape();
             return py::make_tuple(
                 shape.name(), shape.is_graph() ? std::vector{shape.cells()} : shape.sides(), shape.cells());
           })
      .def("goal_name",
           [](const Layout& layout, const std::string& text) {
             const auto goal = layout.goal(text);
             return goal->is_plain() ? Goal(goal->board).name : goal->name;
           })
      .def("count_moves", [](const Layout& layout) { return layout.moves(false).size(); });
  module.def("is_one_open_board", is_one_open_board);
  module.def("copy_lists", copy_lists);
  module.def("read_board", [](const std::string& text, const Layout* layout) {
    const bool is_named = layout != nullptr && std::ranges::count(kUsualGoals, text) > 0;
    const Board board =
        is_named ? layout->goal(text)->board
                 : parse_faces(text, layout != nullptr ? std::optional(layout->shape()) : std::nullopt);
    return py::make_tuple(board.shape().name(), places_of(board));
  });
  module.def("read_all", read_all);
  module.def("format_board", [](const BoardArray& boards) { return format_board(boards.first()); });
  module.def("draw", [](const BoardArray& boards, const std::string& goal, const GivenMoves& moves,
                        const std::string& notation, const std::string& actions, bool animate) {
    const Board board = boards.first();
    const auto written = named<MoveNotation>(notation, kNotationNames);
    return draw_svg(board, legal_moves_of(moves, boards, {written, actions}),
                    {Goal(goal, board), animate, written});
  });
  module.def("are_solvable", fill_bools<are_solvable>);
  module.def("meet_goal", fill_bools<meet_goal>);
  module.def("scramble", [](const Layout& layout, const std::string& goal, std::size_t count,
                            std::uint64_t seed, std::optional<std::uint64_t> walk, py::handle out,
                            const Allowance& allowance) {
    const auto home = layout.goal(goal);
    const std::size_t places = home->shape().places();
    const AnswerArray<int> answers(out, count * places);
    const auto take = [&](std::uint64_t index, const Board& board) {
      copy_places(board, answers.span().subspan(index * places, places));
    };
    Call(allowance).run([&](const Limits& limits) { scramble_each(*home, count, seed, walk, take, limits); },
                        count * (places + walk.value_or(0)) < 1000);
  });
}

}  // namespace taquin::python
