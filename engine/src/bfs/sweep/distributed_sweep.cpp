#include "bfs/sweep/distributed_sweep.hpp"

#include <algorithm>
#include <numeric>
#include <tuple>

#include "bfs/sweep/sweep_records.hpp"
#include "support/parallel/parallel.hpp"

namespace taquin {

struct DistributedSweep::Parcel {
  ChunkId source;
  ChunkSpace::Crossing crossing;
};

DistributedSweep::DistributedSweep(const CohortIndex& cohorts, bool want_twins, const Arrangement& start,
                                   Communicator& communicator)
    : communicator_(communicator) {
  communicator.together([&] {
    sweep_.emplace(space_.emplace(cohorts, want_twins, Seat{communicator.rank(), communicator.size()}),
                   start);
    if (communicator.size() == 1) return;
    outbox_ = HugeBuffer<Word>(kRoundBytes / sizeof(Word));
    inbox_ = HugeBuffer<Word>(kRoundBytes / sizeof(Word));
    for (std::uint32_t placement = 0; placement < space().shard().size(); ++placement) {
      if (space().is_border(placement)) borders_.push_back(placement);
    }
  });
}

/// As many as fit a round, from the given border on.
void DistributedSweep::list_parcels(std::size_t& border, std::vector<Parcel>& parcels) const {
  const std::size_t cohorts = space().cohorts().size();
  const std::size_t room = outbox_.size() / parcel_words() - cohorts * space().cohorts().topology().degree();
  for (parcels.clear(); border < borders_.size() && parcels.size() <= room; ++border) {
    for (CohortId cohort = 0; cohort < cohorts; ++cohort) {
      const ChunkId chunk = borders_[border] * cohorts + cohort;
      if (!own().is_source(chunk, cohort)) continue;
      space().for_each_crossing(borders_[border], cohort, [&](const ChunkSpace::Crossing& crossing) {
        parcels.push_back({chunk, crossing});
      });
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
  std::size_t border = 0;
  do {
    list_parcels(border, parcels);
    post(parcels);
  } while (communicator_.any(border < borders_.size()));
  return communicator_.sum(own().reached_count() - before);
}

void DistributedSweep::restore(Checkpoint& checkpoint) {
  const std::vector<std::uint64_t>& layers = checkpoint.layers();
  checkpoint.load([&](RecordReader& reader) { return read_records(own(), reader); },
                  std::reduce(layers.begin(), layers.end()));
  own().skip_steps(layers.size() - 1);
}

bool DistributedSweep::merge(const DistributedSweep& other, const Limits& limits) {
  return !communicator_.any(!own().merge(other.own(), limits));
}

}  // namespace taquin
