#pragma once

#include "taquin/front_end/benchmark_parts.hpp"

// A run as a row of a benchmark's file, and back.
namespace taquin {

/// Those of `solve`, and then the run's place and provenance.
[[nodiscard]] const std::string& bench_columns();
/// In the order of a file's `columns`. One that is not ours stays empty.
[[nodiscard]] std::vector<Field> run_row(const Benchmark& benchmark, const RunResult& result,
                                         const std::string& settings,
                                         const std::vector<std::string>& columns);

/// All but the run's place. Throws InputError.
[[nodiscard]] Outcome outcome_of(const CsvRow& row);

/// Whether a column that a user added holds anything. `bench` leaves those empty.
[[nodiscard]] bool has_notes(std::span<const std::string> columns, std::span<const std::string> fields);
/// Of a last row that has no line ending, as both a kill and an editor may leave it.
[[nodiscard]] bool may_be_cut_short(const CsvRow& row, const Benchmark& benchmark,
                                    const std::optional<Outcome>& outcome);

}  // namespace taquin
