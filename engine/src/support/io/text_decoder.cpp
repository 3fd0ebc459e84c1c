#include "support/io/text_decoder.hpp"

#include <unicode/ucnv.h>
#include <unicode/ucsdet.h>
#include <unicode/unistr.h>

#include <span>

#include "taquin/errors.hpp"

namespace taquin {
namespace {

void require_icu_success(UErrorCode status) {
  if (status == U_MEMORY_ALLOCATION_ERROR) throw std::bad_alloc();
  if (U_FAILURE(status)) throw InputError(std::string("cannot decode the text: ") + u_errorName(status));
}

void refuse_archives(std::string_view head) {
  if (head.starts_with("PK\3\4") || head.starts_with("\xD0\xCF\x11\xE0"))
    throw InputError("this is a workbook or an archive, not text: save it as CSV");
  if (head.starts_with("\x1F\x8B")) throw InputError("this is compressed with gzip: unpack it first");
}

/// Of ICU's guesses at unmarked text only UTF-16 is taken. The others rest on prose, and go wrong on digits.
const char* encoding_of(std::string_view head) {
  constexpr int kMerelyPossible = 10;  // ICU's confidence where it has no evidence
  const std::string start(head.substr(0, 256));
  const auto size = static_cast<std::int32_t>(start.size());
  UErrorCode status = U_ZERO_ERROR;
  if (const char* marked = ucnv_detectUnicodeSignature(start.data(), size, nullptr, &status)) return marked;
  const icu::LocalUCharsetDetectorPointer detector(ucsdet_open(&status));
  require_icu_success(status);
  ucsdet_setText(detector.getAlias(), start.data(), size, &status);
  std::int32_t count = 0;
  const UCharsetMatch** matches = ucsdet_detectAll(detector.getAlias(), &count, &status);
  for (const UCharsetMatch* match : std::span(matches, count)) {
    const char* name = ucsdet_getName(match, &status);
    if (std::string_view(name).starts_with("UTF-16") &&
        ucsdet_getConfidence(match, &status) > kMerelyPossible)
      return name;
  }
  return "UTF-8";
}

void append_converted(UConverter* converter, std::string_view block, std::string& text) {
  UErrorCode status = U_ZERO_ERROR;
  // No byte gives more than two units, and a split character may be left from the last block.
  std::u16string units(2 * block.size() + 4, 0);
  char16_t* end = units.data();
  const char* source = block.data();
  ucnv_toUnicode(converter, &end, end + units.size(), &source, source + block.size(), nullptr, false,
                 &status);
  require_icu_success(status);
  icu::UnicodeString(false, units.data(), static_cast<std::int32_t>(end - units.data())).toUTF8String(text);
}

}  // namespace

void TextDecoder::decode(std::string_view block, std::string& text) {
  constexpr std::size_t kLongestMark = 4;
  const bool is_last = block.empty();
  const bool is_first = !converter_;
  UErrorCode status = U_ZERO_ERROR;
  if (is_first) {
    block = head_ += block;
    if (head_.size() < kLongestMark && !is_last) return;
    refuse_archives(head_);
    converter_ = {ucnv_open(encoding_of(head_), &status), ucnv_close};
    require_icu_success(status);
  }
  if (ucnv_getType(converter_.get()) == UCNV_UTF8) {
    text += block;  // as it is, so that a title or an id in a code page keeps its bytes
  } else {
    append_converted(converter_.get(), block, text);
  }
  if (is_last && ucnv_toUCountPending(converter_.get(), &status) > 0)
    throw InputError("the file ends in the middle of a character");
  // Further on, one may be inside a field of CSV.
  if (is_first && text.find('\0') < text.find_first_of("\r\n")) throw InputError(std::string(kZeroBytes));
}

}  // namespace taquin
