#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "support/io/line_reader.hpp"
#include "taquin/front_end/report.hpp"

// NOLINTBEGIN(readability-identifier-naming): json-c's names
struct json_object;
struct json_tokener;
// NOLINTEND(readability-identifier-naming)

// Users' JSON. json-c parses it, since it takes all that Python writes: NaN, Infinity and lone surrogates.
namespace taquin {

/// A view of part of an object that a JsonReader holds. The default is null.
class JsonValue {
 public:
  using Member = std::pair<std::string, JsonValue>;

  explicit JsonValue(json_object* value = nullptr) : value_(value) {}

  [[nodiscard]] bool is_object() const;
  [[nodiscard]] bool is_string() const;
  /// Of a list; else 0.
  [[nodiscard]] std::size_t size() const;
  /// Null if there is no such item.
  [[nodiscard]] JsonValue operator[](std::size_t index) const;
  [[nodiscard]] JsonValue operator[](const std::string& name) const;
  /// Of an object, or of a list, whose members have no names.
  [[nodiscard]] std::vector<Member> members() const;
  /// Unknown for null and NaN.
  [[nodiscard]] Field::Kind kind() const;
  /// A string itself, or else JSON; empty if it is unknown.
  [[nodiscard]] std::string_view text() const;
  /// As a row of results holds it, which in a list or an object goes for each value too. Throws InputError
  /// for a whole number that may have been cut to 64 bits.
  [[nodiscard]] Field field() const;

 private:
  json_object* value_;
};

/// Whether a JSON object, or a list of them, is next.
[[nodiscard]] bool starts_json(LineReader& lines);

/// Gives objects that follow each other or stand in a list, one at a time, so that the list may be of any
/// length.
class JsonReader {
 public:
  explicit JsonReader(LineReader& lines);

  /// Valid until the next call. Throws LineError and LimitError.
  std::optional<JsonValue> next();
  /// Where that starts.
  [[nodiscard]] std::int64_t line() const { return line_; }

 private:
  bool skip_to_object();
  [[noreturn]] void refuse(std::string_view cause);

  LineReader& lines_;
  std::unique_ptr<json_tokener, void (*)(json_tokener*)> tokener_;
  std::unique_ptr<json_object, int (*)(json_object*)> object_;
  std::int64_t line_ = 0;
  std::int64_t open_lists_ = 0;
};

}  // namespace taquin
