#include "taquin/array_moves.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <bit>
#include <boost/container/small_vector.hpp>
#include <cstring>
#include <limits>

#include "taquin/errors.hpp"

namespace taquin {
namespace {

std::vector<Step> steps_by_cell(const Shape& shape, Cell cell) {
  std::vector<Step> steps;
  for (const Move move : shape.moves()) {
    if (const auto next = shape.neighbour(cell, move)) steps.push_back({move, *next});
  }
  std::ranges::sort(steps, {}, &Step::cell);
  return steps;
}

void require_size(std::size_t size, std::size_t wanted) {
  if (size != wanted)
    throw InputError(fmt::format("an array has {} entries, where {} are wanted", size, wanted));
}

/// Starts to load what lies a page past these entries, since the processor's own guesses stop at each page.
template <typename Entry>
void prefetch_past(std::span<Entry> all, std::size_t first, std::size_t end) {
  constexpr std::size_t kAhead = 4096 / sizeof(Entry);
  for (std::size_t at = first + kAhead; at < std::min(end + kAhead, all.size()); at += 64 / sizeof(Entry))
    __builtin_prefetch(&all[at]);
}

/// A wall is an entry of all ones, unless that is a tile's number. Throws unless each of the boards from
/// `first` has just the `walls`.
template <typename Entry>
void require_walls(std::span<const Entry> boards, std::size_t width, std::span<const int> walls,
                   std::size_t first) {
  constexpr Entry kWall = std::numeric_limits<Entry>::max();
  Entry has_wall = 0;
  for (const Entry entry : boards) has_wall |= entry == kWall ? kWall : Entry{0};
  if (walls.empty() && (width > kWall || has_wall == 0)) return;
  for (; !boards.empty(); boards = boards.subspan(width), ++first) {
    if (std::ranges::count(boards.first(width), kWall) != std::ssize(walls) ||
        std::ranges::any_of(walls, [&](int wall) { return boards[wall] != kWall; }))
      throw InputError(fmt::format("board {} has other walls than its shape", first));
  }
}

/// Calls `begin(first, end)` for each few boards that fit the cache together, and then `visit(board, blank)`
/// for each of those. Their zeros are marked in one flat loop, which is vectorised whatever the width.
template <typename Entry, typename Begin, typename Visit>
void for_each_blank(std::span<const Entry> boards, std::size_t width, std::span<const int> walls, Begin begin,
                    Visit visit) {
  constexpr std::size_t kBlock = 256;
  const std::size_t count = boards.size() / width;
  const std::size_t at_once = std::max<std::size_t>(kBlock / width, 1);
  const std::uint64_t last_mask = UINT64_MAX >> (-width % 8 * 8);
  require_size(boards.size(), count * width);
  boost::container::small_vector<std::uint8_t, kBlock + 8> marks(std::min(count, at_once) * width + 8);
  for (std::size_t first = 0; first < count; first += at_once) {
    const std::size_t end = std::min(first + at_once, count);
    prefetch_past(boards, first * width, end * width);
    std::ranges::transform(boards.subspan(first * width, (end - first) * width), marks.data(),
                           [](Entry entry) { return entry == 0; });
    require_walls(boards.subspan(first * width, (end - first) * width), width, walls, first);
    begin(first, end);
    const std::uint8_t* own = marks.data();
    for (std::size_t board = first; board < end; ++board, own += width) {
      int blanks = 0;
      std::size_t blank = 0;
      for (std::size_t at = 0; at < width; at += 8) {
        std::uint64_t eight = 0;
        std::memcpy(&eight, own + at, sizeof eight);
        eight &= at + 8 < width ? UINT64_MAX : last_mask;
        blanks += std::popcount(eight);
        blank += std::popcount(eight) * (at + std::countr_zero(eight | std::uint64_t{1} << 63) / 8);
      }
      if (blanks != 1) [[unlikely]]
        throw InputError(fmt::format("board {} has {} blanks, and not one", board, blanks));
      visit(board, blank);
    }
  }
}

}  // namespace

ArrayMoves::ArrayMoves(const Shape& shape, bool with_walls)
    : width_(with_walls ? shape.places() : shape.cells()) {
  const auto entry_of = [&](Cell cell) -> std::size_t { return with_walls ? shape.place(cell) : cell; };
  if (with_walls) walls_.assign(shape.walls().begin(), shape.walls().end());
  if (shape.has_directions()) size_ = shape.sides().size() == 3 ? 6 : 4;
  for (Cell cell = 0; cell < shape.cells() && !shape.has_directions(); ++cell)
    size_ = std::max(size_, static_cast<int>(steps_by_cell(shape, cell).size()));
  targets_.resize(width_ * size_, kIllegal);
  moves_.resize(targets_.size());
  for (Cell cell = 0; cell < shape.cells(); ++cell) {
    const std::vector<Step> steps = steps_by_cell(shape, cell);
    for (std::size_t at = 0; at < steps.size(); ++at) {
      const std::size_t move =
          shape.has_directions() ? std::ranges::find(kActions, steps[at].move) - kActions.begin() : at;
      targets_[entry_of(cell) * size_ + move] = static_cast<int>(entry_of(steps[at].cell));
      moves_[entry_of(cell) * size_ + move] = steps[at].move;
    }
  }
}

template <std::unsigned_integral Entry>
void ArrayMoves::legal(std::span<const Entry> boards, std::span<bool> answers) const {
  require_size(answers.size(), boards.size() / width_ * size_);
  for_each_blank(
      boards, width_, walls_, [](std::size_t, std::size_t) {},
      [&](std::size_t board, std::size_t blank) {
        for (int move = 0; move < size_; ++move)
          answers[board * size_ + move] = after(blank, move) != kIllegal;
      });
}

template <std::unsigned_integral Entry>
void ArrayMoves::step(std::span<const Entry> boards, std::span<const std::int64_t> moves, bool stays,
                      std::span<Entry> next) const {
  require_size(moves.size(), boards.size() / width_);
  require_size(next.size(), boards.size());
  const auto copy = [&](std::size_t first, std::size_t end) {
    prefetch_past(next, first * width_, end * width_);
    std::memmove(&next[first * width_], &boards[first * width_], (end - first) * width_ * sizeof(Entry));
  };
  // Stores of bytes could change any member, so the loop has copies.
  for_each_blank(
      boards, width_, walls_, copy,
      [=, width = width_, size = size_, targets = targets_.data()](std::size_t board, std::size_t blank) {
        const std::int64_t move = moves[board];
        if (move < 0 || move >= size) [[unlikely]]
          throw InputError(fmt::format("board {}: a move is from 0 to {}, not {}", board, size - 1, move));
        const int target = targets[blank * size + move];
        if (!stays && target == kIllegal) [[unlikely]]
          throw InputError(fmt::format("board {}: move {} is illegal", board, move));
        const std::size_t from =
            board * width + blank + ((target - blank) & -static_cast<std::size_t>(target != kIllegal));
        next[board * width + blank] = boards[from];
        next[from] = 0;
      });
}

template <std::unsigned_integral Entry>
void ArrayMoves::children(std::span<const Entry> boards, std::span<Entry> next,
                          std::span<bool> are_legal) const {
  require_size(next.size(), boards.size() * size_);
  require_size(are_legal.size(), boards.size() / width_ * size_);
  for_each_blank(
      boards, width_, walls_, [](std::size_t, std::size_t) {},
      [&](std::size_t board, std::size_t blank) {
        for (int move = 0; move < size_; ++move) {
          Entry* const child = &next[(board * size_ + move) * width_];
          std::copy_n(&boards[board * width_], width_, child);
          const int target = after(blank, move);
          are_legal[board * size_ + move] = target != kIllegal;
          std::swap(child[blank], child[target == kIllegal ? blank : target]);
        }
      });
}

// NOLINTBEGIN(bugprone-macro-parentheses): the argument is a type
#define TAQUIN_MOVES_ON(Entry)                                                                \
  template void ArrayMoves::legal(std::span<const Entry>, std::span<bool>) const;             \
  template void ArrayMoves::step(std::span<const Entry>, std::span<const std::int64_t>, bool, \
                                 std::span<Entry>) const;                                     \
  template void ArrayMoves::children(std::span<const Entry>, std::span<Entry>, std::span<bool>) const;
// NOLINTEND(bugprone-macro-parentheses)
TAQUIN_MOVES_ON(std::uint8_t)
TAQUIN_MOVES_ON(std::uint16_t)
TAQUIN_MOVES_ON(std::uint32_t)
TAQUIN_MOVES_ON(std::uint64_t)
#undef TAQUIN_MOVES_ON

}  // namespace taquin
