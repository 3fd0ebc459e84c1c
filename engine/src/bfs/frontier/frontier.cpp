#include "bfs/frontier/frontier.hpp"

#include <atomic>
#include <deque>
#include <mutex>

#include "bfs/frontier/mirror_classes.hpp"
#include "bfs/frontier/scatter.hpp"
#include "bfs/frontier/state_table.hpp"
#include "board/goal_boards.hpp"
#include "support/hot_call.hpp"
#include "support/memory/memory.hpp"
#include "support/parallel/parallel.hpp"

// A layer is stored by the blank's cell, and within that in buckets by hash. The next layer is made one
// cell at a time: threads scatter the children with that blank into buckets, then each bucket is rid of
// repeats and of earlier boards in a table small enough for the cache.
namespace taquin {
namespace {

/// The blank goes from `source` to `end`, by one move over and over.
struct Slide {
  Cell source;
  Cell end;
  const std::uint8_t* next;  ///< by cell: where that move leads
};

template <std::size_t kWords>
class PackedFrontier final : public Frontier {
 public:
  PackedFrontier(const Goal& goal, FrontierOptions options)
      : goal_(goal),
        shape_(goal.shape()),
        options_(options),
        packing_(shape_),
        classes_(goal.board, !options.keep_paths && goal.is_plain()),
        bucket_bits_(shape_.cells() <= 10 ? 1 : 8),
        targets_(shape_.moves().size()),
        slides_into_(shape_.cells()) {
    for (Cell source = 0; source < shape_.cells(); ++source) {
      for (const Move move : shape_.moves()) {
        auto& next = targets_[static_cast<std::size_t>(move)];
        next[source] = shape_.neighbour(source, move).value_or(source);
        for (auto end = shape_.neighbour(source, move); end; end = shape_.neighbour(*end, move)) {
          slides_into_[classes_.lowest(*end)].push_back({source, *end, next.data()});
          if (!rules_of(options.metric).joins_slides) break;
        }
      }
    }
    std::vector<std::vector<State>> starts(shape_.cells());
    const auto add = [&](const Pattern& pattern) {
      starts[std::ranges::find(pattern, kBlank) - pattern.begin()].push_back(packing_.pack(pattern));
    };
    options.start != nullptr ? add(pattern_of(*options.start, goal)) : for_each_meeting_pattern(goal, add);
    for (Layer& layer = layers_.emplace_back(); const std::vector<State>& states : starts) {
      HugeBuffer<State> memory(states.size());
      std::ranges::copy(states, memory.data());
      layer.push_back(shelf_of(std::move(memory)));
    }
  }

  std::uint64_t advance(const Limits& limits, bool only_count) override {
    Layer next(shape_.cells());
    Scatter<State> scatter;
    std::uint64_t boards = 0;
    for (Cell cell = 0; cell < shape_.cells(); ++cell) {
      boards += fill_shelf(cell, only_count ? nullptr : &next[cell], scatter, limits);
      if (!options_.keep_paths && layers_.size() == 2) layers_.front()[cell] = {};
    }
    if (!options_.keep_paths && layers_.size() == 2) layers_.pop_front();
    layers_.push_back(std::move(next));
    ++depth_;
    return boards;
  }

  [[nodiscard]] int depth() const override { return depth_; }
  [[nodiscard]] std::uint64_t generated() const override { return generated_; }
  [[nodiscard]] std::uint64_t stored_in_layer() const override {
    std::uint64_t total = 0;
    for (const Shelf& shelf : layers_.back()) total += shelf.size;
    return total;
  }

  void for_each_expanded(const std::function<void(const Board&)>& visit) const override {
    for (const Shelf& shelf : layers_.end()[-2]) {
      for_ranges(shelf.size, 1024, [&](std::size_t begin, std::size_t end) {
        for (const State& state : shelf.memory.span().subspan(begin, end - begin)) {
          for (const State& member : classes_.members(state)) visit(unpack(member));
        }
      });
    }
  }

