#include "bfs/sweep/distributed_sweep.hpp"

#include <algorithm>
#include <tuple>

#include "support/parallel/parallel.hpp"

namespace taquin {

struct DistributedSweep::Parcel {
  ChunkId source;
  ChunkSpace::Crossing crossing;
};

DistributedSweep::DistributedSweep(const Stage& stage, bool want_twins, std::optional<Axis> axis,
                                   Communicator& communicator)
    : communicator_(communicator), copies_(static_cast<std::uint64_t>(stage.copies())) {
  communicator.together([&] {
    sweep_.emplace(
        space_.emplace(stage.cohorts(axis), want_twins, Seat{communicator.rank(), communicator.size()}),
        stage.needs_banks(axis ? Metric::multi : Metric::single));
    stage.for_each_start([&](const Arrangement& start) { own().add_start(start); });
    if (communicator.size() == 1) return;
    outbox_ = HugeBuffer<Word>(kRoundBytes / sizeof(Word));
    inbox_ = HugeBuffer<Word>(kRoundBytes / sizeof(Word));
    for (std::uint32_t strip = 0; strip < space().strips(); ++strip) {
      if (space().is_border(space().strip(strip))) borders_.push_back(strip);
    }
  });
}

/// As many as fit a round, from the given chunk of the borders on. Each border counts as a whole group.
void DistributedSweep::list_parcels(std::size_t& next, std::vector<Parcel>& parcels) const {
  const std::size_t room = outbox_.size() / parcel_words() - space().cohorts().topology().degree();
  parcels.clear();
  for (; next < borders_.size() * CohortShard::kGroup; next += -next % CohortShard::kGroup) {
    const ChunkSpace::Strip strip = space().strip(borders_[next / CohortShard::kGroup]);
    for (ChunkId chunk = strip.first + next % CohortShard::kGroup; chunk < strip.first + strip.size;
         ++chunk, ++next) {
      if (parcels.size() > room) return;
      if (!own().is_source(chunk)) continue;
      space().for_each_crossing(
          chunk, [&](const ChunkSpace::Crossing& crossing) { parcels.push_back({chunk, crossing}); });
    }
  }
}

void DistributedSweep::post(std::vector<Parcel>& parcels) {
  std::ranges::sort(parcels, {}, [](const Parcel& parcel) {
    return std::tuple(parcel.crossing.owner, parcel.crossing.chunk);
  });
  for_ranges(parcels.size(), 64, [&](std::size_t begin, std::size_t end) {
    for (std::size_t at = begin; at < end; ++at) {
      Word* label = &outbox_[at * parcel_words()];
      label->halves = {parcels[at].crossing.chunk, parcels[at].crossing.plan};
      std::ranges::copy(own().source(parcels[at].source), label + kLabelWords);
    }
  });
  std::vector<Communicator::Bytes> outgoing(communicator_.size());
  for (std::size_t begin = 0, end = 0; begin < parcels.size(); begin = end) {
    const int owner = parcels[begin].crossing.owner;
    while (end < parcels.size() && parcels[end].crossing.owner == owner) ++end;
    outgoing[owner] =
        std::as_bytes(outbox_.span().subspan(begin * parcel_words(), (end - begin) * parcel_words()));
  }
  communicator_.exchange(outgoing, std::as_writable_bytes(inbox_.span()),
                         [&](Communicator::Bytes message) { absorb(message); });
}

/// The parcels for one chunk come together, and one thread takes them all.
void DistributedSweep::absorb(Communicator::Bytes message) {
  const std::size_t count = message.size() / sizeof(Word) / parcel_words();
  const auto label = [&](std::size_t at) { return &inbox_[at * parcel_words()]; };
  const auto follows_same = [&](std::size_t at) {
    return at > 0 && at < count && label(at)->halves[0] == label(at - 1)->halves[0];
  };
  for_ranges(count, 64, [&](std::size_t at, std::size_t end) {
    while (at < end && follows_same(at)) ++at;
    if (at == end) return;
    for (; at < end || follows_same(at); ++at)
      own().receive(label(at)->halves[0], {label(at) + kLabelWords, space().plan(label(at)->halves[1])});
  });
}

std::optional<std::uint64_t> DistributedSweep::advance(const Limits& limits) {
  if (communicator_.size() == 1) return own().advance(limits);
  const std::uint64_t before = own().reached_count();
  if (communicator_.any(!own().advance(limits))) return std::nullopt;
  std::vector<Parcel> parcels;
  std::size_t next = 0;
  do {
    list_parcels(next, parcels);
    post(parcels);
  } while (communicator_.any(next < borders_.size() * CohortShard::kGroup));
  return communicator_.sum(own().reached_count() - before);
}

bool DistributedSweep::merge(const DistributedSweep& other, const Limits& limits) {
  return !communicator_.any(!own().merge(other.own(), limits));
}

}  // namespace taquin
