#include "bfs/sweep/cohort_index.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <numeric>

#include "support/parallel/parallel.hpp"
#include "taquin/errors.hpp"
#include "taquin/front_end/text.hpp"

namespace taquin {
namespace {

void require_few_enough(std::uint64_t cohorts, const Topology& topology, int tiles) {
  if (cohorts <= CohortIndex::max_cohorts(tiles)) return;
  throw LimitError(fmt::format("{} tiles on {} cells pass the limit of {} cohorts", tiles, topology.cells(),
                               format_count(CohortIndex::max_cohorts(tiles))));
}

}  // namespace

CohortIndex::CohortIndex(Topology topology, int tiles, BlankIn blank)
    : topology_(std::move(topology)),
      tiles_(tiles),
      blanks_(blank == BlankIn::cell ? topology_.cells() - tiles : 0) {
  const std::uint64_t set_count = kBinomial[topology_.cells()][tiles];
  require_few_enough(set_count, topology_, tiles);
  require_few_enough(set_count * blanks_, topology_, tiles);
  if (blanks_ == 0) {
    list_regions(set_count);
    return;
  }
  make_room(set_count);
  CellSet occupied = unrank_set(0, tiles);
  for (Cohort& cohort : cohorts_) {
    cohort = {occupied, topology_.all() ^ occupied};
    occupied = next_set(occupied);
  }
}

void CohortIndex::make_room(std::size_t cohorts) {
  pages_ = std::make_shared<HugeBuffer<Cohort>>(cohorts);
  cohorts_ = pages_->span();
}

void CohortIndex::list_regions(std::uint64_t set_count) {
  constexpr std::uint64_t kBatch = 4096;
  first_.resize(set_count + 1);
  std::vector<std::vector<Cohort>> batches((set_count + kBatch - 1) / kBatch);
  for_ranges(batches.size(), 1, [&](std::size_t batch, std::size_t) {
    CellSet occupied = unrank_set(batch * kBatch, tiles_);
    for (auto rank = batch * kBatch; rank < std::min((batch + 1) * kBatch, set_count); ++rank) {
      for (CellSet open = topology_.all() & ~occupied; open != 0; ++first_[rank + 1]) {
        const CellSet region = topology_.region(lowest(open), open);
        batches[batch].push_back({occupied, region});
        open ^= region;
      }
      occupied = next_set(occupied);
    }
  });
  std::partial_sum(first_.begin(), first_.end(), first_.begin());
  require_few_enough(first_.back(), topology_, tiles_);
  make_room(first_.back());
  Cohort* end = cohorts_.data();
  for (const auto& batch : batches) end = std::ranges::copy(batch, end).out;
}

}  // namespace taquin
