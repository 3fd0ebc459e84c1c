#pragma once

#include <cstdint>
#include <filesystem>
#include <string_view>

#include "support/io/file.hpp"

// What the process reads and writes, by device and inode, so that no name or redirection hides a clash.
// Nothing is noted before `protect_inputs`.
namespace taquin {

enum class FileUse : std::uint8_t { input, named_output, standard_output };

/// Throws InputError if one use of the file would destroy what another needs.
void note_use(const File& file, FileUse use);
/// Throws InputError if the input is a pipe that carries what an output file begins with.
void note_read(const File& file, std::string_view bytes);
/// For an output that is finished, and may now be read.
void forget_use(const File& file);
/// For a file that may be opened only after results have been written.
void note_later_input(const std::filesystem::path& path);
/// Whether some input is a pipe, whose writer could be reading any file.
[[nodiscard]] bool has_piped_input();

}  // namespace taquin
