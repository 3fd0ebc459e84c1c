#pragma once

#include <string>

#include "taquin/shape.hpp"

namespace taquin {

/// What the titles and comments of a file say that the blank is, as in "(0 = blank)".
class Legend {
 public:
  /// Takes any legend out of the text of a line, since its marks would be taken for cells.
  void cut_from(std::string& text, const std::string& file, int line);
  /// Throws LineError if the latest has called one of the shape's tiles the blank.
  void require_fits(const Shape& shape) const;

 private:
  int blank_ = 0;
  std::string file_;
  int line_ = 0;
};

}  // namespace taquin
