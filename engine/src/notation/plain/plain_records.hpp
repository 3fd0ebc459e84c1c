#pragma once

#include "notation/records/record.hpp"

namespace taquin {

/// Reads boards as people and programs print them, with titles, sizes and goals between them. It also reads
/// the titles and comments above CSV or JSON.
class PlainReader : public RecordSource {
 public:
  /// Takes the next line if it has no cells.
  virtual bool read_preamble_line() = 0;
  /// What those lines have said.
  [[nodiscard]] virtual FileSettings settings() const = 0;
};

[[nodiscard]] std::unique_ptr<PlainReader> plain_records(LineReader& lines, const ReadOptions& options);

}  // namespace taquin
