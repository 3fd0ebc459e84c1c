#include "taquin/picture.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "board/rule/disorder.hpp"
#include "notation/picture/cell_layout.hpp"
#include "taquin/notation.hpp"
#include "taquin/text.hpp"

namespace taquin {
namespace {

// In pixels.
constexpr double kTile = 40;
constexpr double kMargin = 14;
constexpr double kCaption = 22;

constexpr std::string_view kFrameColour = "#39404e";
constexpr std::string_view kTileColour = "#f6f1e7";
constexpr std::string_view kHomeColour = "#cfe8d5";
constexpr std::string_view kMovedColour = "#ffc861";

class Painter {
 public:
  Painter(const Shape& shape, const PictureOptions& options)
      : shape_(shape), options_(options), layout_(shape) {}

  [[nodiscard]] std::string steps(Board board, std::span<const Move> moves) const {
    constexpr double kPageWidth = 960;
    const double across = kTile * layout_.size.x + 2 * kMargin;
    const double down = kTile * layout_.size.y + 2 * kMargin + (moves.empty() ? 0 : kCaption);
    const std::size_t columns =
        std::clamp<std::size_t>(static_cast<std::size_t>(kPageWidth / across), 1, moves.size() + 1);
    std::string body;
    std::string caption = "start";
    Tile moved = kBlank;
    for (std::size_t step = 0; step <= moves.size(); ++step) {
      const std::size_t row = step / columns;
      body += fmt::format(R"svg(<g transform="translate({:.0f} {:.0f})">{})svg",
                          across * static_cast<double>(step % columns) + kMargin,
                          down * static_cast<double>(row) + kMargin, ground());
      for (Cell cell = 0; cell < shape_.cells(); ++cell)
        body +=
            tile(board[cell], cell, board[cell] == moved ? kMovedColour : colour_of(board[cell], cell), "");
      if (!moves.empty())
        body += fmt::format(R"(<text x="{:.0f}" y="{:.0f}" font-size="13">{}</text>)",
                            kTile * layout_.size.x / 2, kTile * layout_.size.y + kCaption, caption);
      body += "</g>\n";
      if (step == moves.size()) break;
      caption = fmt::format("{}. {}", step + 1, format_moves(moves.subspan(step, 1), board));
      const Cell to = board.blank();
      board.try_move(moves[step]);
      moved = board[to];
    }
    const std::size_t rows = moves.size() / columns + 1;
    return document(across * static_cast<double>(columns), down * static_cast<double>(rows), body);
  }

  /// It rests at both ends, and then starts again.
  [[nodiscard]] std::string animation(const Board& start, std::span<const Move> moves) const {
    constexpr double kSecondsPerMove = 0.35;
    constexpr double kRest = 4;  // in moves
    struct Track {
      std::string times;
      std::string places;
      std::string colours;
    };
    const double total = static_cast<double>(moves.size()) + 2 * kRest;
    std::vector<Track> tracks(shape_.cells());
    const auto mark = [&](Tile tile, double time, Cell cell) {
      Track& track = tracks[tile];
      const std::string_view gap = track.times.empty() ? "" : ";";
      track.times += fmt::format("{}{:.6g}", gap, time / total);
      track.places += fmt::format("{}{}", gap, place_of(cell));
      track.colours += fmt::format("{}{}", gap, colour_of(tile, cell));
    };
    Board board = start;
    for (Cell cell = 0; cell < shape_.cells(); ++cell) mark(board[cell], 0, cell);
    for (double time = kRest; const Move move : moves) {
      const Cell to = board.blank();
      board.try_move(move);
      mark(board[to], time, board.blank());
      mark(board[to], time++ + 0.8, to);
    }
    for (Cell cell = 0; cell < shape_.cells(); ++cell) mark(board[cell], total, cell);
    std::string body = fmt::format(R"svg(<g transform="translate({0} {0})">{1})svg", kMargin, ground());
    for (Cell cell = 0; cell < shape_.cells(); ++cell) {
      const Track& track = tracks[start[cell]];
      body += tile(
          start[cell], cell, colour_of(start[cell], cell),
          fmt::format(
              R"(<animateTransform attributeName="transform" type="translate" values="{1}" {0}/><animate attributeName="fill" values="{2}" {0}/>)",
              fmt::format(R"(keyTimes="{}" dur="{:.2f}s" repeatCount="indefinite")", track.times,
                          total * kSecondsPerMove),
              track.places, track.colours));
    }
    return document(kTile * layout_.size.x + 2 * kMargin, kTile * layout_.size.y + 2 * kMargin,
                    body + "</g>\n");
  }

