#pragma once

#include <filesystem>

#include "taquin/shape.hpp"

namespace taquin {

/// The graph of a file with an edge a line, as NetworkX's write_edgelist and write_weighted_edgelist give it.
[[nodiscard]] Shape read_edge_list(const std::filesystem::path& path);

}  // namespace taquin
