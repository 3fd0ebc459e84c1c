#pragma once

#include <gtest/gtest.h>
#include <unistd.h>

#include <filesystem>
#include <fstream>
#include <string>

#include "taquin/board.hpp"
#include "taquin/errors.hpp"

namespace taquin::testing {

/// Passes if `action` throws an `Expected` whose message holds `words`.
template <typename Expected = InputError, typename Action>
::testing::AssertionResult fails_with(std::string_view words, Action action) {
  try {
    static_cast<void>(action());
  } catch (const Expected& error) {
    if (std::string_view(error.what()).find(words) != std::string_view::npos)
      return ::testing::AssertionSuccess();
    return ::testing::AssertionFailure() << "the message is: " << error.what();
  }
  return ::testing::AssertionFailure() << "nothing was thrown";
}

/// A folder that lasts as long as this object.
class Scratch {
 public:
  Scratch() {
    std::string name = std::filesystem::temp_directory_path() / "taquin-XXXXXX";
    if (mkdtemp(name.data()) == nullptr) throw FileError("cannot make a scratch folder");
    path_ = name;
  }
  Scratch(const Scratch&) = delete;
  Scratch& operator=(const Scratch&) = delete;
  ~Scratch() { std::filesystem::remove_all(path_); }

  [[nodiscard]] const std::filesystem::path& path() const { return path_; }

  std::filesystem::path write(const std::string& name, std::string_view text) const {
    std::filesystem::create_directories((path_ / name).parent_path());
    std::ofstream(path_ / name, std::ios::binary) << text;
    return path_ / name;
  }

 private:
  std::filesystem::path path_;
};

inline Board after(Board board, const Moves& moves) {
  board.apply(moves);
  return board;
}

}  // namespace taquin::testing
