#include "support/line_reader.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "support/text.hpp"
#include "taquin/errors.hpp"

namespace taquin {

bool LineReader::read_more() {
  constexpr std::size_t kBlock = std::size_t{1} << 16;
  buffer_.erase(0, start_);
  start_ = 0;
  const std::size_t kept = buffer_.size();
  if (kept > kMaxTextBytes) {
    throw LimitError(fmt::format("{}:{}: the line is longer than the limit of {} MiB", name(), number_ + 1,
                                 kMaxTextBytes >> 20));
  }
  buffer_.resize(kept + kBlock);
  buffer_.resize(kept + file_.read_some(std::span(buffer_).subspan(kept)));
  return buffer_.size() > kept;
}

std::optional<std::string_view> LineReader::next() {
  if (start_ == buffer_.size() && !read_more()) return std::nullopt;
  if (after_carriage_return_ && buffer_[start_] == '\n') {
    ++start_;
    after_carriage_return_ = false;
    return next();
  }
  std::size_t length = 0;
  do {
    const std::string_view rest = std::string_view(buffer_).substr(start_ + length);
    length += std::ranges::find_if(rest, [](char c) { return c == '\n' || c == '\r'; }) - rest.begin();
  } while (start_ + length == buffer_.size() && read_more());

  std::string_view line = std::string_view(buffer_).substr(start_, length);
  after_carriage_return_ = buffer_[start_ + length] == '\r';
  start_ = std::min(start_ + length + 1, buffer_.size());
  if (++number_ == 1 && line.starts_with(kByteOrderMark)) line.remove_prefix(kByteOrderMark.size());
  return line;
}

}  // namespace taquin
