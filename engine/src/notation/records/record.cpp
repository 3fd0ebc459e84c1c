#include "notation/records/record.hpp"

#include <fmt/format.h>

namespace taquin {

void rethrow_at(const std::string& file, std::int64_t line) {
  try {
    throw;
  } catch (const LineError&) {
    throw;
  } catch (const PlacedAmbiguity&) {
    throw;
  } catch (const AmbiguityError& error) {
    throw PlacedAmbiguity(file, line, error.cause(), error.missing());
  } catch (const InputError& error) {
    throw LineError(file, line, error.what());
  } catch (const LimitError& error) {
    if (std::string_view(error.what()).starts_with(file + ':')) throw;
    throw LimitError(fmt::format("{}:{}: {}", file, line, error.what()));
  }
}

}  // namespace taquin
