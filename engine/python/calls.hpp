#pragma once

#include <pybind11/pybind11.h>
#include <pybind11/stl.h>

#include <algorithm>
#include <functional>
#include <optional>
#include <string>

#include "taquin/bulk.hpp"
#include "taquin/solver.hpp"

namespace taquin::python {

namespace py = pybind11;

/// What one call may use.
struct Allowance {
  int threads = 0;
  std::uint64_t memory = 0;  ///< on top of what the process holds, which is mostly the host's
  std::optional<double> seconds;
};

/// Runs `work` on another thread, while this one lets go of the GIL and watches for Ctrl-C.
void run_interruptibly(const Allowance& allowance, const std::function<void(const Limits&)>& work);
/// For the end of the process: stops the calls of daemon threads before the data that they use is destroyed.
void end_calls();

/// An array of integers with a board along its first axis. It is read where it lies, through the buffer
/// protocol, so the module does not depend on NumPy's version.
class BoardArray {
 public:
  /// A board has an entry for each cell, or also -1 for each wall.
  BoardArray(const py::buffer& array, const std::string& shape);
  BoardArray(const BoardArray&) = delete;
  BoardArray& operator=(const BoardArray&) = delete;
  ~BoardArray() = default;

  [[nodiscard]] const BoardRows& rows() const { return rows_; }
  /// It may have faces.
  [[nodiscard]] Board first() const;
  [[nodiscard]] bool has_letters() const { return std::ranges::min(first_faces()) < kStar; }

 private:
  [[nodiscard]] std::vector<Face> first_faces() const;
  template <typename Integer>
  void read_as();

  py::buffer_info buffer_;
  std::vector<py::ssize_t> cell_offsets_;
  std::vector<py::ssize_t> wall_offsets_;
  BoardRows rows_;
};

/// A contiguous array that the package has made for answers.
template <typename T>
class AnswerArray {
 public:
  AnswerArray(const py::buffer& array, std::size_t size) : buffer_(array.request(true)) {
    if (buffer_.itemsize != sizeof(T) || static_cast<std::size_t>(buffer_.size) != size)
      throw InputError("the array for the answers does not fit");
  }
  [[nodiscard]] std::span<T> span() const {
    return {static_cast<T*>(buffer_.ptr), static_cast<std::size_t>(buffer_.size)};
  }

 private:
  py::buffer_info buffer_;
};

/// The face in each place, and -1 for a wall.
void copy_places(const Board& board, std::span<int> places);

}  // namespace taquin::python
