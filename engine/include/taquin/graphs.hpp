#pragma once

#include <filesystem>
#include <memory>
#include <optional>
#include <vector>

#include "taquin/shape.hpp"

// Graphs in bulk. One at a time they are made by `Shape::graph` and `Shape::parse`.
namespace taquin {

class LineReader;

/// Reads a graph6 line for each graph, as nauty's geng writes them, in constant memory.
class GraphReader {
 public:
  /// "-" is standard input.
  explicit GraphReader(const std::filesystem::path& path);
  GraphReader(GraphReader&&) noexcept;
  GraphReader& operator=(GraphReader&&) noexcept;
  ~GraphReader();

  /// An error names the file, the line and the cause. A file with no graph is one too.
  std::optional<Shape> next();

 private:
  std::unique_ptr<LineReader> lines_;
  bool has_any_ = false;
};

/// One of each kind of connected graph on so many cells. Throws LimitError past 7.
[[nodiscard]] std::vector<Shape> connected_graphs(int cells);

}  // namespace taquin
