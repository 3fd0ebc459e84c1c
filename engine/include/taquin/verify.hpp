#pragma once

#include <array>
#include <cstdint>
#include <filesystem>
#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "taquin/census.hpp"
#include "taquin/goal.hpp"

// Evidence of which boards are solvable: for a shape's own Rule, or for a hypothesis.
//
//   const Finding finding = verify(Board::blank_last({2, 4}), {.hypothesis = "even(inversions)"});
namespace taquin {

class Expression;

/// A claim to be true of exactly the solvable boards.
class Hypothesis {
 public:
  /// It is called from many threads at once.
  using Predicate = std::function<bool(const Board& board, const Board& goal)>;

  // NOLINTBEGIN(google-explicit-constructor): options are written as {.hypothesis = "..."}
  /// In the language of docs/hypotheses.md. Throws InputError, with a caret under the fault.
  Hypothesis(std::string text);
  Hypothesis(const char* text) : Hypothesis(std::string(text)) {}
  // NOLINTEND(google-explicit-constructor)
  Hypothesis(std::string name, Predicate predicate);

  /// The expression, or the predicate's name.
  [[nodiscard]] const std::string& text() const { return text_; }
  /// Throws InputError if the shapes differ, and if an expression overflows or divides by zero.
  [[nodiscard]] bool accepts(const Board& board, const Board& goal, const Limits& limits = {}) const;
  /// "inversions = 3, row_distance = 1": the terms that an expression uses. Empty for a predicate.
  [[nodiscard]] std::string describe(const Board& board, const Board& goal) const;

 private:
  /// An exhaustive search judges many boards at once by it. Null for a predicate.
  friend const Expression* expression_of(const Hypothesis& hypothesis) {
    return hypothesis.expression_.get();
  }

  std::string text_;
  std::shared_ptr<const Expression> expression_;
  Predicate predicate_;
};

enum class Method : std::uint8_t {
  automatic,     ///< the first of these that is quick, or the one that a checkpoint or certificate needs
  exhaustive,    ///< searches from the goal, and compares the claim with every arrangement
  certificate,   ///< replays loops that generate every even permutation; only for the rule of a box
  transitivity,  ///< places any six tiles anywhere; likewise, and not on a line
  sampled,       ///< can support or refute, but never prove
  all,           ///< each that is quick; only for `trials_of` and `default_trials`
};
inline constexpr std::array<std::string_view, 6> kMethodNames{"auto",         "exhaustive", "certificate",
                                                              "transitivity", "sampled",    "all"};

struct VerifyOptions {
  std::optional<Hypothesis> hypothesis;  ///< the default is the shape's Rule
  Method method = Method::automatic;
  std::optional<std::uint64_t> samples;  ///< random boards; the default shrinks as the shape grows
  std::uint64_t seed = 1;
  /// For an exhaustive search, whatever its claim. It stays until `remove_checkpoint`.
  std::optional<Checkpointing> checkpoint;
  /// Gets the text of a certificate piece by piece, as `check_certificates` reads it.
  std::function<void(std::string_view text)> write_certificate;
};

enum class Verdict : std::uint8_t { proved, supported, refuted };
inline constexpr std::array<std::string_view, 3> kVerdictNames{"proved", "supported", "refuted"};

/// What one method found out about a claim on one shape.
struct Evidence {
  Stop stop = Stop::none;  ///< anything else means that there is no verdict
  Verdict verdict = Verdict::refuted;
  /// In decimal, since they soon pass 64 bits; empty where unknown.
  std::string arrangements;
  std::string reachable;
  /// The claim against the truth, where boards were counted.
  std::optional<std::uint64_t> wrongly_accepted;
  std::optional<std::uint64_t> wrongly_rejected;
  std::optional<std::uint64_t> rightly_accepted;
  std::optional<std::uint64_t> rightly_rejected;
  std::optional<Board> counterexample;  ///< a board that the claim judges wrongly
  std::string summary;                  ///< the grounds for the verdict, in a phrase
  /// Into how many sets of equal size the moves part the arrangements, in decimal; empty where unknown.
  std::string components;
};

/// Evidence, with what it is about.
struct Finding : Evidence {
  Goal goal;
  Method method;      ///< the one that was used
  std::string claim;  ///< the text of the hypothesis or rule
  double seconds = 0;
};

/// Throws InputError for options that do not suit the method, LimitError if the work cannot fit, and
/// FileError for a damaged checkpoint.
[[nodiscard]] Finding verify(const Goal& goal, const VerifyOptions& options = {}, const Limits& limits = {});

/// Verifies the shapes that `next` gives until it gives none, side by side and in constant memory, as suits
/// many small ones. `on_finding` is called in their order, one call at a time, and a finding with a `stop` is
/// the last. If `next` throws, the shapes before it are finished first.
void verify_each(const std::function<std::optional<Shape>()>& next,
                 const std::function<void(const Finding&)>& on_finding, std::string_view goal = "last",
                 const VerifyOptions& options = {}, const Limits& limits = {});

/// Replays the certificates of a file, until one is stopped by `limits`. Throws InputError if there is none
/// or one is misspelt, and FileError if one was left unfinished.
std::vector<Finding> check_certificates(const std::filesystem::path& path, const Limits& limits = {},
                                        const std::function<void(const Finding&)>& on_finding = {});

/// One method on one goal, for work that is planned before it is done.
struct Trial {
  Goal goal;
  VerifyOptions options;  ///< its method is neither `automatic` nor `all`
};

/// One trial, or several for Method::all. Throws InputError for options that do not suit the method.
[[nodiscard]] std::vector<Trial> trials_of(const Shape& shape, std::string_view goal = "last",
                                           const VerifyOptions& options = {});
/// Every shape of up to 12 cells, and squares and cubes up to side 10. A method keeps only the shapes
/// within its reach, and a goal only those that it fits.
[[nodiscard]] std::vector<Trial> default_trials(std::string_view goal = "last",
                                                const VerifyOptions& options = {});
/// Gives each of several searches a folder inside its checkpoint's, which it also finds when it runs alone.
void separate_checkpoints(std::span<Trial> trials);

/// Throws the LimitError that `run_trial` would throw before it starts.
void require_fits(const Trial& trial, const Limits& limits = {},
                  Communicator& communicator = Communicator::alone());
/// The ranks share an exhaustive search, and each gets the finding. By any other method each works alone.
[[nodiscard]] Finding run_trial(const Trial& trial, const Limits& limits = {},
                                Communicator& communicator = Communicator::alone());

}  // namespace taquin
