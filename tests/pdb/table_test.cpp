#include <algorithm>
#include <fstream>
#include <map>
#include <numeric>
#include <utility>

#include "common/plain_search.hpp"
#include "common/testing.hpp"
#include "pdb/catalogue.hpp"
#include "pdb/kinds/pattern_steps.hpp"
#include "pdb/store/table_cache.hpp"
#include "pdb/store/table_file.hpp"
#include "taquin/scramble.hpp"

namespace taquin::testing {
namespace {

int look_up(const Table& table, const TableView& view, const Key& key) {
  std::map<Cell, int> numbers;
  for (std::size_t number = 0; number < view.tiles.size(); ++number) {
    numbers[view.table_cell[key.find(static_cast<char>(view.tiles[number]))]] = static_cast<int>(number);
  }
  CellSet cells = 0;
  Order order;
  for (const auto& [cell, number] : numbers) {
    cells |= only(cell);
    order.push_back(number);
  }
  return table.value({cells, order}, view.table_cell[key.find('\0')]);
}

TEST(PatternSteps, LeadWhereRankingTheTilesAfreshDoes) {
  Random random(3);
  for (const auto& [name, size] : std::map<std::string, std::size_t>{
           {"3x4", 9}, {"4x5", 4}, {"2x2x3", 6}, {"4x4:walls=5", 5}, {"4x4:torus", 3}}) {
    const Shape shape = Shape::parse(name);
    const Topology topology(shape);
    const PatternIndex index(shape, static_cast<int>(size));
    std::vector<std::uint8_t> cells(shape.cells());
    std::iota(cells.begin(), cells.end(), 0);
    std::map<std::pair<Cell, Cell>, std::size_t> links;
    for (const Cell cell : cells) {
      for (const Cell other : CellsOf(topology.neighbours(cell)))
        links.emplace(std::pair(cell, other), links.size());
    }
    for (const TableKind kind : {TableKind::zero_aware, TableKind::additive}) {
      const PatternSteps& steps = index.steps(kind);
      const std::vector<std::uint16_t> edges = steps.edges_under(cells);
      for (int count = 0; count < 3000; ++count) {
        std::vector<std::uint8_t> places = cells;
        random.shuffle(std::span(places));
        const std::span own = std::span(places).first(size);
        const Cell blank = places.back();
        const Cell from = topology.steps(blank)[random.below(topology.steps(blank).size())].cell;
        if (std::ranges::count(own, from) == 0) continue;
        const PatternEntry before = steps.entry_of(index.state_of(own), blank);
        const PatternSteps::Step step =
            steps.read(steps.steps()[before.block * steps.edges() + edges[links.at({blank, from})]]);
        const OrderRank order = index.shifted(before.word, before.bit, PatternSteps::shift_of(step));
        *std::ranges::find(own, from) = blank;
        const PatternState after = index.state_of(own);
        ASSERT_EQ(PatternSteps::block_of(step), kind == TableKind::additive
                                                    ? rank_set(after.cells())
                                                    : index.cohorts().find(after.cells(), from))
            << name;
        ASSERT_TRUE(order.word == after.word() && std::cmp_equal(order.bit, after.bit())) << name;
      }
    }
  }
}

TEST(Table, ThatIsNotToBeSavedStillReplacesADamagedFile) {
  const Scratch folder;
  TableCache cache(folder.path());
  const TableKey key = view_of(Board::blank_last({3, 3}), 0b1111, TableKind::zero_aware).key;
  TableCache(folder.path()).get(key, {});
  std::filesystem::resize_file(cache.path_of(key), 10);
  cache.get(key, {}, TableCache::Use::unsaved);
  EXPECT_NO_THROW(cache.verify(cache.path_of(key), {}));
}

TEST(Table, ThatIsMappedOutlivesItsFile) {
  const Scratch folder;
  TableCache cache(folder.path());
  const TableKey key = view_of(Board::blank_last({3, 3}), 0b1111, TableKind::zero_aware).key;
  const auto table = cache.get(key, {}, TableCache::Use::mapped);
  std::filesystem::remove(cache.path_of(key));
  EXPECT_EQ(cache.get(key, {}, TableCache::Use::mapped), table);
}

TEST(Table, HasTheSameChecksumSavedOrNot) {
  const Scratch folder;
  TableCache cache(folder.path());
  const TableKey key = view_of(Board::blank_last({3, 3}), 0b1111, TableKind::zero_aware).key;
  const std::uint64_t unsaved = cache.get(key, {}, TableCache::Use::unsaved)->checksum;
  EXPECT_FALSE(cache.has_file(key));
  EXPECT_EQ(unsaved, cache.get(key, {})->checksum);
}

TEST(Table, HoldsThePlainSearchsValues) {
  const Scratch folder;
  Random random(8);
  for (const auto& [name, size] : std::vector<std::pair<const char*, int>>{
           {"3x3", 1}, {"3x3", 4}, {"2x4", 6}, {"2x3", 5}, {"2x2x2", 5}, {"3x4", 3}}) {
    const Board goal = random_arrangement(Shape::parse(name), random);
    const std::vector<Cell> homes = goal.cells_by_tile();
    const std::vector<Cell> cells(homes.begin() + 1, homes.begin() + 1 + size);
    CellSet set = 0;
    for (const Cell cell : cells) set |= only(cell);
    const Distances distances = plain_pattern_distances(goal, cells);
    const auto without_blank = [](Key key) { return key.replace(key.find('\0'), 1, "?"); };
    Distances least;
    for (const auto& [key, depth] : distances) {
      int& value = least.try_emplace(without_blank(key), depth).first->second;
      value = std::min(value, depth);
    }
    for (const TableKind kind : {TableKind::zero_aware, TableKind::additive}) {
      const TableView view = view_of(goal, set, kind);
      TableCache(folder.path()).get(view.key, {}, TableCache::Use::afresh);
      const auto table = TableCache(folder.path()).get(view.key, {.on_notice = [](auto& notice) {
                                                         ADD_FAILURE() << notice;
                                                       }});
      EXPECT_NO_THROW(check_invariants(*table, {}));
      for (const auto& [key, depth] : distances) {
        ASSERT_EQ(look_up(*table, view, key),
                  kind == TableKind::additive ? least.at(without_blank(key)) : depth)
            << name;
      }
    }
  }
}

TEST(Table, MirrorImagesAndTurnedShapesShareOne) {
  const auto pattern = [](const Board& goal, CellSet cells) {
    return view_of(goal, cells, TableKind::zero_aware).key;
  };
  EXPECT_EQ(pattern(Board::blank_first({3, 3}), 0b110), pattern(Board::blank_first({3, 3}), 0b1001000));
  EXPECT_EQ(pattern(Board::blank_first({3, 3}), 0b110), pattern(Board::blank_last({3, 3}), 0b11000000));
  EXPECT_EQ(pattern(Board::blank_first({2, 3}), 0b110), pattern(Board::blank_first({3, 2}), 0b10100));
}

TEST(Table, WrongValuesUnderARightChecksumAreFound) {
  const Scratch folder;
  for (const TableKind kind : {TableKind::zero_aware, TableKind::additive}) {
    TableCache cache(folder.path());
    const TableKey pattern = view_of(Board::blank_last({2, 3}), 0b111, kind).key;
    const auto index = cache.get(pattern, {})->index;
    EXPECT_NO_THROW(cache.verify(cache.path_of(pattern), {}));
    Table table = TableReader(cache.path_of(pattern)).read(index, {});
    for (std::uint8_t& byte : table.bytes.span().last(table.bytes.size() / 2)) byte ^= 0x55;
    EXPECT_THROW(check_invariants(table, {}), FileError);
    write_table(table, cache.path_of(pattern), {});
    EXPECT_TRUE(fails_with<FileError>("wrong values", [&] { cache.verify(cache.path_of(pattern), {}); }));
  }
}

TEST(Table, OfAnyVersionIsRefusedWithAByteChangedOrMissing) {
  const Scratch folder;
  const Board goal = Board::blank_last({2, 3});
  const Symmetry turn = Symmetry::longest_side_first(goal.shape());
  TableCache cache(folder.path());
  for (const TableView& view :
       {view_of(goal, 0b11, TableKind::zero_aware),
        view_of(Board::blank_last(Shape::parse("2x4:walls=0")), 0b11, TableKind::zero_aware),
        view_of(goal, turn, TableKind::exact), view_of(goal, turn, TableKind::merged)}) {
    cache.get(view.key, {}, TableCache::Use::required);
    EXPECT_NO_THROW(cache.verify(cache.path_of(view.key), {}));
    std::ifstream file(cache.path_of(view.key), std::ios::binary);
    const std::string good(std::istreambuf_iterator<char>(file), {});
    for (std::size_t at = 0; at < good.size(); at += at < 64 || at + 64 > good.size() ? 1 : 61) {
      std::string changed = good;
      changed[at] ^= 1;
      for (const std::string& bad : {changed, good.substr(0, at)})
        ASSERT_THROW(cache.verify(folder.write("bad", bad), {}), FileError) << view.key.name() << ' ' << at;
    }
  }
}

TEST(Table, ThatIsBorrowedStaysInMemoryOnlyIfItCannotBeSaved) {
  const Scratch folder;
  const TableKey key = view_of(Board::blank_last({3, 3}), 0b111, TableKind::zero_aware).key;
  TableCache saving(folder.path());
  TableCache homeless("");
  EXPECT_TRUE(std::ranges::equal(saving.get(key, {}, TableCache::Use::mapped)->bytes.span(),
                                 homeless.get(key, {}, TableCache::Use::mapped)->bytes.span()));
  EXPECT_TRUE(saving.has_file(key) && !saving.is_loaded(key));
  EXPECT_TRUE(homeless.is_loaded(key));
}

TEST(Partition, EveryOneCoversTheTilesOnceForEveryBlank) {
  for (const char* name : {"2x2", "2x7", "4x4", "5x5", "6x6", "2x18", "3x3x3", "2x3x4"}) {
    const Shape shape = Shape::parse(name);
    for (const std::string& partition_name : partition_names(shape)) {
      for (Cell blank = 0; blank < shape.cells(); ++blank) {
        for (const Partition& partition : find_partitions(partition_name, shape, blank)) {
          CellSet covered = only(blank);
          for (const CellSet cells : partition.patterns) {
            ASSERT_EQ(covered & cells, 0U) << name << " " << partition_name;
            covered |= cells;
          }
          ASSERT_EQ(covered, Topology(shape).all()) << name << " " << partition_name;
        }
      }
    }
  }
}

TEST(Partition, HalvesCutTheBoardAcross) {
  const std::vector<CellSet> patterns = find_partitions("halves", {2, 9}, 17).front().patterns;
  EXPECT_EQ(std::set(patterns.begin(), patterns.end()),
            (std::set<CellSet>{0b000001111'000001111, 0b011110000'111110000}));
  for (const Shape& shape : {Shape{4, 5}, Shape{1, 1}})
    EXPECT_TRUE(fails_with<LimitError>("no two connected halves",
                                       [&] { return find_partitions("halves", shape, 0); }));
}

TEST(Partition, NamesWhatIsWrongWithAPicture) {
  const auto rejects = [](const char* text, const char* words) {
    return fails_with(words, [&] { return parse_partitions(text, {2, 2}, "p"); });
  };
  EXPECT_TRUE(rejects("a a\nb b b", "p:2: a row of 2x2 has 2 cells"));
  EXPECT_TRUE(rejects("a a\nb b", "one '.'"));
  EXPECT_TRUE(rejects("a 1\nb .", "only letters"));
  EXPECT_TRUE(rejects("aa\nb.\nab", "the last has 2"));
}

}  // namespace
}  // namespace taquin::testing