 private:
  [[nodiscard]] std::string place_of(Cell cell) const {
    const auto [x, y] = layout_.centres[shape_.place(cell)];
    return fmt::format("{:.0f} {:.0f}", kTile * x, kTile * y);
  }
  [[nodiscard]] std::string_view colour_of(Tile tile, Cell cell) const {
    return options_.goal && (*options_.goal)[cell] == tile ? kHomeColour : kTileColour;
  }

  [[nodiscard]] std::string tile(Tile number, Cell cell, std::string_view colour,
                                 std::string_view motion) const {
    if (number == kBlank) return "";
    return fmt::format(
        R"svg(<g transform="translate({})" fill="{}">{}<rect x="-18" y="-18" width="36" height="36" rx="{}"/>)svg"
        R"(<text dy=".35em" fill="#1f2430">{}</text></g>)",
        place_of(cell), colour, motion, shape_.is_graph() ? 18 : 5, number);
  }

  /// What the tiles lie on: a graph's edges and cells, or a box's frames and walls. A torus has a dashed rim.
  [[nodiscard]] std::string ground() const {
    std::string text;
    for (Cell cell = 0; shape_.is_graph() && cell < shape_.cells(); ++cell) {
      for (Cell other = cell + 1; other < shape_.cells(); ++other) {
        if (shape_.distance(cell, other) == 1)
          text += fmt::format(R"(<path d="M{}L{}" stroke="{}" stroke-width="3"/>)", place_of(cell),
                              place_of(other), kFrameColour);
      }
      text += fmt::format(R"svg(<circle transform="translate({})" r="21" fill="{}"/>)svg", place_of(cell),
                          kFrameColour);
    }
    for (const auto [x, y] : layout_.slabs) {
      const auto frame = [&, left = x, top = y](double rim, std::string_view paint) {
        return fmt::format(R"(<rect x="{}" y="{}" width="{}" height="{}" rx="{}" {}/>)", kTile * left - rim,
                           kTile * top - rim, kTile * shape_.columns() + 2 * rim,
                           kTile * shape_.rows() + 2 * rim, 5 + rim, paint);
      };
      text += frame(3, fmt::format(R"(fill="{}")", kFrameColour));
      if (shape_.is_torus())
        text += frame(7, fmt::format(R"(fill="none" stroke="{}" stroke-width="2" stroke-dasharray="5 4")",
                                     kFrameColour));
    }
    for (const int wall : shape_.walls()) {
      text += fmt::format(
          R"svg(<path transform="translate({} {})" d="M-17-17h34v34h-34zM-17-6h34M-17 6h34M0-17v11M-8-6v12M8-6v12M0 6v11" )svg"
          R"(fill="#9c5b45" stroke="#e3cdbf" stroke-width="1.5"/>)",
          kTile * layout_.centres[wall].x, kTile * layout_.centres[wall].y);
    }
    return text;
  }

  [[nodiscard]] std::string document(double width, double height, std::string_view body) const {
    const std::size_t digits = std::to_string(shape_.cells() - 1).size();
    return fmt::format(
        R"(<svg xmlns="http://www.w3.org/2000/svg" width="{0:.0f}" height="{1:.0f}" viewBox="0 0 {0:.0f} {1:.0f}" role="img" )"
        R"(font-family="sans-serif" font-size="{2}" text-anchor="middle"><title>A sliding-tile board</title>)"
        R"(<rect width="{0:.0f}" height="{1:.0f}" rx="8" fill="#fff"/>)"
        "\n{3}</svg>\n",
        width, height, digits <= 2 ? 18 : 48 / digits, body);
  }

  const Shape& shape_;
  const PictureOptions& options_;
  CellLayout layout_;
};

}  // namespace

std::string draw_svg(const Board& board, std::span<const Move> moves, const PictureOptions& options) {
  constexpr double kMostCells = 200'000;
  constexpr std::size_t kMostAnimated = 10'000;
  const auto places = static_cast<std::size_t>(board.shape().places());
  if (options.goal) require_same_shape(board, *options.goal);
  if (options.animate && std::max(places, moves.size()) > kMostAnimated)
    throw LimitError(
        fmt::format("an animation has at most {0} cells and {0} moves", format_count(kMostAnimated)));
  if (!options.animate && static_cast<double>(places) * static_cast<double>(moves.size() + 1) > kMostCells)
    throw LimitError(fmt::format("a picture has at most {} cells in all its steps; an animation takes more",
                                 format_count(kMostCells)));
  Board(board).apply(moves);
  const Painter painter(board.shape(), options);
  return options.animate ? painter.animation(board, moves) : painter.steps(board, moves);
}

}  // namespace taquin
