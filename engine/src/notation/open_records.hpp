#pragma once

#include "notation/records/record.hpp"

namespace taquin {

/// Chooses the format by the first line that is no comment or title. Both arguments must outlive the reader.
[[nodiscard]] std::unique_ptr<RecordSource> open_records(LineReader& lines, const ReadOptions& options);

}  // namespace taquin
