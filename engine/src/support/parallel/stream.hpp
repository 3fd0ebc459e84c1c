#pragma once

#include <exception>
#include <memory>
#include <optional>
#include <vector>

#include "support/parallel/parallel.hpp"

namespace taquin {

/// Finished items wait for earlier ones, so many more are open than there are threads.
inline constexpr std::size_t kOpenPerThread = 16;

template <typename Item>
struct StreamOptions {
  std::optional<double> seconds_each;
  std::optional<Progress> progress;  ///< reported with the items that are done
  std::optional<std::size_t> most_open;
  /// Whether the item after this one may join its batch, as suits work that takes less than handing it over.
  std::function<bool(const Item&)> invites_next;
};

/// Calls `work(item, limits)` side by side on what `next` gives until it gives none, in constant memory, and
/// `take(item, result)` in their order, one call at a time. If `next` throws, the items before it are
/// finished first.
template <typename Item, typename Next, typename Work, typename Take>
void stream(const Next& next, const Work& work, const Take& take, const Limits& limits,
            StreamOptions<Item> options) {
  using Result = std::invoke_result_t<Work, const Item&, const Limits&>;
  constexpr std::size_t kLargestBatch = 512;
  std::exception_ptr failure;
  bool is_over = false;
  const auto read_batch = [&] {
    auto items = std::make_shared<std::vector<Item>>();
    try {
      while (!is_over && items->size() < kLargestBatch) {
        std::optional<Item> item = next();
        is_over = !item;
        if (!item) break;
        items->push_back(*std::move(item));
        if (!options.invites_next || !options.invites_next(items->back())) break;
      }
    } catch (...) {
      failure = std::current_exception();
      is_over = true;
    }
    return items;
  };
  const auto take_batch = [&](const std::vector<Item>& items, const std::vector<Result>& results) {
    for (std::size_t at = 0; at < items.size(); ++at) take(items[at], results[at]);
    if (!options.progress) return;
    options.progress->done += static_cast<double>(items.size());
    limits.report(*options.progress);
  };
  const auto next_task = [&]() -> OrderedTask {
    const auto items = read_batch();
    if (items->empty()) return nullptr;
    return [&, items](const Limits& shared) {
      auto results = std::make_shared<std::vector<Result>>();
      results->reserve(items->size());
      for (const Item& item : *items) results->push_back(work(item, shared.within(options.seconds_each)));
      return [&take_batch, items, results] { take_batch(*items, *results); };
    };
  };
  run_on_threads(limits, [&] {
    run_side_by_side(limits, options.most_open.value_or(kOpenPerThread * thread_count()), next_task);
  });
  if (failure) std::rethrow_exception(failure);
}

}  // namespace taquin
