#include "support/io/line_reader.hpp"

#include <fmt/format.h>
#include <poll.h>

#include <algorithm>
#include <array>

#include "support/text/characters.hpp"
#include "taquin/errors.hpp"
#include "taquin/front_end/text.hpp"

namespace taquin {
namespace {

constexpr std::size_t kTextBlock = std::size_t{1} << 16;

}  // namespace

bool LineReader::read_more() {
  if (!file_) return false;
  buffer_.erase(0, start_);
  start_ = 0;
  const std::size_t kept = buffer_.size();
  if (kept > kMaxTextBytes) {
    throw LimitError(fmt::format("{}:{}: the line is longer than the limit of {} MiB", name(), number_ + 1,
                                 kMaxTextBytes >> 20));
  }
  std::array<char, kTextBlock> block;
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

bool LineReader::is_drained() const {
  constexpr std::size_t kFewBytes = 8;
  return buffer_.size() - start_ <= kFewBytes && trim(std::string_view(buffer_).substr(start_)).empty();
}

bool LineReader::is_silent_for(std::chrono::milliseconds time) const {
  pollfd input{file_->descriptor(), POLLIN};
  return poll(&input, 1, static_cast<int>(time.count())) == 0;
}

bool LineReader::pauses_for(std::chrono::milliseconds time) const {
  return file_ && is_drained() && is_silent_for(time);
}

bool LineReader::is_all_here() {
  if (file_ && file_->is_regular()) return true;
  // Two reads take a short text and its end, and do not follow a writer that never stops.
  for (int reads = 0; reads < 2 && file_ && !is_silent_for(std::chrono::milliseconds(20)); ++reads)
    read_more();
  return !file_;
}

std::string_view LineReader::ahead(std::size_t bytes) {
  while (buffer_.size() - start_ < bytes && read_more()) {
  }
  return std::string_view(buffer_).substr(start_);
}

std::string_view LineReader::line_ahead(std::size_t offset) {
  std::size_t end = offset;
  std::string_view text;
  do {
    text = ahead(end + 1);
    if (end >= text.size()) return text.substr(offset);
    end = std::find_if(text.begin() + end, text.end(), [](char c) { return c == '\n' || c == '\r'; }) -
          text.begin();
  } while (end == text.size());
  if (text[end] == '\r') text = ahead(end + 2);
  return text.substr(offset, end - offset + (text.substr(end).starts_with("\r\n") ? 2 : 1));
}

void LineReader::skip(std::size_t bytes) {
  number_ += std::ranges::count(std::string_view(buffer_).substr(start_, bytes), '\n');
  start_ += bytes;
}

std::optional<std::string_view> LineReader::next_whole() {
  const std::string_view line = line_ahead();
  if (line.empty()) return std::nullopt;
  start_ += line.size();
  ++number_;
  return line;
}

std::optional<std::string_view> LineReader::next() {
  std::optional<std::string_view> line = next_whole();
  if (!line) return line;
  if (line->find('\0') != kNowhere) throw LineError(name_, number_, std::string(kZeroBytes));
  if (line->ends_with('\n')) line->remove_suffix(1);
  if (line->ends_with('\r')) line->remove_suffix(1);
  // Not only on the first line, since files that were joined each bring their own mark.
  if (line->starts_with(kByteOrderMark)) line->remove_prefix(kByteOrderMark.size());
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
