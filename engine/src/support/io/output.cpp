#include "taquin/report.hpp"

#include <fcntl.h>
#include <fmt/format.h>

#include <exception>
#include <utility>

#include "support/io/file.hpp"
#include "taquin/errors.hpp"

namespace taquin {
namespace {

namespace fs = std::filesystem;

bool is_absent(const fs::path& path) {
  std::error_code ignored;
  return fs::symlink_status(path, ignored).type() == fs::file_type::not_found;
}

File open_results(const std::optional<fs::path>& path, bool readable) {
  if (!path || !names_file(path)) return File::standard_output();
  // A pipe that we could read ourselves would neither wait for its reader nor miss it.
  std::error_code ignored;
  File file(*path, (readable && !fs::is_other(*path, ignored) ? O_RDWR : O_WRONLY) | O_CREAT | O_APPEND);
  // The lock's last holder may have removed the file since we opened it.
  if (file.is_regular() && (!file.try_lock() || is_absent(*path)))
    throw FileError(fmt::format("another command is writing {}", file.name()));
  return file;
}

}  // namespace

Output::Output(Destination destination, bool readable)
    : destination_(std::move(destination)),
      created_(destination_.path && names_file(destination_.path) && is_absent(*destination_.path)
                   ? destination_.path
                   : std::nullopt),
      file_(std::make_unique<File>(open_results(destination_.path, readable))),
      is_terminal_(file_->is_terminal()),
      holds_old_content_(names_file(destination_.path) && file_->is_regular()) {
  if (holds_old_content_ && file_->size() > 0) created_.reset();  // another process came in between
}

Output::~Output() {
  std::error_code ignored;
  if (created_) {
    fs::remove(*created_, ignored);
  } else if (holds_old_content_ && std::uncaught_exceptions() == 0 && destination_.on_warning) {
    destination_.on_warning(file_->name() + " was not written: what it holds is from before");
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
  if (!buffer_.empty()) finish();
}

void Output::finish() { put(std::exchange(buffer_, {})); }

void Output::put(std::string_view text) {
  if (std::exchange(holds_old_content_, false)) file_->truncate(kept_);
  created_.reset();
  if (destination_.before_write) destination_.before_write();
  file_->write(text);
}

}  // namespace taquin