  void save(RecordWriter& writer) const override {
    for (std::size_t age = 0; age < layers_.size(); ++age) {
      for_ranges(shape_.cells() * buckets(), 16, [&](std::size_t begin, std::size_t end) {
        for (std::size_t at = begin; at < end; ++at) {
          const States states = layers_[layers_.size() - 1 - age][at / buckets()].bucket(at % buckets());
          if (!states.empty())
            writer.put(key_of(age, at / buckets()) + at % buckets(), std::as_bytes(states));
        }
      });
    }
  }

  void restore(RecordReader& reader, int depth, const Limits& limits) override {
    depth_ = depth;
    layers_.clear();
    for (const std::size_t age : {1, 0}) {
      Layer& layer = layers_.emplace_back(shape_.cells());
      for (Cell cell = 0; cell < shape_.cells(); ++cell) {
        const auto from = [&](std::uint64_t key) {
          return std::ranges::lower_bound(reader.index(), key, {}, &RecordEntry::key);
        };
        layer[cell] = read_shelf(reader, {from(key_of(age, cell)), from(key_of(age, cell + 1))}, limits);
      }
    }
  }

  [[nodiscard]] std::optional<Board> meet(const Frontier& other, const Limits& limits) const override {
    const Layer& theirs = dynamic_cast<const PackedFrontier&>(other).layers_.back();
    std::optional<State> lowest;  // the same one whatever the threads do
    std::mutex mutex;
    for (Cell cell = 0; cell < shape_.cells(); ++cell) {
      if (theirs[cell].size == 0 || layers_.back()[cell].size == 0) continue;
      for_buckets(0, buckets(), theirs[cell].size, limits, [&](std::size_t bucket, Table& table) {
        table.reset(theirs[cell].buckets[bucket].size());
        for (const State& state : theirs[cell].buckets[bucket]) table.insert(state);
        for (const State& state : layers_.back()[cell].buckets[bucket]) {
          if (table.find(state).state.is_zero()) continue;
          const std::scoped_lock lock(mutex);
          lowest = std::min(state, lowest.value_or(state));
        }
      });
    }
    return lowest ? std::optional(unpack(*lowest)) : std::nullopt;
  }

  [[nodiscard]] Moves way_back(Board board) const override {
    Moves moves;
    for (int layer = depth_ - 1; layer >= 0; --layer) {
      moves.push_back(*std::ranges::find_if(shape_.moves(), [&](Move move) {
        Board next = board;
        if (!next.try_move(move)) return false;
        const State state = packing_.pack(pattern_of(next, goal_));
        const States bucket = layers_[layer][next.blank()].bucket(bucket_of(state));
        return std::ranges::find(bucket, state) != bucket.end();
      }));
      board.try_move(moves.back());
    }
    return moves;
  }

 private:
  using State = Packed<kWords>;
  using States = std::span<const State>;
  struct Entry {
    State state;
  };
  using Table = StateTable<Entry>;

  /// The boards of one layer that have their blank in one cell.
  struct Shelf {
    HugeBuffer<State> memory;
    std::vector<States> buckets;
    std::size_t size = 0;

    [[nodiscard]] States bucket(std::size_t index) const {
      return buckets.empty() ? States() : buckets[index];
    }
  };
  using Layer = std::vector<Shelf>;

  /// Below this many states, threads and checks of memory cost more than the work.
  static constexpr std::size_t kFewStates = 1 << 14;

  [[nodiscard]] std::size_t buckets() const { return std::size_t{1} << bucket_bits_; }
  [[nodiscard]] std::size_t bucket_of(const State& state) const {
    return state.hash() >> (64 - bucket_bits_);
  }

  static std::uint64_t key_of(std::uint64_t age, std::uint64_t cell) { return age << 48 | cell << 32; }

  Shelf read_shelf(RecordReader& reader, std::span<const RecordEntry> records, const Limits& limits) const {
    std::size_t bytes = 0;
    for (const RecordEntry& record : records) bytes += record.size;
    if (bytes % sizeof(State) != 0) reader.reject("a record does not fit the shape");
    require_memory(static_cast<double>(bytes), "the checkpoint", limits);
    HugeBuffer<State> memory(bytes / sizeof(State));
    for (auto rest = std::as_writable_bytes(memory.span()); const RecordEntry& record : records) {
      reader.read(record, rest.first(record.size));
      rest = rest.subspan(record.size);
    }
    return shelf_of(std::move(memory));  // the format promises no order, so that the hash may change
  }

