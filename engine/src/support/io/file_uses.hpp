#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <string_view>

#include "support/io/file.hpp"

// What the process reads and writes, by device and inode, so that no name or redirection hides a clash.
// Nothing is noted before `protect_inputs`.
namespace taquin {

enum class FileUse : std::uint8_t { input, named_output, standard_output };

/// Throws InputError if one use of the file would destroy what another needs.
void note_use(const File& file, FileUse use);
/// As `note_use`. If the file is a pipe, what it carries must be shown to `note_piped`.
[[nodiscard]] std::optional<PipeId> note_input(const File& file);
void note_piped(PipeId pipe, std::string_view bytes);
/// For an output that is finished, and may now be read.
void forget_use(const File& file);
/// For a file that may be opened only after results have been written.
void note_later_input(const std::filesystem::path& path);
/// Whether some input is a pipe, whose writer could be reading any file.
[[nodiscard]] bool has_piped_input();
/// Throws InputError if an output holds a line that a pipe has carried, and so seems to be its source.
void refuse_if_piped(const File& output);

}  // namespace taquin
