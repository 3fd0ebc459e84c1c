#pragma once

#include <variant>

#include "arrays.hpp"
#include "taquin/field.hpp"
#include "taquin/front_end/text.hpp"

// The private half of the package: it takes goals as text, and fills arrays that the other half has made.
namespace taquin::python {

using namespace pybind11::literals;  // NOLINT(google-build-using-namespace)

template <typename Enum, std::size_t kCount>
Enum named(const std::string& name, const std::array<std::string_view, kCount>& names) {
  if (const auto found = from_name<Enum>(name, names)) return *found;
  std::string known;
  for (const std::string_view one : names) (known += known.empty() ? "" : ", ") += one;
  throw InputError(quote(name) + " is none of " + known);
}

/// The numbers of ArrayMoves, how they were written, and their text as a board if they may be one.
using GivenNumbers = std::tuple<std::vector<std::int64_t>, std::string, std::optional<std::string>>;
/// The text of Boards or of arrays of them, which is never moves.
using GivenSeries = std::tuple<std::string>;
using GivenMoves = std::variant<std::string, GivenNumbers, GivenSeries>;

/// Throws InputError unless they are all legal.
[[nodiscard]] Moves legal_moves_of(const GivenMoves& given, const BoardArray& boards,
                                   const MoveFormat& format);

void bind_boards(py::module_& module);
void bind_moves(py::module_& module);
void bind_solving(py::module_& module);
void bind_labels(py::module_& module);
void bind_studies(py::module_& module);

}  // namespace taquin::python
