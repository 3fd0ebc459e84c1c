#include <fmt/format.h>

#include "notation/plain/plain_records.hpp"
#include "support/text/characters.hpp"

namespace taquin {

std::unique_ptr<RecordSource> open_records(LineReader& lines, const ReadOptions& options) {
  auto plain = plain_records(lines, options);
  try {
    do {
      if (lines.ahead().starts_with(kByteOrderMark)) lines.skip(kByteOrderMark.size());
      plain->line = lines.number() + 1;
      if (starts_json(lines)) return json_records(lines, options, plain->settings());
      if (const auto separator = starts_table(lines, options))
        return csv_records(lines, *separator, options, plain->settings());
    } while (plain->read_preamble_line());
    if (options.fields.empty() && options.keep.empty()) return plain;
    const auto board = options.fields.find(FieldRole::board);
    throw InputError(fmt::format("fields are asked for, but this is neither JSON nor CSV with a column {}",
                                 quote(board == options.fields.end() ? "board" : board->second)));
  } catch (const Error&) {
    rethrow_at(lines.name(), plain->line);
  }
}

}  // namespace taquin
