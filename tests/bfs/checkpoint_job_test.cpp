#include <fmt/format.h>

#include "common/testing.hpp"
#include "support/io/checksum.hpp"
#include "taquin/census.hpp"
#include "taquin/front_end/files.hpp"

namespace taquin::testing {
namespace {

/// Saves a census, puts `added` into its manifest before `place` as a later version might, and resumes it.
Census resume_with(std::string_view place, std::string_view added) {
  const Scratch folder;
  const Board start = Board::blank_last({2, 3});
  const Checkpointing checkpoint{folder.path()};
  static_cast<void>(take_census(start, {.max_depth = 5, .checkpoint = checkpoint}));
  std::string text = read_text(folder.path() / "checkpoint.json");
  const std::size_t first = text.find("\"job\"");
  text = "{" + text.substr(first, text.rfind('}') + 1 - first);
  text.insert(text.find(place), added);
  folder.write("checkpoint.json", fmt::format(R"({{"checksum":"{:016x}",{})",
                                              hash_bytes(std::as_bytes(std::span(text))), text.substr(1)));
  return take_census(start, {.checkpoint = checkpoint});
}

TEST(Checkpoint, NamesAnUnknownFieldOfItsJob) {
  EXPECT_TRUE(fails_with<FileError>("unknown field 'obstacles'",
                                    [] { return resume_with("\"search\"", "\"obstacles\":[4],"); }));
}

TEST(Checkpoint, PassesOverOtherUnknownFields) {
  EXPECT_EQ(resume_with("\"parts\"", "\"note\":1,").layers.size(), 22U);
}

}  // namespace
}  // namespace taquin::testing
