#include "arrays.hpp"

#include <cstring>
#include <utility>

#include "taquin/notation.hpp"

namespace taquin::python {

Buffer::Buffer(py::handle array, int flags) {
  if (PyObject_GetBuffer(array.ptr(), &view_, flags) != 0) throw py::error_already_set();
}

const ArrayMoves& Layout::moves(bool with_walls) const {
  std::optional<ArrayMoves>& moves = moves_[with_walls ? 1 : 0];
  return moves ? *moves : moves.emplace(shape_, with_walls);
}

std::shared_ptr<const Goal> Layout::goal(const std::string& text) const {
  if (goal_ == nullptr || text != goal_text_) {
    goal_ = std::make_shared<const Goal>(text, shape_);
    goal_text_ = text;
  }
  return goal_;
}

BoardArray::BoardArray(py::handle array, const Layout& layout)
    : buffer_(array, PyBUF_RECORDS_RO), layout_(layout), rows_{layout.shape(), 0} {
  if (buffer_->ndim < 2) throw InputError("boards need an axis of their own");
  rows_.count = buffer_->shape[0];
  const Shape& shape = rows_.shape;
  offsets_.reserve(shape.places());
  offsets_.push_back(0);
  for (int axis = buffer_->ndim - 1; axis > 0; --axis) {
    const py::ssize_t inner = std::ssize(offsets_);
    for (py::ssize_t at = inner; at < inner * buffer_->shape[axis]; ++at)
      offsets_.push_back(offsets_[at - inner] + buffer_->strides[axis]);
  }
  if (std::ssize(offsets_) != shape.cells()) {
    if (std::ssize(offsets_) != shape.places())
      throw InputError("the boards do not have the cells of " + shape.name());
    const std::vector<py::ssize_t> by_place = std::exchange(offsets_, {});
    for (Cell cell = 0; cell < shape.cells(); ++cell) offsets_.push_back(by_place[shape.place(cell)]);
    for (const int wall : shape.walls()) offsets_.push_back(by_place[wall]);
  }

  const char code = std::string_view(buffer_->format).back();
  const bool is_signed = std::string_view("bhilq").find(code) != std::string_view::npos;
  if (!is_signed && std::string_view("BHILQ").find(code) == std::string_view::npos)
    throw InputError("tiles are integers");
  switch (buffer_->itemsize) {
    case 1: is_signed ? read_as<std::int8_t>() : read_as<std::uint8_t>(); break;
    case 2: is_signed ? read_as<std::int16_t>() : read_as<std::uint16_t>(); break;
    case 4: is_signed ? read_as<std::int32_t>() : read_as<std::uint32_t>(); break;
    default: is_signed ? read_as<std::int64_t>() : read_as<std::uint64_t>();
  }
}

std::shared_ptr<const Goal> BoardArray::goal(const std::string& text, std::size_t index) const {
  const bool takes_faces = rows_.count > 0 && ((text != kUsualGoals[0] && allows_faces(text)) ||
                                               std::ranges::min(faces_of(index)) < kStar);
  return takes_faces ? std::make_shared<const Goal>(text, Board::of_faces(rows_.shape, faces_of(index)))
                     : layout_.goal(text);
}

std::vector<Face> BoardArray::faces_of(std::size_t index) const {
  std::vector<Face> faces(rows_.shape.cells());
  rows_.read(index, faces);
  return faces;
}

template <typename Integer>
void BoardArray::read_as() {
  rows_.read = [this](std::size_t index, std::span<Tile> tiles) {
    const std::byte* board =
        static_cast<const std::byte*>(buffer_->buf) + static_cast<py::ssize_t>(index) * buffer_->strides[0];
    const auto tile_at = [&](py::ssize_t offset) {
      Integer value = 0;
      std::memcpy(&value, board + offset, sizeof value);
      if (!std::in_range<Tile>(value))
        throw InputError("board " + std::to_string(index) + ": " + std::to_string(value) + " is no tile");
      return static_cast<Tile>(value);  // NOLINT(bugprone-signed-char-misuse): it is a number
    };
    std::ranges::transform(std::span(offsets_).first(tiles.size()), tiles.begin(), tile_at);
    if (std::ranges::any_of(std::span(offsets_).subspan(tiles.size()),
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

std::vector<int> places_of(const Board& board) {
  std::vector<int> places(board.shape().places());
  copy_places(board, places);
  return places;
}

}  // namespace taquin::python
