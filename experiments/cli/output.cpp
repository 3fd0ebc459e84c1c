#include "cli/output.hpp"

#include <fcntl.h>

#include <utility>

#include "cli/console.hpp"

namespace taquin::cli {
namespace {

namespace fs = std::filesystem;

bool is_absent(const fs::path& path) {
  std::error_code ignored;
  return fs::symlink_status(path, ignored).type() == fs::file_type::not_found;
}

}  // namespace

Output::Output(const std::optional<fs::path>& path, std::uint64_t kept)
    : created_(path && names_file(path) && is_absent(*path) ? path : std::nullopt),
      file_(path && names_file(path) ? File(*path, O_WRONLY | O_CREAT | O_APPEND) : File::standard_output()),
      holds_old_content_(names_file(path)),
      kept_(kept) {}

Output::~Output() {
  std::error_code ignored;
  if (created_) fs::remove(*created_, ignored);
}

void Output::write(std::string_view text) {
  constexpr std::size_t kBufferBytes = std::size_t{1} << 16;
  buffer_ += text;
  if (buffer_.size() >= kBufferBytes) flush();
}

void Output::flush() {
  if (buffer_.empty()) return;
  if (std::exchange(holds_old_content_, false)) file_.truncate(kept_);
  created_.reset();
  console::clear_progress();
  file_.write(std::exchange(buffer_, {}));
}

}  // namespace taquin::cli
