#include "taquin/labels.hpp"

#include "bindings.hpp"

namespace taquin::python {
namespace {

/// With `longest` of 0 it fills no moves. Else each move has an answer for each length of a slide up to that.
void fill_labels(const Labeller& labeller, const BoardArray& boards, const std::string& goal,
                 py::handle distances_out, int longest, py::handle moves_out,
                 std::optional<double> seconds_each, const Allowance& allowance) {
  const BoardRows& rows = boards.rows();
  const auto home = boards.goal(goal);
  const AnswerArray<int> distances(distances_out, rows.count);
  const ArrayMoves* const moves = longest > 0 ? &boards.layout().moves(false) : nullptr;
  std::optional<AnswerArray<bool>> answers;
  if (moves != nullptr) answers.emplace(moves_out, rows.count * moves->size() * longest);
  const auto take = [&](std::size_t index, int distance, const MoveSet& best) {
    distances.span()[index] = distance;
    if (!answers) return;
    thread_local std::vector<Tile> tiles;
    tiles.resize(rows.shape.cells());
    rows.read(index, tiles);
    const std::size_t blank = std::ranges::find(tiles, kBlank) - tiles.begin();
    bool* answer = answers->span().data() + index * moves->size() * longest;
    for (int move = 0; move < moves->size(); ++move) {
      for (int count = 1; count <= longest; ++count) {
        *answer++ = count <= kMaxSearchCells && blank < tiles.size() &&
                    moves->after(blank, move) != ArrayMoves::kIllegal &&
                    best[slide_index(moves->move_of(blank, move), count)];
      }
    }
  };
  const auto work = [&](const Limits& limits) {
    labeller.label_all(rows, *home, longest > 0, std::ref(take), limits, seconds_each);
  };
  Call(allowance).run(std::ref(work), boards.are_few());
}

py::str decoded(const std::string& text) {
  return py::reinterpret_steal<py::str>(PyUnicode_DecodeUTF8(text.data(), std::ssize(text), "replace"));
}

/// Each as the fields of the package's JUDGEMENT.
py::list judge_all(const Labeller& labeller, const BoardArray& boards, const std::string& goal,
                   const std::vector<std::optional<GivenMoves>>& moves, const std::string& notation,
                   const std::string& actions, const std::optional<std::string>& extract,
                   std::optional<double> seconds_each, const Allowance& allowance) {
  const auto home = boards.goal(goal);
  const MoveFormat format(named<MoveNotation>(notation, kNotationNames), actions);
  const std::optional<AnswerPattern> pattern(extract);
  const bool has_numbers =
      std::ranges::any_of(moves, [](const auto& own) { return own && own->index() == 1; });
  const ArrayMoves* const numbered = has_numbers ? &boards.layout().moves(false) : nullptr;
  std::size_t given = 0;
  const auto next = [&]() -> std::optional<Answer> {
    if (given == std::min(moves.size(), boards.rows().count)) return std::nullopt;
    const std::size_t index = given++;
    Answer answer{{"", boards.rows().board(index, *home), home}, std::nullopt, format, pattern};
    const std::optional<GivenMoves>& own = moves[index];
    if (!own) return answer;
    if (const auto* text = std::get_if<std::string>(&*own)) {
      answer.moves = *text;
      return answer;
    }
    if (const auto* series = std::get_if<GivenSeries>(&*own)) {
      answer.moves = std::get<0>(*series);
      answer.listed = {AnswerKind::garbled, *answer.moves, {.reason = "these are no boards of the puzzle"}};
      return answer;
    }
    const auto& [numbers, written, as_board] = std::get<GivenNumbers>(*own);
    answer.moves = as_board;
    answer.listed = {AnswerKind::moves, written, numbered->play(numbers, answer.instance.board, format)};
    return answer;
  };
  std::vector<Judgement> judgements;
  const auto take = [&](const Answer& /*answer*/, const Judgement& its) { judgements.push_back(its); };
  const auto work = [&](const Limits& limits) {
    given = 0;
    judgements.clear();
    labeller.judge_many(next, take, limits, {seconds_each});
  };
  Call(allowance).run(std::ref(work), boards.are_few());
  py::list list;
  for (const Judgement& its : judgements) {
    const auto length = its.played.is_readable ? std::optional(its.played.length) : std::nullopt;
    list.append(py::make_tuple(its.is_readable(), its.is_legal(), its.first_illegal(), its.solves, length,
                               its.distance, its.excess(), its.remaining, its.correct, decoded(its.text),
                               decoded(its.played.reason)));
  }
  return list;
}

/// Returns how many of the boards were not drawn uniformly.
std::size_t fill_at_distances(const Labeller& labeller, const Layout& layout, const std::string& goal,
                              std::size_t count, std::uint64_t seed, std::pair<int, int> range, bool unique,
                              py::handle out, const Allowance& allowance) {
  const auto home = layout.goal(goal);
  const std::size_t places = home->shape().places();
  const AnswerArray<int> answers(out, count * places);
  GradedBoards graded;
  Call(allowance).run([&](const Limits& limits) {
    graded = labeller.scramble(*home, {range.first, range.second, count, seed, unique}, limits);
  });
  if (graded.stop != Stop::none)
    throw LimitError(std::string(Stopped(graded.stop).what()) + ", with only " +
                     count_of(graded.boards.size(), "board") + " found");
  for (std::size_t index = 0; index < count; ++index)
    copy_places(graded.boards[index].board, answers.span().subspan(index * places, places));
  return std::ranges::count(graded.boards, false, &GradedBoard::is_uniform);
}

}  // namespace

void bind_labels(py::module_& module) {
  py::class_<Labeller>(module, "Labeller")
      .def(py::init(
          [](std::string heuristic, const std::string& metric, const std::optional<std::string>& cache) {
            return Labeller({.heuristic = std::move(heuristic),
                             .cache = cache,
                             .metric = named<Metric>(metric, kMetricNames)});
          }))
      .def("label", fill_labels)
      .def("judge", judge_all)
      .def("scramble", fill_at_distances);
}

}  // namespace taquin::python
