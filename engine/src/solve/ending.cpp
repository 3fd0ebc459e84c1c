#include "solve/ending.hpp"

namespace taquin {

Ending ending_of(const std::exception_ptr& failure) {
  try {
    std::rethrow_exception(failure);
  } catch (const Stopped& stopped) {
    if (stopped.reason() == Stop::memory) return {Status::memory, stopped.what()};
    return {stopped.reason() == Stop::interrupted ? Status::interrupted : Status::timeout, ""};
  } catch (const MemoryError& error) {
    return {Status::memory, error.what()};
  } catch (const LimitError& error) {
    return {Status::too_large, error.what()};
  } catch (const UnsupportedError& error) {
    return {Status::unsupported, error.what()};
  } catch (const WrongSolution& error) {
    return {Status::unsolved, error.what()};
  } catch (const std::bad_alloc&) {
    return {Status::memory, "there is no more memory to be had"};
  }
}

std::exception_ptr limit_met_by(const std::function<void()>& work) {
  try {
    work();
    return nullptr;
  } catch (...) {
    const Status status = ending_of(std::current_exception()).status;
    if (status != Status::timeout && status != Status::memory && status != Status::too_large) throw;
    return std::current_exception();
  }
}

void try_within(SearchContext& search, double seconds, const std::function<void()>& part) {
  search.notes().early_end.clear();
  if (const auto limit = limit_met_by([&] { search.run_within(seconds, part); }))
    search.notes().early_end = ending_of(limit).reason;
}

}  // namespace taquin
