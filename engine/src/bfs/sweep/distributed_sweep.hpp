#pragma once

#include "bfs/layer_search.hpp"
#include "bfs/sweep/cohort_sweep.hpp"
#include "bfs/sweep/stage.hpp"
#include "distributed/checkpoint.hpp"

namespace taquin {

/// A cohort sweep of which each rank of a communicator holds a shard. All ranks make each call together.
///
/// In a step each pulls from its own chunks as a lone sweep does. Then each posts those of its chunks that
/// have just gained to the owners of their neighbours, in rounds of bounded size.
class DistributedSweep final : public LayerSearch {
 public:
  /// What a member sends in a round, and may receive from each other one in turn.
  static constexpr std::size_t kRoundBytes = std::size_t{8} << 20;
  /// A posted chunk follows a label of this many words, which keeps it aligned for the kernels.
  static constexpr std::size_t kLabelWords = 2;

  /// From the stage's goal. With an axis it makes only moves along that, for slides.
  DistributedSweep(const Stage& stage, bool want_twins, std::optional<Axis> axis, Communicator& communicator);

  /// As CohortSweep's, for all ranks together.
  std::optional<std::uint64_t> advance(const Limits& limits) override;
  bool merge(const DistributedSweep& other, const Limits& limits);
  /// How many boards all ranks have reached, of those that the goal tells apart.
  [[nodiscard]] std::uint64_t boards() { return communicator_.sum(own().reached_count()) / copies_; }

  [[nodiscard]] bool can_save() const override { return true; }
  void save(RecordWriter& writer) const override;
  void restore(Checkpoint& checkpoint, const Limits& limits) override;

  [[nodiscard]] const ChunkSpace& space() const { return *space_; }
  [[nodiscard]] const CohortSweep& own() const { return *sweep_; }
  [[nodiscard]] CohortSweep& own() { return *sweep_; }

 private:
  struct Parcel;
  void list_parcels(std::size_t& next, std::vector<Parcel>& parcels) const;
  void post(std::vector<Parcel>& parcels);
  void absorb(Communicator::Bytes message);
  [[nodiscard]] std::size_t parcel_words() const { return kLabelWords + space().words(); }

  Communicator& communicator_;
  std::uint64_t copies_;
  std::optional<ChunkSpace> space_;
  std::optional<CohortSweep> sweep_;
  std::vector<std::uint32_t> borders_;  ///< own strips with a move to another rank's
  HugeBuffer<Word> outbox_;
  HugeBuffer<Word> inbox_;
};

}  // namespace taquin
