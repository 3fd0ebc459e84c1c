#include "radius/standing.hpp"

#include "distributed/walks.hpp"

// The format is in docs/internals/formats.md.

namespace taquin {
namespace {

/// The numbers of the manifest.
enum RadiusFigure : std::uint8_t {
  kLower,
  kUpper,
  kListedBeyond,
  kKeptBeyond,
  kHasPass,
  kPassBound,
  kPassDepth,
  kPassNext,
  kPassAccounted,
  kCosets,
  kTail,
  kSolved,
  kReplayed,
  kRadiusFigures
};

}  // namespace

void Standing::save(Checkpoint& checkpoint, const Findings& findings, bool leads) const {
  const Pass open = pass.value_or(Pass{});
  const auto figure = [](std::int64_t value) { return static_cast<std::uint64_t>(value); };
  // A bound may be -1, so each is saved with 1 added.
  checkpoint.save({figure(findings.lower()), figure(upper), figure(listed_beyond + 1LL),
                   figure(findings.wanted_bound() + 1LL), figure(pass ? 1 : 0), figure(open.bound + 1),
                   figure(open.depth), open.next, open.accounted, counts.cosets, counts.tail, counts.solved,
                   counts.replayed},
                  [&](RecordWriter& writer) {
                    if (!leads) return;
                    std::vector<Moves> solutions;
                    for (FarBoard& far : findings.boards_beyond(findings.kept_bound()))
                      solutions.push_back(std::move(far.solution));
                    put_walks(writer, 0, solutions);
                  });
}

void Standing::load(Checkpoint& checkpoint, Findings& findings) {
  const std::vector<std::uint64_t> figures = checkpoint.layers();
  if (figures.empty()) return;
  checkpoint.load(
      [&](RecordReader& reader) {
        if (figures.size() < kRadiusFigures) reader.reject("is not of a radius");
        for (const RecordEntry& entry : reader.index()) {
          for (const Moves& solution : read_walks(reader, entry)) findings.add(solution);
        }
        return 0;
      },
      std::nullopt);
  const auto bound = [&](RadiusFigure which) { return static_cast<int>(figures[which] - 1); };
  findings.prove_at_least(static_cast<int>(figures[kLower]));
  upper = static_cast<int>(figures[kUpper]);
  // The options that saved it may have wanted fewer boards.
  listed_beyond = std::max(bound(kListedBeyond), bound(kKeptBeyond));
  if (figures[kHasPass] != 0) {
    pass = {std::max(bound(kPassBound), bound(kKeptBeyond)), static_cast<int>(figures[kPassDepth]),
            figures[kPassNext], figures[kPassAccounted]};
  }
  counts = {figures[kCosets], figures[kTail], figures[kSolved], figures[kReplayed]};
}

}  // namespace taquin
