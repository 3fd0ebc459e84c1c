#include <algorithm>

#include "board/shape_text.hpp"
#include "verify/methods.hpp"

namespace taquin {
namespace {

constexpr int kLargestSide = 10;

std::vector<Shape> small_shapes() {
  std::vector<Shape> shapes;
  for (int rows = 1; rows * rows <= kQuickCells; ++rows) {
    for (int columns = std::max(rows, 2); rows * columns <= kQuickCells; ++columns)
      shapes.push_back({rows, columns});
  }
  for (int columns = 2; 2 * 2 * columns <= kQuickCells; ++columns) shapes.push_back({2, 2, columns});
  return shapes;
}

bool is_quick(Method method, const Shape& shape, const VerifyOptions& options) {
  constexpr int kQuickTransitivityCells = 27;
  constexpr double kQuickBoards = 1e6;
  if (method == Method::exhaustive) {
    return shape.cells() <= kQuickCells ||
           (!options.hypothesis && suits_frontier(shape) && count_solvable(shape) <= kQuickBoards);
  }
  if (options.hypothesis || !shape.is_box()) return method == Method::sampled;
  return method != Method::transitivity || (!shape.is_line() && shape.cells() <= kQuickTransitivityCells);
}

std::vector<Trial> trials_by(Method method, const Shape& shape, std::string_view goal,
                             const VerifyOptions& options) {
  const Goal named(goal, shape);
  std::vector<Trial> trials;
  const auto add = [&](Method chosen) {
    trials.push_back({named, options});
    trials.back().options.method = chosen;
    if (chosen != Method::exhaustive) trials.back().options.checkpoint.reset();
  };
  if (!named.is_plain()) {
    require_suits_set(options);
    add(Method::exhaustive);
    return trials;
  }
  for (const Method each : {Method::exhaustive, Method::certificate, Method::transitivity, Method::sampled}) {
    const bool is_open = method == Method::all || (method == Method::automatic && trials.empty());
    if (each == method || (is_open && is_quick(each, shape, options))) add(each);
  }
  return trials;
}

}  // namespace

void require_suits_set(const VerifyOptions& options) {
  const Method method = asked_method(options);
  if (options.hypothesis || options.checkpoint ||
      (method != Method::automatic && method != Method::exhaustive && method != Method::all))
    throw InputError(
        "a goal with free cells or alike tiles is verified exhaustively, with no hypothesis or checkpoint");
}

Method asked_method(const VerifyOptions& options) {
  Method method = options.method;
  if (method == Method::automatic && options.checkpoint) method = Method::exhaustive;
  if (method == Method::automatic && options.write_certificate) method = Method::certificate;
  if (options.write_certificate && method != Method::certificate)
    throw InputError("only the certificate method writes a certificate");
  if (options.checkpoint && method != Method::exhaustive && method != Method::all)
    throw InputError("only the exhaustive method saves a checkpoint");
  if (options.hypothesis && (method == Method::certificate || method == Method::transitivity)) {
    throw InputError(
        "certificates and transitivity prove the parity rule; a hypothesis takes the exhaustive or the "
        "sampled method");
  }
  return method;
}

std::vector<Trial> trials_of(const Shape& shape, std::string_view goal, const VerifyOptions& options) {
  return trials_by(asked_method(options), shape, goal, options);
}

std::vector<Trial> default_trials(std::string_view goal, const VerifyOptions& options) {
  const Method method = asked_method(options);
  std::vector<Trial> trials;
  const auto add = [&](const Shape& shape, Method chosen) {
    if (!Goal::if_fits(goal, shape)) return;
    for (Trial& trial : trials_by(chosen, shape, goal, options)) {
      if (is_quick(trial.options.method, shape, options)) trials.push_back(std::move(trial));
    }
  };
  for (const Shape& shape : small_shapes()) add(shape, method);
  for (const int dimensions : {2, 3}) {
    for (int side = 2; side <= kLargestSide; ++side) {
      const Shape shape(std::vector(dimensions, side));
      if (shape.cells() > kQuickCells) {
        add(shape, method);
      } else if (method == Method::automatic) {
        add(shape, Method::certificate);
      }
    }
  }
  return trials;
}

void separate_checkpoints(std::span<Trial> trials) {
  const auto searches =
      std::ranges::count_if(trials, [](const Trial& trial) { return trial.options.checkpoint.has_value(); });
  for (Trial& trial : trials) {
    std::optional<Checkpointing>& checkpoint = trial.options.checkpoint;
    if (!checkpoint) continue;
    const std::filesystem::path own = checkpoint->folder / file_name_of(trial.goal.board.shape());
    if (searches > 1 || has_checkpoint(own)) checkpoint->folder = own;
  }
}

}  // namespace taquin
