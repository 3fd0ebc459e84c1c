#include "taquin/notation.hpp"

namespace taquin {
namespace {

constexpr std::array kRemedies{"; the shape must be given", "; the columns must be given",
                               "; tiles' numbers need the notation 'numbers'", "; the goal must be given",
                               ""};

}  // namespace

AmbiguityError::AmbiguityError(std::string_view cause, Missing missing)
    : InputError(std::string(cause) + kRemedies[static_cast<std::size_t>(missing)]),
      cause_length_(cause.size()),
      missing_(missing) {}

}  // namespace taquin
