#include "support/io/line_reader.hpp"

#include <fmt/format.h>
#include <poll.h>

#include <algorithm>
#include <array>

#include "support/text/characters.hpp"
#include "taquin/errors.hpp"
#include "taquin/text.hpp"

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
  std::array<char, kBlock> block;
  while (file_ && buffer_.size() == kept) {
    const std::size_t count = file_->read_some(block);
    try {
      decoder_.decode({block.data(), count}, buffer_);
    } catch (const InputError& error) {
      throw LineError(name_, number_ + 1, error.what());
    }
    if (count == 0) file_.reset();
  }
  return buffer_.size() > kept;
}

bool LineReader::pauses_for(std::chrono::milliseconds time) const {
  if (!file_ || !is_drained()) return false;
  pollfd input{file_->descriptor(), POLLIN};
  return poll(&input, 1, static_cast<int>(time.count())) == 0;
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
  ++number_;
  // Not only on the first line, since files that were joined each bring their own mark.
  if (line.starts_with(kByteOrderMark)) line.remove_prefix(kByteOrderMark.size());
  return line;
}

std::string read_text(const std::filesystem::path& path) {
  LineReader lines(path);
  std::string text;
  while (const auto line = lines.next()) {
    (text += *line) += '\n';
    if (text.size() > kMaxTextBytes)
      throw LimitError(
          fmt::format("{} is longer than the limit of {} MiB", lines.name(), kMaxTextBytes >> 20));
  }
  return text;
}

}  // namespace taquin
