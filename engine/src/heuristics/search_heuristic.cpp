#include "heuristics/search_heuristic.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <boost/container/small_vector.hpp>
#include <cmath>

#include "taquin/errors.hpp"

namespace taquin {
namespace {

/// Lowering an estimate keeps it admissible, and this keeps it fit to index a queue.
constexpr int kHighestEstimate = 10'000;
/// A search sets aside room for a whole batch.
constexpr std::size_t kLargestBatch = 1 << 17;

int within_range(int estimate) { return std::clamp(estimate, 0, kHighestEstimate); }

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
  [[nodiscard]] std::size_t batch_size() const override {
    return std::min(inner().batch_size(), kLargestBatch);
  }
  void estimate_all(std::span<const Tiles> boards, std::span<int> estimates) const override {
    inner().estimate_all(boards, estimates);
    std::ranges::transform(estimates, estimates.begin(), within_range);
  }
  void score_all(std::span<const Tiles> boards, std::span<float> scores) const override {
    inner().score_all(boards, scores);
    for (float& score : scores) score = std::fmin(std::fmax(score, 0.0F), float{kHighestEstimate});
  }
  void follow_all(std::span<Child> children) const override {
    boost::container::small_vector<Tiles, kMostChildren> boards(children.size());
    boost::container::small_vector<int, kMostChildren> estimates(children.size());
    std::ranges::transform(children, boards.begin(), &Child::tiles);
    estimate_all({boards.data(), boards.size()}, {estimates.data(), estimates.size()});
    for (std::size_t at = 0; at < children.size(); ++at) children[at].estimate = estimates[at];
  }
};

class IncrementalAdapter final : public Adapter<IncrementalHeuristic> {
 public:
  using Adapter::Adapter;

  [[nodiscard]] std::size_t memo_bytes() const override { return inner().memo_bytes(); }
  int start(Tiles tiles, std::uint8_t* memo) const override {
    return within_range(inner().start(tiles, memo));
  }
  int follow(Tiles tiles, Cell from, Cell to, int before, std::uint8_t* memo) const override {
    // An estimate at either end of the range may not be the one that was given, so none can build on it.
    if (before == 0 || before == kHighestEstimate) return start(tiles, memo);
    return within_range(inner().follow(tiles, from, to, before, memo));
  }
};

void require_memo_fits(std::size_t bytes) {
  if (bytes > kMaxMemoBytes)
    throw InputError(fmt::format("a heuristic's memo takes at most {} bytes, not {}", kMaxMemoBytes, bytes));
}

}  // namespace

int IncrementalHeuristic::estimate(Tiles tiles) const {
  Memo memo;
  require_memo_fits(memo_bytes());
  return start(tiles, memo.data());
}

TileArray tile_array(const Board& board) {
  TileArray tiles{};
  std::ranges::copy(board.tiles(), tiles.begin());
  return tiles;
}

Guide adapt(std::shared_ptr<const Heuristic> heuristic) {
  if (!heuristic) throw InputError("the heuristic factory returned nothing");
  if (auto ours = std::dynamic_pointer_cast<const SearchHeuristic>(heuristic)) return ours;
  auto incremental = std::dynamic_pointer_cast<const IncrementalHeuristic>(heuristic);
  if (!incremental) return std::make_shared<PlainAdapter>(std::move(heuristic));
  require_memo_fits(incremental->memo_bytes());
  return std::make_shared<IncrementalAdapter>(std::move(incremental));
}

}  // namespace taquin
