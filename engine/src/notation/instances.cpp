#include "taquin/instances.hpp"

#include <fmt/format.h>

#include "taquin/front_end/text.hpp"
#include "taquin/scramble.hpp"

namespace taquin {

Instance Instance::of(std::string id, Board board, const Goal& goal) {
  Instance instance{std::move(id), std::move(board), std::make_shared<const Goal>(goal)};
  instance.require_goal();
  return instance;
}

void Instance::require_goal() const {
  if (!goal || goal->board.shape() != board.shape())
    throw InputError(fmt::format("board {} has no goal of its shape", quote(id)));
  goal->require_suits(board);
}

std::vector<Instance> scramble(const Shape& shape, std::size_t count, std::uint64_t seed,
                               std::string_view goal, std::optional<std::uint64_t> walk) {
  const auto named = std::make_shared<const Goal>(goal, shape);
  std::vector<Instance> instances;
  scramble_each(*named, count, seed, walk, [&](std::uint64_t index, Board board) {
    instances.push_back({std::to_string(index + 1), std::move(board), named});
  });
  return instances;
}

}  // namespace taquin
