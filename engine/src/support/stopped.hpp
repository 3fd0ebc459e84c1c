#pragma once

#include "taquin/errors.hpp"
#include "taquin/limits.hpp"

namespace taquin {

/// Abandons work that is of no use unfinished, such as a table. Public functions turn it into a value.
class Stopped : public LimitError {
 public:
  explicit Stopped(Stop reason)
      : LimitError(reason == Stop::interrupted ? "interrupted" : "stopped by the time limit"),
        reason_(reason) {}

  [[nodiscard]] Stop reason() const { return reason_; }

 private:
  Stop reason_;
};

inline void throw_if_stopped(const Limits& limits) {
  if (const Stop reason = limits.stop(); reason != Stop::none) throw Stopped(reason);
}

}  // namespace taquin
