#include <algorithm>
#include <atomic>
#include <cstring>
#include <future>
#include <shared_mutex>
#include <thread>
#include <utility>

#include "calls.hpp"
#include "taquin/front_end/machine.hpp"

namespace taquin::python {

namespace {

std::atomic<bool> is_exiting = false;
/// Each call's work holds it shared.
std::shared_timed_mutex running_calls;

/// Once Python is exiting, it ends a daemon thread that asks for the GIL by unwinding its stack. That aborts
/// in a destructor, such as that of py::gil_scoped_release, and elsewhere frees objects without the GIL. So
/// the thread sleeps until the process ends, as it does from Python 3.14.
void take_gil(PyThreadState* thread) {
  try {
    PyEval_RestoreThread(thread);
  } catch (...) {
    for (;;) std::this_thread::sleep_for(std::chrono::hours(1));
  }
}

}  // namespace

void end_calls() {
  constexpr std::chrono::seconds kLongestWait(5);  // a forked child has the lock, but not the threads
  is_exiting = true;
  static_cast<void>(running_calls.try_lock_for(kLongestWait));
}

void run_interruptibly(const Allowance& allowance, const std::function<void(const Limits&)>& work) {
  constexpr std::chrono::milliseconds kGlance(50);
  std::atomic<bool> is_interrupted = false;
  Limits limits{.threads = allowance.threads,
                .memory = allowance.memory > 0 ? resident_memory() + allowance.memory : 0,
                .is_cancelled = [&] { return is_interrupted || is_exiting; }};
  if (allowance.seconds) limits = limits.within(*allowance.seconds);
  std::future<void> done = std::async(std::launch::async, [&] {
    const std::shared_lock running(running_calls);
    run_on_threads(limits, [&] { work(limits); });
  });
  const auto is_done = [&] {
    PyThreadState* const thread = PyEval_SaveThread();
    if (is_interrupted) done.wait();
    const bool is_ready = done.wait_for(kGlance) == std::future_status::ready;
    take_gil(thread);
    return is_ready;
  };
  while (!is_done()) is_interrupted = PyErr_CheckSignals() != 0;
  if (is_interrupted) throw py::error_already_set();
  done.get();
}

BoardArray::BoardArray(const py::buffer& array, const std::string& shape)
    : buffer_(array.request()), rows_{Shape::parse(shape), 0} {
  if (buffer_.ndim < 2) throw InputError("boards need an axis of their own");
  rows_.count = buffer_.shape.front();
  std::vector<py::ssize_t> offsets{0};
  for (py::ssize_t axis = 1; axis < buffer_.ndim; ++axis) {
    for (const py::ssize_t outer : std::exchange(offsets, {})) {
      for (py::ssize_t at = 0; at < buffer_.shape[axis]; ++at)
        offsets.push_back(outer + at * buffer_.strides[axis]);
    }
  }
  const bool has_walls = std::ssize(offsets) == rows_.shape.places();
  if (!has_walls && std::ssize(offsets) != rows_.shape.cells())
    throw InputError("the boards do not have the cells of " + shape);
  for (int place = 0; place < std::ssize(offsets); ++place)
    (has_walls && rows_.shape.cell_in(place) == Shape::kWall ? wall_offsets_ : cell_offsets_)
        .push_back(offsets[place]);

  const bool is_signed = std::string_view("bhilq").find(buffer_.format.back()) != std::string_view::npos;
  if (!is_signed && std::string_view("BHILQ").find(buffer_.format.back()) == std::string_view::npos)
    throw InputError("tiles are integers");
  switch (buffer_.itemsize) {
    case 1: is_signed ? read_as<std::int8_t>() : read_as<std::uint8_t>(); break;
    case 2: is_signed ? read_as<std::int16_t>() : read_as<std::uint16_t>(); break;
    case 4: is_signed ? read_as<std::int32_t>() : read_as<std::uint32_t>(); break;
    default: is_signed ? read_as<std::int64_t>() : read_as<std::uint64_t>();
  }
}

Board BoardArray::first() const { return Board::of_faces(rows_.shape, first_faces()); }

std::vector<Face> BoardArray::first_faces() const {
  std::vector<Face> faces(rows_.shape.cells());
  rows_.read(0, faces);
  return faces;
}

template <typename Integer>
void BoardArray::read_as() {
  rows_.read = [this](std::size_t index, std::span<Tile> tiles) {
    const std::byte* board = static_cast<const std::byte*>(buffer_.ptr) +
                             static_cast<py::ssize_t>(index) * buffer_.strides.front();
    const auto tile_at = [&](py::ssize_t offset) {
      Integer value = 0;
      std::memcpy(&value, board + offset, sizeof value);
      if (!std::in_range<Tile>(value))
        throw InputError("board " + std::to_string(index) + ": " + std::to_string(value) + " is no tile");
      return static_cast<Tile>(value);  // NOLINT(bugprone-signed-char-misuse): it is a number
    };
    std::ranges::transform(cell_offsets_, tiles.begin(), tile_at);
    if (std::ranges::any_of(wall_offsets_,
                            [&](py::ssize_t offset) { return tile_at(offset) != Shape::kWall; }))
      throw InputError("board " + std::to_string(index) + " lacks a wall of " + rows_.shape.name() +
                       ", which is written -1");
  };
}

void copy_places(const Board& board, std::span<int> places) {
  std::ranges::fill(places, Shape::kWall);
  for (Cell cell = 0; cell < board.shape().cells(); ++cell)
    places[board.shape().place(cell)] = board.face(board[cell]);
}

}  // namespace taquin::python
