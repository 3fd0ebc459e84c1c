#include "bfs/sweep/cohort_sweep.hpp"

#include <algorithm>
#include <atomic>
#include <utility>

#include "support/parallel/parallel.hpp"

namespace taquin {

/// The neighbours that one chunk is about to pull from.
struct CohortSweep::Sources {
  ChunkId chunk = 0;
  std::size_t plain_count = 0;
  std::size_t shifted_count = 0;
  std::array<const Word*, CohortGraph::kMaxEdges + 1> plain;
  std::array<ShiftedChunk, CohortGraph::kMaxEdges + 1> shifted;

  [[nodiscard]] bool empty() const { return plain_count + shifted_count == 0; }
  [[nodiscard]] Inflow inflow(const Sources& next) const {
    return {{plain.data(), plain_count},
            {shifted.data(), shifted_count},
            {next.shifted.data(), next.shifted_count}};
  }
};

CohortSweep::CohortSweep(const ChunkSpace& space, bool has_banks)
    : space_(space),
      words_(space.words()),
      orders_(space.orders()),
      other_(has_banks ? space.chunks_with_stand_ins() : 0),
      bits_((other_ + space.chunks_with_stand_ins()) * words_),
      gained_at_(other_ + space.chunks_with_stand_ins()),
      filled_(other_ + space.chunks()),
      colours_(has_banks ? 0 : space.width()) {
  const CohortIndex& cohorts = space.cohorts();
  for_ranges(colours_.size(), 1 << 14, [&](std::size_t own, std::size_t end) {
    for (; own < end && space.cohort_shard().global(own) < cohorts.size(); ++own)
      colours_[own] = cohorts.colour(cohorts[space.cohort_shard().global(own)]);
  });
}

void CohortSweep::add_start(const Arrangement& start) {
  colour_ = space_.cohorts().colour({start.occupied, only(start.blank)});
  if (!space_.holds(start)) return;
  other_count_ = ++reached_count_;
  const auto [chunk, rank] = space_.address(start);
  for (const ChunkId at : {chunk, other_ + chunk}) {
    Word& word = bits_[at * words_ + rank.word];
    filled_[at] += word.test(rank.bit) ? 0 : 1;
    word.set(rank.bit);
    gained_at_[at] = step_ + 1;
  }
}

void CohortSweep::find_sources(std::uint64_t placement, CohortId cohort, Sources& sources) const {
  std::size_t plain = 0;
  std::size_t shifted = 0;
  // Both lists take every neighbour and only the counts choose, as a branch here would often miss.
  const auto offer = [&](ChunkId neighbour, const ShiftPlan* plan) {
    const Word* words = &bits_[(other_ + neighbour) * words_];
    const auto has_gained = static_cast<std::size_t>(gained_at_[other_ + neighbour] >= step_ - 1);
    sources.plain[plain] = words;
    sources.shifted[shifted] = {words, plan};
    plain += has_gained & static_cast<std::size_t>(plan == nullptr);
    shifted += has_gained & static_cast<std::size_t>(plan != nullptr);
  };
  space_.for_each_neighbour(placement, cohort, offer);
  sources.plain_count = plain;
  sources.shifted_count = shifted;
}

int CohortSweep::absorb(ChunkId chunk, const Inflow& inflow, ChunkBuffer& gained, int stamp) {
  chunk += own_;
  const std::span own(&bits_[chunk * words_], words_);
  // A first read would map the shared page of zeroes, and replacing that interrupts every thread.
  if (filled_[chunk] == 0) own.front() = own.back() = Word{};
  const int count = kernel_(inflow, own, gained.words.data());
  if (count > 0) {
    gained_at_[chunk] = stamp;
    filled_[chunk] += count;
  }
  return count;
}

std::uint64_t CohortSweep::advance_range(ChunkId begin, ChunkId end, const Observer& observer) {
  const std::uint64_t width = space_.width();
  ChunkBuffer gained;
  std::uint64_t total = 0;
  const auto pull = [&](const Sources& sources, const Sources& upcoming) {
    if (sources.empty()) return;
    const int count = absorb(sources.chunk, sources.inflow(upcoming), gained, step_);
    if (count > 0 && observer) observer(sources.chunk, {gained.words.data(), words_});
    total += count;
  };

  // Sources are found one chunk ahead, so that memory can fetch them during the work on this one.
  std::array<Sources, 2> lists;
  Sources* waiting = lists.data();
  Sources* upcoming = &lists[1];
  std::uint64_t placement = begin / width;
  CohortId cohort = begin % width;
  for (ChunkId chunk = begin; chunk < end; ++chunk, ++cohort) {
    if (cohort == width) {
      cohort = 0;
      ++placement;
    }
    if ((!has_banks() && colours_[cohort] != colour_) || is_full(chunk)) continue;
    find_sources(placement, cohort, *upcoming);
    if (upcoming->empty()) continue;
    upcoming->chunk = chunk;
    pull(*waiting, *upcoming);
    std::swap(waiting, upcoming);
  }
  pull(*waiting, *waiting);
  return total;
}

bool CohortSweep::for_chunk_ranges(const Limits& limits,
                                   const std::function<std::uint64_t(ChunkId, ChunkId)>& gain) {
  // About a tenth of a millisecond of work: threads finish together, and a stop is seen at once.
  const std::size_t grain = std::clamp<std::size_t>(65536 / words_, 1, 1024);
  std::atomic<std::uint64_t> total = 0;
  std::atomic<bool> stopped = false;
  for_ranges(space_.chunks(), grain, [&](ChunkId begin, ChunkId end) {
    if (stopped || limits.stopped()) {
      stopped = true;
    } else {
      total += gain(begin, end);
    }
  });
  reached_count_ += total;
  return !stopped;
}

std::optional<std::uint64_t> CohortSweep::advance(const Limits& limits, const Observer& observer) {
  ++step_;
  colour_ ^= 1;
  const std::uint64_t before = reached_count_;
  std::swap(own_, other_);
  if (has_banks()) reached_count_ = std::exchange(other_count_, before);
  if (!for_chunk_ranges(limits,
                        [&](ChunkId begin, ChunkId end) { return advance_range(begin, end, observer); })) {
    return std::nullopt;
  }
  return reached_count_ - before;
}

void CohortSweep::receive(ChunkId chunk, const ShiftedChunk& source) {
  if (is_full(chunk)) return;
  ChunkBuffer gained;
  const Inflow inflow =
      source.plan == nullptr ? Inflow{.plain = {&source.words, 1}} : Inflow{.shifted = {&source, 1}};
  reached_count_ += absorb(chunk, inflow, gained, step_);
}

int CohortSweep::restore(ChunkId chunk, std::span<const Word> words) {
  int count = 0;
  for (const Word& word : words) count += word.count();
  chunk += own_;
  std::ranges::copy(words, &bits_[chunk * words_]);
  reached_count_ += count - filled_[chunk];
  filled_[chunk] = count;
  gained_at_[chunk] = step_ + 1;
  return count;
}

bool CohortSweep::merge(const CohortSweep& other, const Limits& limits) {
  return for_chunk_ranges(limits, [&](ChunkId begin, ChunkId end) {
    ChunkBuffer gained;
    std::uint64_t total = 0;
    for (ChunkId chunk = begin; chunk < end; ++chunk) {
      if (other.is_empty(chunk) || is_full(chunk)) continue;
      const Word* words = other.reached(chunk).data();
      total += absorb(chunk, {.plain = {&words, 1}}, gained, step_ + 1);
    }
    return total;
  });
}

}  // namespace taquin
