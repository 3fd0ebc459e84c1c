#include "heuristics/search_heuristic.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "taquin/errors.hpp"

namespace taquin {
namespace {

/// Lowering an estimate keeps it admissible, and this keeps it fit to index a queue.
int within_range(int estimate) {
  constexpr int kHighest = 10'000;
  return std::clamp(estimate, 0, kHighest);
}

template <typename Inner>
class Adapter : public SearchHeuristic {
 public:
  explicit Adapter(std::shared_ptr<const Inner> inner) : inner_(std::move(inner)) {}

  [[nodiscard]] bool is_consistent() const final { return inner_->is_consistent(); }
  [[nodiscard]] bool is_admissible() const final { return inner_->is_admissible(); }
  [[nodiscard]] bool is_built_in() const final { return false; }

 protected:
  [[nodiscard]] const Inner& inner() const { return *inner_; }

 private:
  std::shared_ptr<const Inner> inner_;
};

class PlainAdapter final : public Adapter<Heuristic> {
 public:
  using Adapter::Adapter;

  int start(Tiles tiles, std::uint8_t* /*memo*/) const override {
    return within_range(inner().estimate(tiles));
  }
  int follow(Tiles tiles, Cell /*from*/, Cell /*to*/, int /*before*/, std::uint8_t* memo) const override {
    return start(tiles, memo);
  }
};

/// The memo starts with the estimate as it was given, since the next one may build on it.
class IncrementalAdapter final : public Adapter<IncrementalHeuristic> {
 public:
  using Adapter::Adapter;

  [[nodiscard]] std::size_t memo_bytes() const override { return sizeof(int) + inner().memo_bytes(); }
  int start(Tiles tiles, std::uint8_t* memo) const override {
    return remember(inner().start(tiles, memo + sizeof(int)), memo);
  }
  int follow(Tiles tiles, Cell from, Cell to, int before, std::uint8_t* memo) const override {
    std::memcpy(&before, memo, sizeof(int));
    return remember(inner().follow(tiles, from, to, before, memo + sizeof(int)), memo);
  }

 private:
  static int remember(int estimate, std::uint8_t* memo) {
    std::memcpy(memo, &estimate, sizeof(int));
    return within_range(estimate);
  }
};

void require_memo_fits(std::size_t bytes, std::size_t room) {
  if (bytes > room)
    throw InputError(fmt::format("a heuristic's memo takes at most {} bytes, not {}", kMaxMemoBytes, bytes));
}

}  // namespace

int IncrementalHeuristic::estimate(Tiles tiles) const {
  Memo memo;
  require_memo_fits(memo_bytes(), memo.size());
  return start(tiles, memo.data());
}

TileArray tile_array(const Board& board) {
  TileArray tiles{};
  std::ranges::copy(board.tiles(), tiles.begin());
  return tiles;
}

std::shared_ptr<const SearchHeuristic> adapt(std::shared_ptr<const Heuristic> heuristic) {
  if (!heuristic) throw InputError("the heuristic factory returned nothing");
  if (auto ours = std::dynamic_pointer_cast<const SearchHeuristic>(heuristic)) return ours;
  auto incremental = std::dynamic_pointer_cast<const IncrementalHeuristic>(heuristic);
  if (!incremental) return std::make_shared<PlainAdapter>(std::move(heuristic));
  require_memo_fits(incremental->memo_bytes(), kMaxMemoBytes);
  return std::make_shared<IncrementalAdapter>(std::move(incremental));
}

}  // namespace taquin
