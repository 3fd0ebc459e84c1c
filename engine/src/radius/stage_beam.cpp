#include "radius/stage_beam.hpp"

#include <cmath>

#include "support/hot_call.hpp"

namespace taquin {
namespace {

/// A board's score is this much for each move of its depth, plus its disorder.
constexpr int kDepthWeight = 8;
/// A beam goes on for so many moves after its first path.
constexpr int kPatience = 20;
/// Each is tested on the whole tail.
constexpr std::size_t kMostPaths = 16;

/// What an inner tile adds in a cell. The stage pushes all of them aside, so their distances from home say
/// little. Their order does: this is least when the tiles that belong far along an axis lie far along it.
double disorder_of(const Split& split, int piece, Cell cell) {
  const Shape& shape = split.goal().shape();
  double sum = 0;
  for (const Axis axis : kAllAxes) {
    const auto along = [&](Cell any) { return shape.coordinate(any, axis); };
    const int low = along(std::ranges::min(split.inner_cells(), {}, along));
    const double arm = (along(std::ranges::max(split.inner_cells(), {}, along)) - low) / 2.0;
    // If a move could gain much more than a move of depth, beams would wander.
    const double weight = std::min(5.0, (kDepthWeight + 1) / std::max(arm, 1.0));
    sum -= weight * (along(cell) - low - arm) * (along(split.home(piece)) - low - arm);
  }
  return sum;
}

}  // namespace

StageBeam::StageBeam(const Split& split, const StageTable& stage, const InnerTable& inner)
    : split_(split), stage_(stage), inner_(inner), hash_(split.topology().cells()) {
  const Topology& topology = split.topology();
  for (Cell cell = 0; cell < topology.cells(); ++cell) {
    for (int piece = 1; piece < split.inner_size(); ++piece)
      disorders_[piece][cell] = static_cast<std::int16_t>(std::lround(disorder_of(split, piece, cell)));
    for (Cell before = 0; before < topology.cells(); ++before) {
      auto& onward = onward_[cell][before];
      for (const Cell next : CellsOf(topology.neighbours(cell) & ~only(before)))
        onward[onward.back()++] = next;
    }
  }
}

StagePath StageBeam::shortest(Pieces pieces, int depth) const {
  StagePath path;
  path.cells.reserve(depth + 1);
  Cell blank = path.cells.emplace_back(blank_of(pieces));
  Cell previous = blank;
  for (PatternState state = stage_.state_of(pieces); !stage_.is_met(state); --depth) {
    const auto& onward = onward_[blank][previous];
    const auto* const end = onward.data() + onward.back();
    const auto* const down = std::find_if(onward.data(), end, [&](Cell cell) {
      return stage_.depth(stage_.coset(stage_.moved(state, cell, blank), cell), depth) < depth;
    });
    if (down == end || depth == 0) throw std::logic_error("the stage's table has an entry with no way down");
    state = stage_.moved(state, *down, blank);
    std::swap(pieces[blank], pieces[*down]);
    previous = std::exchange(blank, path.cells.emplace_back(*down));
  }
  path.end = split_.places(pieces);
  return path;
}

std::vector<StagePath> StageBeam::search(const Pieces& pieces, int depth, int bound, std::size_t width) {
  if (nodes_.size() <= width) {
    nodes_.resize(width + 1);
    next_.resize(width + 1);
    children_.resize(width * split_.topology().degree());
    scores_.resize(2 * children_.size());
  }
  const auto blank = static_cast<std::uint8_t>(blank_of(pieces));
  // Each search hashes from a value of its own, so the filter needs no clearing.
  nodes_[0] = {pieces, stage_.state_of(pieces),          ++searches_ * 0x9E3779B97F4A7C15,
               0,      static_cast<std::uint8_t>(depth), blank,
               blank};
  size_ = 1;
  links_.assign(1, {0, blank});
  endings_.clear();
  RepeatFilter& repeats = repeats_.try_emplace(width, 32 * width).first->second;
  const auto is_within = [&](const Ending& ending) { return ending.total <= bound; };
  for (int moves = 1, patience = kPatience; size_ > 0 && patience > 0; ++moves) {
    const std::size_t known = endings_.size();
    hot_call<&StageBeam::advance>(*this, moves, bound, width, repeats);
    if (std::ranges::any_of(std::span(endings_).subspan(known), is_within)) break;
    patience -= endings_.empty() ? 0 : 1;
  }
  const std::span best = std::span(endings_).first(std::min(endings_.size(), kMostPaths));
  std::ranges::partial_sort(endings_, endings_.begin() + std::ssize(best), {}, &Ending::total);
  std::vector<StagePath> paths;
  paths.reserve(best.size());
  for (const Ending& ending : best) paths.push_back(path_to(ending));
  return paths;
}

// This and the next two are inline, so that hot_call can compile them again.
inline std::size_t StageBeam::list_children() {
  Child* end = children_.data();
  for (std::uint32_t at = 0; at < size_; ++at) {
    const Node& node = nodes_[at];
    const auto& onward = onward_[node.blank][node.previous];
    for (const std::uint8_t cell : std::span(onward).first(onward.back())) {
      const std::uint8_t piece = node.pieces[cell];
      const PatternState state = stage_.moved(node.state, cell, node.blank);
      const int disorder = node.disorder + disorders_[piece][node.blank] - disorders_[piece][cell];
      *end = {state,
              node.hash + hash_.change(piece, cell, node.blank),
              stage_.coset(state, cell),
              at,
              static_cast<std::int16_t>(disorder),
              node.depth,
              cell};
      stage_.prefetch((end++)->coset);
    }
  }
  return end - children_.data();
}

inline StageBeam::Node StageBeam::node_of(const Child& child) const {
  const Node& parent = nodes_[child.parent];
  Node node{parent.pieces, child.state, child.hash, child.disorder, child.depth, child.blank, parent.blank};
  node.pieces[parent.blank] = parent.pieces[child.blank];
  node.pieces[child.blank] = kBlank;
  return node;
}

inline void StageBeam::advance(int moves, int bound, std::size_t width, RepeatFilter& repeats) {
  const auto first_parent = static_cast<std::uint32_t>(links_.size() - size_);
  const auto link_of = [&](const Child& child) { return Link{first_parent + child.parent, child.blank}; };
  std::size_t count = 0;
  for (Child child : std::span(children_).first(list_children())) {
    child.depth = stage_.depth(child.coset, child.depth);
    const bool is_new = repeats.add(child.hash);
    if (stage_.is_met(child.state)) [[unlikely]] {
      const Places end = split_.places(node_of(child).pieces);
      if (is_new) endings_.push_back({moves + inner_.distance(end), link_of(child), end});
      continue;
    }
    children_[count] = child;
    // The hash breaks ties, so that searches of like boards go different ways.
    scores_[count] = 2 * (kDepthWeight * child.depth + child.disorder) + static_cast<int>(child.hash >> 62);
    count += is_new && moves + child.depth <= bound + 1 ? 1 : 0;
  }
  const std::span spare = std::span(scores_).subspan(count, count);
  std::copy_n(scores_.begin(), count, spare.begin());
  const int cut = count <= width ? INT32_MAX : score_of_rank(spare, width);
  std::size_t kept = 0;
  for (std::size_t at = 0; at < count; ++at) {
    spare[kept] = static_cast<int>(at);
    kept += scores_[at] < cut ? 1 : 0;
  }
  for (std::size_t at = 0; at < count && kept < std::min(width, count); ++at) {
    spare[kept] = static_cast<int>(at);
    kept += scores_[at] == cut ? 1 : 0;
  }
  for (std::size_t at = 0; at < kept; ++at) {
    next_[at] = node_of(children_[spare[at]]);
    links_.push_back(link_of(children_[spare[at]]));
  }
  std::swap(nodes_, next_);
  size_ = kept;
}

StagePath StageBeam::path_to(const Ending& ending) const {
  StagePath path{{}, ending.end};
  path.cells.reserve(ending.total + 1);
  path.cells.push_back(ending.link.blank);
  for (std::uint32_t at = ending.link.before;; at = links_[at].before) {
    path.cells.push_back(links_[at].blank);
    if (at == 0) break;
  }
  std::ranges::reverse(path.cells);
  return path;
}

}  // namespace taquin
