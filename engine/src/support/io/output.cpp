#include "taquin/front_end/report.hpp"

#include <fcntl.h>
#include <fmt/format.h>

#include <exception>
#include <utility>

#include "support/io/file_uses.hpp"
#include "taquin/errors.hpp"
#include "taquin/front_end/text.hpp"

namespace taquin {
namespace {

namespace fs = std::filesystem;

bool is_absent(const fs::path& path) {
  std::error_code ignored;
  return fs::symlink_status(path, ignored).type() == fs::file_type::not_found;
}

/// The shell has opened such a file, and has emptied it if that was wanted.
bool names_descriptor(const fs::path& path) {
  return path == "/dev/stderr" || path.parent_path() == "/dev/fd" || path.parent_path() == "/proc/self/fd";
}

File open_results(const std::optional<fs::path>& path, bool readable) {
  if (!path || !names_file(path)) {
    File file = File::standard_output();
    if (file.descriptor() >= 0) note_use(file, FileUse::standard_output);
    return file;
  }
  // A pipe that we could read ourselves would neither wait for its reader nor miss it.
  std::error_code ignored;
  File file(*path, (readable && !fs::is_other(*path, ignored) ? O_RDWR : O_WRONLY) | O_CREAT | O_APPEND);
  note_use(file, FileUse::named_output);
  // The lock's last holder may have removed the file since we opened it.
  if (file.is_regular() && (!file.try_lock() || is_absent(*path)))
    throw FileError(fmt::format("another command is writing {}", file.name()));
  return file;
}

/// As x.csv.1.part, with the lowest number that is free.
fs::path path_beside(const fs::path& file, std::string_view ending) {
  for (int number = 1;; ++number) {
    fs::path path = fmt::format("{}.{}.{}", fs::canonical(file).string(), number, ending);
    if (is_absent(path)) return path;
  }
}

}  // namespace

Output::Output(Destination destination, bool readable)
    : destination_(std::move(destination)),
      created_(destination_.path && names_file(destination_.path) && is_absent(*destination_.path)
                   ? destination_.path
                   : std::nullopt),
      file_(std::make_unique<File>(open_results(destination_.path, readable))),
      is_terminal_(file_->is_terminal()),
      holds_old_content_(names_file(destination_.path) && !names_descriptor(destination_.path.value_or("")) &&
                         file_->is_regular()) {
  if (holds_old_content_ && file_->size() > 0) created_.reset();  // another process came in between
}

Output::~Output() {
  try {
    if (draft_) finish();
  } catch (const std::exception& error) {
    warn(error.what());
  }
  std::error_code ignored;
  if (names_file(destination_.path)) forget_use(*file_);
  if (created_) {
    fs::remove(*created_, ignored);
  } else if (draft_) {
    warn(fmt::format("the job did not end, and a pipe may have been reading {}, so the results are in {}",
                     file_->name(), draft_->name()));
  } else if (holds_old_content_ && std::uncaught_exceptions() == 0) {
    warn(file_->name() + " was not written: what it holds is from before");
  }
}

void Output::write(std::string_view text) {
  if (text.size() >= kBufferBytes) {
    flush();
    put(text);
    return;
  }
  buffer_ += text;
  if (buffer_.size() >= kBufferBytes) flush();
}

void Output::flush() {
  if (!buffer_.empty()) put(std::exchange(buffer_, {}));
}

void Output::finish() {
  put(std::exchange(buffer_, {}));
  const bool is_cut_short =
      std::uncaught_exceptions() > 0 || (destination_.is_cut_short && destination_.is_cut_short());
  if (draft_ && !is_cut_short) replace_by_draft();
}

void Output::warn(const std::string& message) const {
  if (destination_.on_warning) destination_.on_warning(message);
}

void Output::put(std::string_view text) {
  if (stage_ == Stage::unwritten) begin();
  if (stage_ == Stage::refused) return;
  if (destination_.before_write) destination_.before_write();
  (draft_ ? draft_ : file_)->write(text);
}

void Output::begin() {
  stage_ = Stage::refused;  // if this throws, the writes that come while the error unwinds are dropped
  if (has_piped_input() && (holds_old_content_ || file_->has_content_ahead())) refuse_if_piped(*file_);
  if (holds_old_content_) drop_old_content();
  holds_old_content_ = false;
  created_.reset();
  stage_ = Stage::written;
}

void Output::drop_old_content() {
  if (!has_piped_input() || kept_ > 0 || file_->size() == 0) return file_->truncate(kept_);
  draft_path_ = path_beside(destination_.path.value_or(""), "part");
  draft_ = std::make_unique<File>(draft_path_, O_RDWR | O_CREAT | O_EXCL);
}

/// A copy, where a new name would lose the file's links, its owner and its lock.
void Output::replace_by_draft() {
  const fs::path backup = path_beside(destination_.path.value_or(""), "old");
  if (std::error_code error; !fs::copy_file(destination_.path.value_or(""), backup, error))
    throw FileError(fmt::format("cannot keep a copy of {}: {}", file_->name(), error.message()));
  file_->truncate();
  std::string block;
  for (std::uint64_t at = 0, size = draft_->size(); at < size; at += block.size()) {
    block.resize(std::min<std::uint64_t>(size - at, kBufferBytes));
    draft_->read_at(at, std::as_writable_bytes(std::span(block)));
    file_->write(block);
  }
  draft_.reset();
  fs::remove(draft_path_);
  warn(fmt::format("{} already existed and the input is a pipe, so its old content is kept in {}",
                   file_->name(), printable(backup.filename().string())));
}

}  // namespace taquin