  [[nodiscard]] Board unpack(const State& state) const { return board_of(packing_.unpack(state), goal_); }

  [[nodiscard]] Shelf shelf_of(HugeBuffer<State> memory) const {
    const std::span<State> states = memory.span();
    if (states.empty()) return {};
    Shelf shelf{std::move(memory), std::vector<States>(buckets()), states.size()};
    const auto bucket = [&](const State& state) { return bucket_of(state); };
    if (!std::ranges::is_sorted(states, {}, bucket)) std::ranges::sort(states, {}, bucket);
    for (std::size_t index = 0; index < buckets(); ++index)
      shelf.buckets[index] = std::ranges::equal_range(states, index, {}, bucket);
    return shelf;
  }

  template <typename Body>
  void for_buckets(std::size_t first, std::size_t count, std::size_t states, const Limits& limits,
                   Body body) const {
    std::atomic<std::size_t> next = 0;
    for_ranges(states < kFewStates ? 1 : thread_count(), 1, [&](std::size_t, std::size_t) {
      Table table(limits, bucket_bits_);
      for (std::size_t index = next++; index < count; index = next++) {
        throw_if_stopped(limits);
        body(first + index, table);
      }
    });
  }

  /// Children wait in the scatter with all their repeats. Where that would add much to the stored
  /// boards, they are made several times over, and each pass keeps a share of the buckets.
  [[nodiscard]] std::size_t passes_for(std::size_t children, bool storing, const Limits& limits) const {
    constexpr std::size_t kNegligibleBytes = std::size_t{16} << 20;
    if (children * sizeof(State) <= kNegligibleBytes) return 1;
    const std::size_t allowed = std::min<std::size_t>(stored_in_layer() * (storing ? 6 : 3) / 10,
                                                      available_memory(limits) / 3 / sizeof(State));
    return std::min(std::bit_ceil(children / (allowed + 1) + 1), std::min<std::size_t>(buckets(), 16));
  }

  std::uint64_t fill_shelf(Cell cell, Shelf* shelf, Scatter<State>& scatter, const Limits& limits) {
    std::size_t children = 0;
    for (const Slide& slide : slides_into_[cell]) children += layers_.back()[slide.source].size;
    if (children == 0) return 0;
    generated_ += children;
    if (shelf != nullptr) *shelf = {HugeBuffer<State>(children), std::vector<States>(buckets())};

    const std::size_t share = buckets() / passes_for(children, shelf != nullptr, limits);
    const std::size_t slices = children < kFewStates ? 1 : 4 * thread_count();
    std::atomic<std::uint64_t> boards = 0;
    std::atomic<std::size_t> stored = 0;
    for (std::size_t first = 0; first < buckets(); first += share) {
      scatter.reset(slices, share, children * share / buckets(), limits);
      for_ranges(slices, 1, [&](std::size_t slice, std::size_t) {
        for (const Slide& slide : slides_into_[cell]) {
          const Shelf& source = layers_.back()[slide.source];
          const std::size_t end = source.size * (slice + 1) / slices;
          for (std::size_t begin = source.size * slice / slices; begin < end; begin += kFewStates) {
            throw_if_stopped(limits);
            const States parents(&source.memory[begin], std::min(end - begin, kFewStates));
            hot_call<&PackedFrontier::scatter_children>(*this, parents, slide, first, share,
                                                        scatter.slice(slice));
          }
        }
      });
      for_buckets(first, share, children, limits, [&](std::size_t bucket, Table& table) {
        const std::vector<State> fresh = hot_call<&PackedFrontier::fresh_states>(
            *this, scatter.bucket(bucket - first), cell, bucket, table);
        boards += classes_.boards(fresh, cell);
        if (shelf == nullptr || fresh.empty()) return;
        const std::size_t start = stored.fetch_add(fresh.size());
        if (shelf->memory.has_huge_pages()) require_room(start, fresh.size(), limits);
        std::ranges::copy(fresh, &shelf->memory[start]);
        shelf->buckets[bucket] = {&shelf->memory[start], fresh.size()};
      });
    }
    if (shelf != nullptr) shelf->size = stored;
    return boards;
  }

