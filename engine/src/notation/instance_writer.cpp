#include <fmt/format.h>

#include "taquin/front_end/report.hpp"
#include "taquin/instances.hpp"
#include "taquin/notation.hpp"

namespace taquin {

void write_instances(const std::filesystem::path& path, std::span<const Instance> instances) {
  for (const Instance& instance : instances) instance.require_goal();
  Report file({path, format_of_file(path) == Format::json ? Format::json : Format::csv},
              "id,shape,goal,board,known_length");
  for (const auto& [id, board, goal, known_length, kept] : instances)
    file.row({id, board.shape().name(), goal->name, format_board(board), known_length});
  file.finish();
}

std::string file_header(const Shape& shape, std::string_view goal_name) {
  return fmt::format("# shape: {}\n# goal: {}\n", shape.name(), goal_name);
}

}  // namespace taquin
