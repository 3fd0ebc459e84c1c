#pragma once

#include <map>

#include "board/packing/board_hash.hpp"
#include "radius/inner_table.hpp"
#include "radius/stage_table.hpp"
#include "solve/tree/beam_selection.hpp"

namespace taquin {

/// Finds ways through the first stage, for one thread.
class StageBeam {
 public:
  StageBeam(const Split& split, const StageTable& stage, const InnerTable& inner);

  /// One of at most `depth` moves, which is that of the board's coset.
  [[nodiscard]] StagePath shortest(Pieces pieces, int depth) const;
  /// A beam search for a way after which the inner puzzle is solved within `bound` moves in all. It favours
  /// boards whose inner tiles are in order. Gives the best few that it finds, the best first.
  [[nodiscard]] std::vector<StagePath> search(const Pieces& pieces, int depth, int bound, std::size_t width);

 private:
  struct Node {
    Pieces pieces;
    PatternState state;
    std::uint64_t hash;
    std::int16_t disorder;  ///< of the inner tiles, less that at the start
    std::uint8_t depth;
    std::uint8_t blank;
    std::uint8_t previous;
  };
  struct Child {
    PatternState state;
    std::uint64_t hash;
    StageTable::Coset coset;
    std::uint32_t parent;
    std::int16_t disorder;
    std::uint8_t depth;
    std::uint8_t blank;
  };
  /// The last move to a node, and the place in `links_` of the one before.
  struct Link {
    std::uint32_t before : 27;
    std::uint32_t blank : 5;
  };
  struct Ending {
    int total;
    Link link;
    Places end;
  };

  /// Makes the next layer, whose boards are `moves` from the start.
  void advance(int moves, int bound, std::size_t width, RepeatFilter& repeats);
  std::size_t list_children();
  [[nodiscard]] Node node_of(const Child& child) const;
  [[nodiscard]] StagePath path_to(const Ending& ending) const;

  const Split& split_;
  const StageTable& stage_;
  const InnerTable& inner_;
  BoardHash hash_;
  std::uint64_t searches_ = 0;
  std::array<std::array<std::int16_t, 32>, 32> disorders_{};  ///< by piece and cell; 0 for the stage's
  /// By the blank's cell and the one before: the cells that it may go on to, and last their number.
  std::array<std::array<std::array<std::uint8_t, 16>, 32>, 32> onward_{};
  std::map<std::size_t, RepeatFilter> repeats_;  ///< by width, so that a narrow beam's stays in the cache
  std::vector<Node> nodes_;
  std::vector<Node> next_;
  std::size_t size_ = 0;
  std::vector<Child> children_;
  std::vector<int> scores_;
  std::vector<Link> links_;
  std::vector<Ending> endings_;
};

}  // namespace taquin
