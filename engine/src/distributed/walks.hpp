#pragma once

#include "support/io/record_file.hpp"
#include "taquin/board.hpp"
#include "taquin/communicator.hpp"

// Lists of moves, for a checkpoint and for other ranks: a line for each, in the letters of the blank's moves.
namespace taquin {

void put_walks(RecordWriter& writer, std::uint64_t key, std::span<const Moves> walks);
[[nodiscard]] std::vector<Moves> read_walks(RecordReader& reader, const RecordEntry& entry);
/// Those of all ranks, in their order.
[[nodiscard]] std::vector<Moves> gather_walks(Communicator& communicator, std::span<const Moves> walks);

}  // namespace taquin
