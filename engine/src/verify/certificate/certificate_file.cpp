#include "verify/certificate/certificate_file.hpp"

#include <fmt/format.h>

#include <utility>

#include "notation/move_letters.hpp"
#include "taquin/errors.hpp"
#include "taquin/front_end/text.hpp"
#include "taquin/notation.hpp"

namespace taquin {
namespace {

constexpr std::string_view kShapeKey = "# shape:";
constexpr std::string_view kGoalKey = "# goal:";

}  // namespace

void CertificateReader::fail(std::string_view cause) const {
  throw InputError(fmt::format("{}: {}", lines_.place(), cause));
}

std::optional<Goal> CertificateReader::next_certificate() {
  while (next_loop()) {
  }
  if (!next_shape_) return std::nullopt;
  const std::string shape_text = *std::exchange(next_shape_, std::nullopt);
  std::string_view line;
  while (line.empty()) line = trim(lines_.next().value_or("the end"));
  if (!line.starts_with(kGoalKey)) fail("a '# goal:' line must follow the shape");
  try {
    Goal goal(line.substr(kGoalKey.size()), Shape::of_name(shape_text));
    goal_ = goal.board;
    return goal;
  } catch (const InputError& error) {
    fail(error.what());
  }
}

std::optional<Moves> CertificateReader::next_loop() {
  while (!next_shape_) {
    const auto line = lines_.next();
    if (!line) break;
    const std::string_view text = trim(*line);
    if (text == kUnfinishedMark)
      throw FileError(lines_.place() + ": the certificate was stopped before its end");
    if (text.starts_with(kShapeKey)) next_shape_ = text.substr(kShapeKey.size());
    const std::string_view letters = trim(text.substr(0, text.find('#')));
    if (letters.empty()) continue;
    if (!goal_) fail("a certificate starts with a '# shape:' line");
    try {
      if (!goal_->shape().has_directions()) return parse_moves(letters, *goal_);
    } catch (const InputError& error) {
      fail(error.what());
    }
    Moves loop;
    for (const char letter : letters) {
      const auto move = move_of_letter(letter);
      if (!move) fail(fmt::format("a loop has only the letters U D L R F B, not {}", quote({&letter, 1})));
      loop.push_back(*move);
    }
    return loop;
  }
  return std::nullopt;
}

}  // namespace taquin
