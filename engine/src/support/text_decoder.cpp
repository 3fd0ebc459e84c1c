#include "support/text_decoder.hpp"

#include <array>

#include "support/text.hpp"
#include "taquin/errors.hpp"

namespace taquin {
namespace {

using namespace std::string_view_literals;

struct Encoding {
  std::string_view mark;
  std::size_t unit_bytes;
  bool big_endian;
};

constexpr std::array<Encoding, 5> kMarkedEncodings{{{"\xFF\xFE\0\0"sv, 4, false},
                                                    {"\0\0\xFE\xFF"sv, 4, true},
                                                    {"\xFF\xFE", 2, false},
                                                    {"\xFE\xFF", 2, true},
                                                    {kByteOrderMark, 1, false}}};

void append_utf8(std::uint32_t code, std::string& text) {
  constexpr std::array<std::uint32_t, 4> kLeads{0, 0xC0, 0xE0, 0xF0};
  if (code > 0x10FFFF || (code >= 0xD800 && code < 0xE000)) code = 0xFFFD;
  const int tail = code < 0x80 ? 0 : code < 0x800 ? 1 : code < 0x10000 ? 2 : 3;
  text += static_cast<char>(kLeads[tail] | code >> 6 * tail);
  for (int rest = tail - 1; rest >= 0; --rest) text += static_cast<char>(0x80 | (code >> 6 * rest & 0x3F));
}

}  // namespace

void TextDecoder::detect_encoding() {
  if (pending_.starts_with("PK\3\4") || pending_.starts_with("\xD0\xCF\x11\xE0"))
    throw InputError("this is a workbook or an archive, not text: save it as CSV");
  if (pending_.starts_with("\x1F\x8B")) throw InputError("this is compressed with gzip: unpack it first");
  for (const Encoding& encoding : kMarkedEncodings) {
    if (!pending_.starts_with(encoding.mark)) continue;
    pending_.erase(0, encoding.mark.size());
    unit_bytes_ = encoding.unit_bytes;
    big_endian_ = encoding.big_endian;
    return;
  }
  // Unmarked UTF-16 that starts with ASCII has a zero in every other byte.
  const bool is_wide = pending_.size() >= 4 && (pending_[0] == 0) != (pending_[1] == 0) &&
                       (pending_[0] == 0) == (pending_[2] == 0) && (pending_[1] == 0) == (pending_[3] == 0);
  unit_bytes_ = is_wide ? 2 : 1;
  big_endian_ = is_wide && pending_[0] == 0;
}

std::uint32_t TextDecoder::unit_at(std::size_t offset) const {
  std::uint32_t unit = 0;
  for (std::size_t byte = 0; byte < unit_bytes_; ++byte)
    unit = unit << 8 |
           static_cast<unsigned char>(pending_[offset + (big_endian_ ? byte : unit_bytes_ - 1 - byte)]);
  return unit;
}

void TextDecoder::decode(std::string_view block, std::string& text) {
  const std::size_t old_size = text.size();
  pending_ += block;
  if (unit_bytes_ == 0 && pending_.size() < 4 && !block.empty()) return;
  if (unit_bytes_ == 0) detect_encoding();
  std::size_t used = 0;
  if (unit_bytes_ == 1) {
    text += pending_;
    used = pending_.size();
  }
  for (; used + unit_bytes_ <= pending_.size(); used += unit_bytes_) {
    std::uint32_t code = unit_at(used);
    if (unit_bytes_ == 2 && code >> 10 == 0xD800 >> 10) {
      if (used + 4 > pending_.size()) break;
      if (const std::uint32_t low = unit_at(used + 2); low >> 10 == 0xDC00 >> 10) {
        code = 0x10000 + ((code & 0x3FF) << 10 | (low & 0x3FF));
        used += 2;
      }
    }
    append_utf8(code, text);
  }
  pending_.erase(0, used);
  if (block.empty() && !pending_.empty()) throw InputError("the file ends in the middle of a character");
  if (text.find('\0', old_size) != std::string::npos)
    throw InputError("this is not text: it holds zero bytes");
}

}  // namespace taquin
