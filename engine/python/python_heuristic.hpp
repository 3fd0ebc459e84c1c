#pragma once

#include <cmath>

#include "arrays.hpp"
#include "taquin/heuristic.hpp"

namespace taquin::python {

/// A function that takes the bytes of some boards' places and their shape, and gives an array of estimates.
struct Estimator {
  py::object function;
  std::size_t batch;
  bool is_admissible;
};

class PythonHeuristic final : public Heuristic {
 public:
  PythonHeuristic(const Estimator& estimator, Board goal, Call& call)
      : estimator_(estimator), goal_(std::move(goal)), call_(call) {}

  [[nodiscard]] bool is_admissible() const override { return estimator_.is_admissible; }
  [[nodiscard]] std::size_t batch_size() const override { return estimator_.batch; }

  [[nodiscard]] int estimate(Tiles tiles) const override {
    int estimate = 0;
    estimate_all({&tiles, 1}, {&estimate, 1});
    return estimate;
  }

  void estimate_all(std::span<const Tiles> boards, std::span<int> estimates) const override {
    std::vector<float> scores(boards.size());
    score_all(boards, scores);
    std::ranges::transform(scores, estimates.begin(),
                           [](float score) { return static_cast<int>(std::lrint(score)); });
  }

  void score_all(std::span<const Tiles> boards, std::span<float> scores) const override {
    const Shape& shape = goal_.shape();
    const std::size_t width = shape.places();
    for (std::size_t first = 0; first < boards.size(); first += batch_size()) {
      const std::size_t count = std::min(batch_size(), boards.size() - first);
      std::vector<int> places(count * width, Shape::kWall);
      for (Cell cell = 0; cell < shape.cells(); ++cell) {
        for (std::size_t at = 0, place = shape.place(cell); at < count; ++at)
          places[at * width + place] = goal_.face(boards[first + at][cell]);
      }
      call_.on_caller([&] {
        const py::bytearray bytes(reinterpret_cast<const char*>(places.data()), places.size() * sizeof(int));
        const py::object given = estimator_.function(bytes, shape.name());
        std::ranges::copy(AnswerArray<float>(given, count).span(), &scores[first]);
      });
    }
  }

 private:
  const Estimator& estimator_;
  Board goal_;
  Call& call_;
};

}  // namespace taquin::python
