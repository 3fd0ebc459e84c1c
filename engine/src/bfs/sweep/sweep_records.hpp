#pragma once

#include "bfs/sweep/cohort_sweep.hpp"
#include "support/io/record_file.hpp"

// A sweep's part of a checkpoint: a record for each strip that has any board reached. Its key is the
// strip's, so any number of ranks can read what any other number wrote. docs/internals/formats.md
// has the format.
namespace taquin {

void write_records(const CohortSweep& sweep, RecordWriter& writer);

/// Takes the records of the sweep's own shard, and returns how many boards they hold.
std::uint64_t read_records(CohortSweep& sweep, RecordReader& reader);

}  // namespace taquin
