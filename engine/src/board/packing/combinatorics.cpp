#include "board/packing/combinatorics.hpp"

#include <boost/multiprecision/cpp_int.hpp>

#include <cmath>

namespace taquin {

double approximate_factorial(int n) { return std::round(std::tgamma(n + 1.0)); }

std::string factorial_digits(int n, const std::string& divisor) {
  boost::multiprecision::cpp_int product = 1;
  for (int factor = 2; factor <= n; ++factor) product *= factor;
  product /= boost::multiprecision::cpp_int(divisor);
  return product.str();
}

}  // namespace taquin