  /// A shelf takes up memory as it fills, a huge page at a time, so each new page is checked.
  static void require_room(std::size_t start, std::size_t count, const Limits& limits) {
    constexpr std::size_t kPage = std::size_t{2} << 20;
    const std::size_t pages =
        ((start + count) * sizeof(State) + kPage - 1) / kPage - (start * sizeof(State) + kPage - 1) / kPage;
    if (pages > 0) require_memory(static_cast<double>((pages + 1) * kPage), "the search's next step", limits);
  }

  void scatter_children(States parents, Slide slide, std::size_t first, std::size_t share,
                        typename Scatter<State>::Slice& slice) const {
    // Children are made a few at a time and then filed, so that neither loop has a branch to guess.
    std::array<State, 64> children;
    std::array<std::size_t, 64> places{};
    while (!parents.empty()) {
      const States batch = parents.first(std::min(parents.size(), children.size()));
      parents = parents.subspan(batch.size());
      std::size_t count = 0;
      for (State state : batch) {
        for (Cell blank = slide.source; blank != slide.end; blank = slide.next[blank])
          state = packing_.slid(state, slide.next[blank], blank);
        state = classes_.representative(state, slide.end);
        const std::size_t place = bucket_of(state) - first;
        children[count] = state;
        places[count] = place;
        count += place < share ? 1 : 0;
      }
      for (std::size_t at = 0; at < count; ++at) slice.add(places[at], children[at]);
    }
  }

  /// A board's neighbours lie in its own layer and the two beside it, so two layers are all it takes.
  std::vector<State> fresh_states(const std::vector<States>& pieces, Cell cell, std::size_t bucket,
                                  Table& table) const {
    std::size_t count = 0;
    for (const States piece : pieces) count += piece.size();
    if (count == 0) return {};
    const std::array known{layers_.back()[cell].bucket(bucket),
                           layers_.size() > 1 ? layers_.end()[-2][cell].bucket(bucket) : States()};
    table.reset(count + known[0].size() + known[1].size());

    std::vector<State> fresh(count + 1);
    std::size_t size = 0;
    const auto insert_all = [&](States states, std::size_t keep) {
      constexpr std::size_t kAhead = 12;
      for (std::size_t at = 0; at < states.size(); ++at) {
        if (at + kAhead < states.size()) table.prefetch(states[at + kAhead]);
        const std::size_t before = table.size();
        table.insert(states[at]);
        fresh[size] = states[at];
        size += (table.size() - before) & keep;
      }
    };
    for (const States states : known) insert_all(states, 0);
    for (const States piece : pieces) insert_all(piece, 1);
    fresh.resize(size);
    return fresh;
  }

  Goal goal_;
  Shape shape_;
  FrontierOptions options_;
  Packing<kWords> packing_;
  MirrorClasses<kWords> classes_;
  int bucket_bits_;
  std::vector<std::array<std::uint8_t, Packing<kWords>::kMaxCells>> targets_;  ///< by move and cell
  std::vector<std::vector<Slide>> slides_into_;  ///< by the blank's cell in the child's representative
  std::deque<Layer> layers_;
  int depth_ = 0;
  std::uint64_t generated_ = 1;
};

}  // namespace

std::unique_ptr<Frontier> make_frontier(const Goal& goal, FrontierOptions options) {
  return with_packed_width(goal.shape(), [&](auto words) -> std::unique_ptr<Frontier> {
    return std::make_unique<PackedFrontier<words()>>(goal, options);
  });
}

void require_room_for_starts(const Goal& goal, const Limits& limits) {
  constexpr double kBytesEach = 150;
  if (!goal.is_plain())
    require_memory(kBytesEach * count_meeting_patterns(goal), "listing the boards that meet the goal",
                   limits);
}

}  // namespace taquin
