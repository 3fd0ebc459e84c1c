#pragma once

#include <filesystem>
#include <string>
#include <string_view>

#include "taquin/shape.hpp"

namespace taquin {

/// Reads Brendan McKay's graph6 format. Throws as `Shape::graph` does.
[[nodiscard]] Shape parse_graph6(std::string_view text);

/// The graph of a file with an edge a line, as NetworkX's write_edgelist and write_weighted_edgelist give it.
[[nodiscard]] Shape read_edge_list(const std::filesystem::path& path);

/// What stands for a shape in the name of a file: a box's name, and for others nothing that a shell or a file
/// system minds.
[[nodiscard]] std::string file_name_of(const Shape& shape);

}  // namespace taquin
