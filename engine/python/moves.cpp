#include "bindings.hpp"
#include "taquin/notation.hpp"

namespace taquin::python {
namespace {

/// Calls `use(moves, boards)` for a contiguous array, with its entries as unsigned numbers of their size.
template <typename Use>
void with_boards(py::handle array, const Layout& layout, Use use) {
  const Buffer boards(array);
  if (boards->len == 0) return;
  const ArrayMoves& moves =
      layout.moves(boards->len / boards->itemsize / boards->shape[0] > layout.shape().cells());
  switch (boards->itemsize) {
    case 1: return use(moves, boards.span<const std::uint8_t>());
    case 2: return use(moves, boards.span<const std::uint16_t>());
    case 4: return use(moves, boards.span<const std::uint32_t>());
    default: return use(moves, boards.span<const std::uint64_t>());
  }
}

}  // namespace

Moves legal_moves_of(const GivenMoves& given, const BoardArray& boards, const MoveFormat& format) {
  if (const auto* text = std::get_if<std::string>(&given)) return parse_moves(*text, boards.first(), format);
  if (std::holds_alternative<GivenSeries>(given))
    throw InputError("moves are one list of numbers or words; only judge reads a series of boards");
  const auto& numbers = std::get<0>(std::get<GivenNumbers>(given));
  PlayedMoves played = boards.layout().moves(false).play(numbers, boards.first(), format);
  if (!played.is_legal()) throw InputError(played.reason);
  return std::move(played.legal);
}

void bind_moves(py::module_& module) {
  module.def("legal_moves", [](py::handle array, const Layout& layout, py::handle out) {
    with_boards(array, layout, [&](const ArrayMoves& moves, auto boards) {
      moves.legal(boards, Buffer(out, PyBUF_CONTIG).span<bool>());
    });
  });
  module.def("step", [](py::handle array, const Layout& layout, py::handle made, bool stays, py::handle out) {
    with_boards(array, layout, [&]<typename Entry>(const ArrayMoves& moves, std::span<const Entry> boards) {
      moves.step(boards, Buffer(made).span<const std::int64_t>(), stays,
                 Buffer(out, PyBUF_CONTIG).span<Entry>());
    });
  });
  module.def("children", [](py::handle array, const Layout& layout, py::handle out, py::handle legal) {
    with_boards(array, layout, [&]<typename Entry>(const ArrayMoves& moves, std::span<const Entry> boards) {
      moves.children(boards, Buffer(out, PyBUF_CONTIG).span<Entry>(),
                     Buffer(legal, PyBUF_CONTIG).span<bool>());
    });
  });
  module.def("apply", [](const BoardArray& boards, const GivenMoves& moves, const std::string& notation,
                         const std::string& actions) {
    Board board = boards.first();
    board.apply(legal_moves_of(moves, boards, {named<MoveNotation>(notation, kNotationNames), actions}));
    return places_of(board);
  });
}

}  // namespace taquin::python
