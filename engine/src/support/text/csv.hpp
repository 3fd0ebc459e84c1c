#pragma once

#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

// RFC 4180, with a guard against spreadsheets: text that they would run as a formula gets a leading '.
// Text that a reader of lines would refuse or change is written as a shell would quote it: $'a\x00b'.
namespace taquin {

[[nodiscard]] std::string csv_field(std::string_view text);
/// The same, but all that is not printable is escaped.
[[nodiscard]] std::string csv_field_for_terminal(std::string_view text);

/// Undoes `printable`.
[[nodiscard]] std::string without_escapes(std::string_view text);

/// Whether `record` ends inside a quoted field, and so goes on in the next line.
[[nodiscard]] bool ends_in_quotes(std::string_view record, char delimiter);

/// Adds lines to `record` while it ends inside a quoted field. Returns false if they run out first.
[[nodiscard]] bool complete_record(std::string& record, char delimiter,
                                   const std::function<std::optional<std::string_view>()>& next_line);

/// The fields as they were before `csv_field`. Spaces at their ends count only inside quotes.
[[nodiscard]] std::vector<std::string> split_record(std::string_view record, char delimiter = ',');

}  // namespace taquin
