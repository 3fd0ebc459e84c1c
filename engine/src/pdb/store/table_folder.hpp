#pragma once

#include <cstdint>
#include <filesystem>
#include <string>
#include <vector>

#include "support/io/file.hpp"
#include "taquin/limits.hpp"

namespace taquin {

inline constexpr std::string_view kTableExtension = ".tqdb";

/// Where the files of tables lie. Those that a user asked for are kept in the folder itself. Those that
/// searches saved unasked are in its subfolder `auto`, where the least recently used make room for new ones.
class TableFolder {
 public:
  static constexpr std::uint64_t kMostUnaskedBytes = 12'000'000'000;

  explicit TableFolder(std::filesystem::path path, std::uint64_t most_unasked_bytes = kMostUnaskedBytes)
      : path_(std::move(path)), most_unasked_bytes_(most_unasked_bytes) {}

  [[nodiscard]] const std::filesystem::path& path() const { return path_; }
  /// Of both kinds, sorted.
  [[nodiscard]] std::vector<std::filesystem::path> files() const;
  [[nodiscard]] bool holds(const std::filesystem::path& file) const;

  [[nodiscard]] bool has(const std::string& name) const;
  [[nodiscard]] std::filesystem::path kept_file(const std::string& name) const;
  /// The kept one if it exists, and else the unasked one.
  [[nodiscard]] std::filesystem::path file(const std::string& name) const;

  /// Turns an unasked file, if there is one, into a kept one.
  void keep(const std::string& name) const;
  void note_use(const std::string& name) const;
  /// Removes unasked files until so many more bytes fit. If they never would, it removes none and returns
  /// false. Throws FileError.
  bool make_room(std::uint64_t bytes) const;  // NOLINT(modernize-use-nodiscard)
  /// Returns once no other process has a turn, and keeps it until `turn` is closed. Throws Stopped.
  void wait_for_turn(std::optional<File>& turn, const Limits& limits) const;

 private:
  [[nodiscard]] std::filesystem::path unasked_folder() const { return path_ / "auto"; }
  [[nodiscard]] std::filesystem::path unasked_file(const std::string& name) const;

  std::filesystem::path path_;
  std::uint64_t most_unasked_bytes_;
};

}  // namespace taquin
