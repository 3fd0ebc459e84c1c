#include <fmt/format.h>

#include <utility>

#include "notation/move_letters.hpp"
#include "support/io/line_reader.hpp"
#include "taquin/front_end/text.hpp"
#include "taquin/instances.hpp"
#include "taquin/notation.hpp"
#include "verify/certificate/certificate.hpp"
#include "verify/certificate/certificate_checker.hpp"
#include "verify/methods.hpp"

// A saved certificate starts with "# shape:" and "# goal:" lines, and has a loop a line.
namespace taquin {
namespace {

constexpr std::string_view kShapeKey = "# shape:";
constexpr std::string_view kGoalKey = "# goal:";
/// The last line of a certificate whose making was stopped.
constexpr std::string_view kUnfinishedMark = "# unfinished";

class CertificateReader {
 public:
  explicit CertificateReader(const std::filesystem::path& path) : lines_(path) {}

  /// The goal of the next certificate, or nothing at the end of the file.
  std::optional<Goal> next_certificate() {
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

  /// The next loop of the current certificate. Letters are spelt rightly but may be illegal.
  std::optional<Moves> next_loop() {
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

 private:
  [[noreturn]] void fail(std::string_view cause) const {
    throw InputError(fmt::format("{}: {}", lines_.place(), cause));
  }

  LineReader lines_;
  std::optional<std::string> next_shape_;  ///< from the line that ended the last certificate
  std::optional<Board> goal_;
};

}  // namespace

Evidence certify(const Trial& trial, const Rule& rule, const Limits& limits) {
  const Board& goal = trial.goal.board;
  const auto& write = trial.options.write_certificate;
  CertificateMaker maker(goal);
  if (write) write(file_header(goal.shape(), trial.goal.name));
  const auto next_loop = [&] {
    auto loop = maker.next();
    if (loop && write) write(format_moves(*loop, goal) + "\n");
    return loop;
  };
  Evidence evidence = check_certificate(goal, rule, next_loop, limits);
  if (write && evidence.stop != Stop::none) write(fmt::format("{}\n", kUnfinishedMark));
  return evidence;
}

std::vector<Finding> check_certificates(const std::filesystem::path& path, const Limits& limits,
                                        const std::function<void(const Finding&)>& on_finding) {
  CertificateReader reader(path);
  std::vector<Finding> findings;
  while (const auto goal = reader.next_certificate()) {
    const Stopwatch stopwatch;
    const Rule rule = Rule::of(goal->board.shape());
    Evidence evidence = check_certificate(goal->board, rule, [&] { return reader.next_loop(); }, limits);
    findings.push_back({std::move(evidence), *goal, Method::certificate, rule.text(), stopwatch.seconds()});
    if (on_finding) on_finding(findings.back());
    if (findings.back().stop != Stop::none) break;
  }
  if (findings.empty()) throw InputError(fmt::format("{} holds no certificate", printable(path.string())));
  return findings;
}

}  // namespace taquin
