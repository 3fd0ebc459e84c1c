#pragma once

#include <span>
#include <vector>

#include "solve/training/self_play.hpp"

namespace taquin {

/// Moves the weights against a gradient, by RMSProp. Besides each weight, groups of them move together: a
/// term in all phases, and the triples that share a pair. So rare ones learn from their like.
class Optimiser {
 public:
  explicit Optimiser(Weights weights) : weights_(std::move(weights)) {}

  /// Takes the sum of the gradients, and clears them.
  void step(std::span<Gradient> gradients, float rate);
  [[nodiscard]] const Weights& weights() const { return weights_; }

 private:
  /// A running mean of the squared slopes of some parameters.
  struct Moments {
    /// Turns slopes into moves.
    void normalise(std::vector<float>& slopes);

    std::vector<float> means;
    float mass = 0;
  };
  /// For the weights of one phase, or what all phases share.
  struct Level {
    [[nodiscard]] std::vector<float> moves_for(std::vector<float> slopes);

    Moments of_terms;
    Moments of_pairs;
  };

  Weights weights_;
  std::array<Level, kPhases> levels_;
  Level shared_;
};

}  // namespace taquin
