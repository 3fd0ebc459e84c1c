#pragma once

#include <algorithm>

#include "call.hpp"
#include "taquin/array_moves.hpp"
#include "taquin/bulk.hpp"

// Arrays are read where they lie, through the buffer protocol, so the module does not depend on NumPy's
// version.
namespace taquin::python {

/// It allocates nothing, as py::buffer_info would, which small calls feel.
class Buffer {
 public:
  explicit Buffer(py::handle array, int flags = PyBUF_C_CONTIGUOUS);
  Buffer(const Buffer&) = delete;
  Buffer& operator=(const Buffer&) = delete;
  ~Buffer() { PyBuffer_Release(&view_); }

  const Py_buffer* operator->() const { return &view_; }
  [[nodiscard]] bool is_contiguous() const { return PyBuffer_IsContiguous(&view_, 'C') != 0; }

  /// Of a contiguous one.
  template <typename T>
  [[nodiscard]] std::span<T> span() const {
    if (view_.itemsize != sizeof(T)) throw InputError("an array has entries of the wrong size");
    return {static_cast<T*>(view_.buf), static_cast<std::size_t>(view_.len) / sizeof(T)};
  }

 private:
  Py_buffer view_{};
};

/// A contiguous array that the package has made for answers.
template <typename T>
class AnswerArray {
 public:
  AnswerArray(py::handle array, std::size_t size) : buffer_(array, PyBUF_CONTIG), span_(buffer_.span<T>()) {
    if (span_.size() != size) throw InputError("the array for the answers does not fit");
  }
  [[nodiscard]] std::span<T> span() const { return span_; }

 private:
  Buffer buffer_;
  std::span<T> span_;
};

/// A shape, with what calls on it would otherwise make anew. The GIL guards it.
class Layout {
 public:
  explicit Layout(const std::string& name) : shape_(Shape::parse(name)) {}

  [[nodiscard]] const Shape& shape() const { return shape_; }
  [[nodiscard]] const ArrayMoves& moves(bool with_walls) const;
  [[nodiscard]] std::shared_ptr<const Goal> goal(const std::string& text) const;

 private:
  Shape shape_;
  mutable std::array<std::optional<ArrayMoves>, 2> moves_;
  mutable std::string goal_text_;
  mutable std::shared_ptr<const Goal> goal_;  ///< the latest
};

/// An array of integers with a board along its first axis. Python gives it as a tuple with its Layout.
class BoardArray {
 public:
  /// A board has an entry for each cell, or also -1 for each wall.
  BoardArray(py::handle array, const Layout& layout);

  [[nodiscard]] const Layout& layout() const { return layout_; }
  [[nodiscard]] const BoardRows& rows() const { return rows_; }
  /// Whether work on them may take less time than starting a thread.
  [[nodiscard]] bool are_few() const { return rows_.count * offsets_.size() <= 1 << 14; }
  /// It may have faces.
  [[nodiscard]] Board first() const { return Board::of_faces(rows_.shape, faces_of(0)); }
  /// With the tiles of one of the boards.
  [[nodiscard]] std::shared_ptr<const Goal> goal(const std::string& text, std::size_t index = 0) const;

 private:
  [[nodiscard]] std::vector<Face> faces_of(std::size_t index) const;
  template <typename Integer>
  void read_as();

  Buffer buffer_;
  const Layout& layout_;
  std::vector<py::ssize_t> offsets_;  ///< of a board's cells, and then of any walls
  BoardRows rows_;
};

/// The face in each place, and -1 for a wall.
void copy_places(const Board& board, std::span<int> places);
[[nodiscard]] std::vector<int> places_of(const Board& board);

}  // namespace taquin::python

template <>
class pybind11::detail::type_caster<taquin::python::BoardArray> {
 public:
  static constexpr auto name = const_name("Rows");  // NOLINT(readability-identifier-naming): pybind11's
  template <typename>
  using cast_op_type = const taquin::python::BoardArray&;  // NOLINT(readability-identifier-naming)

  bool load(handle source, bool /*converts*/) {
    if (!PyTuple_Check(source.ptr()) || PyTuple_GET_SIZE(source.ptr()) != 2) return false;
    boards_.emplace(PyTuple_GET_ITEM(source.ptr(), 0),
                    handle(PyTuple_GET_ITEM(source.ptr(), 1)).cast<const taquin::python::Layout&>());
    return true;
  }
  operator const taquin::python::BoardArray&() { return boards_.value(); }  // NOLINT: pybind11 converts it

 private:
  std::optional<taquin::python::BoardArray> boards_;
};
