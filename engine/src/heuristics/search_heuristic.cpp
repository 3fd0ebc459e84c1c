#include "heuristics/search_heuristic.hpp"

#include <algorithm>

#include "taquin/errors.hpp"

namespace taquin {
namespace {

class Adapter final : public SearchHeuristic {
 public:
  explicit Adapter(std::shared_ptr<const Heuristic> heuristic) : heuristic_(std::move(heuristic)) {}

  [[nodiscard]] bool is_consistent() const override { return heuristic_->is_consistent(); }

  int start(Tiles tiles, std::uint8_t* /*memo*/) const override {
    // Lowering an estimate keeps it admissible, and this keeps it fit to index a queue.
    constexpr int kHighest = 10'000;
    return std::clamp(heuristic_->estimate(tiles), 0, kHighest);
  }
  int follow(Tiles tiles, Cell /*from*/, Cell /*to*/, int /*before*/, std::uint8_t* memo) const override {
    return start(tiles, memo);
  }

 private:
  std::shared_ptr<const Heuristic> heuristic_;
};

}  // namespace

TileArray tile_array(const Board& board) {
  TileArray tiles{};
  std::ranges::copy(board.tiles(), tiles.begin());
  return tiles;
}

std::shared_ptr<const SearchHeuristic> adapt(std::shared_ptr<const Heuristic> heuristic) {
  if (!heuristic) throw InputError("the heuristic factory returned nothing");
  if (auto own = std::dynamic_pointer_cast<const SearchHeuristic>(heuristic)) return own;
  return std::make_shared<Adapter>(std::move(heuristic));
}

}  // namespace taquin
