#include "taquin/picture.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "notation/picture/cell_layout.hpp"
#include "notation/picture/motion.hpp"
#include "taquin/front_end/text.hpp"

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
  Painter(const Board& start, const PictureOptions& options)
      : start_(start), shape_(start.shape()), options_(options), layout_(shape_) {}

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
      for (Cell cell = 0; cell < shape_.cells(); ++cell) {
        if (board[cell] != kBlank)
          body += placed(face(board[cell]), cell,
                         board[cell] == moved ? kMovedColour : colour_of(board[cell], cell));
      }
      if (!moves.empty())
        body += fmt::format(R"(<text x="{:.0f}" y="{:.0f}" font-size="13">{}</text>)",
                            kTile * layout_.size.x / 2, kTile * layout_.size.y + kCaption, caption);
      body += "</g>\n";
      if (step == moves.size()) break;
      caption =
          fmt::format("{}. {}", step + 1, format_moves(moves.subspan(step, 1), board, options_.notation));
      const Cell to = board.blank();
      board.try_move(moves[step]);
      moved = board[to];
    }
    const std::size_t rows = moves.size() / columns + 1;
    return document(across * static_cast<double>(columns), down * static_cast<double>(rows), body);
  }

  [[nodiscard]] std::string animation(std::span<const Move> moves) const {
    const Motion motion(layout_, start_, moves);
    std::string body = fmt::format(R"svg(<g transform="translate({0} {0})">{1})svg", kMargin, ground());
    // It is the same in every picture, so several on one page may share its id.
    if (shape_.is_torus())
      body += fmt::format(
          R"(<clipPath id="taquin-cell"><rect x="{0}" y="{0}" width="{1}" height="{1}"/></clipPath>)",
          -kTile / 2, kTile);
    for (const Tile number : start_.tiles()) {
      if (number != kBlank) body += moving_tile(number, motion.poses[number], motion.seconds);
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
    return options_.goal && options_.goal->wanted_in(cell) == options_.goal->kind_of(tile) ? kHomeColour
                                                                                           : kTileColour;
  }

  [[nodiscard]] std::string face(Tile number) const {
    return fmt::format(
        R"(<rect x="-18" y="-18" width="36" height="36" rx="{}"/><text dy=".35em" fill="#1f2430">{}</text>)",
        shape_.is_graph() ? 18 : 5, format_face(start_.face(number)));
  }
  [[nodiscard]] std::string placed(std::string_view content, Cell cell, std::string_view colour) const {
    return fmt::format(R"svg(<g transform="translate({})" fill="{}">{}</g>)svg", place_of(cell), colour,
                       content);
  }

  [[nodiscard]] std::string moving_tile(Tile number, std::span<const TilePose> poses, double seconds) const {
    constexpr std::string_view kTranslation =
        R"(animateTransform attributeName="transform" type="translate")";
    const auto listed = [&](const auto& text_of) {
      std::string list;
      for (const TilePose& pose : poses) list += (list.empty() ? "" : ";") + text_of(pose);
      return list;
    };
    const std::string times = listed([](const TilePose& pose) { return fmt::format("{:.6g}", pose.time); });
    const auto animate = [&](std::string_view head, const auto& value_of) {
      return fmt::format(R"(<{} values="{}" keyTimes="{}" dur="{:.2f}s" repeatCount="indefinite"/>)", head,
                         listed(value_of), times, seconds);
    };
    std::string changes = animate(kTranslation, [&](const TilePose& pose) { return place_of(pose.cell); }) +
                          animate(R"(animate attributeName="fill")", [&](const TilePose& pose) {
                            return std::string(colour_of(number, pose.cell));
                          });
    if (std::ranges::any_of(poses, [](const TilePose& pose) { return pose.scale < 1; })) {
      changes += animate(R"(animateTransform attributeName="transform" type="scale" additive="sum")",
                         [](const TilePose& pose) { return fmt::to_string(pose.scale); });
    }
    std::string content = face(number);
    if (shape_.is_torus()) {
      const auto shift_of = [](const TilePose& pose) {
        return fmt::format("{} {}", kTile * pose.shift.x, kTile * pose.shift.y);
      };
      content = fmt::format(R"svg(<g clip-path="url(#taquin-cell)"><g>{}{}</g></g>)svg",
                            animate(kTranslation, shift_of), content);
    }
    return placed(changes + content, poses.front().cell, colour_of(number, poses.front().cell));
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

  const Board& start_;
  const Shape& shape_;
  const PictureOptions& options_;
  CellLayout layout_;
};

}  // namespace

std::string draw_svg(const Board& board, std::span<const Move> moves, const PictureOptions& options) {
  constexpr double kMostCells = 200'000;
  constexpr std::size_t kMostAnimated = 10'000;
  const auto places = static_cast<std::size_t>(board.shape().places());
  if (options.goal) options.goal->require_suits(board);
  if (options.animate && std::max(places, moves.size()) > kMostAnimated)
    throw LimitError(
        fmt::format("an animation has at most {0} cells and {0} moves", format_count(kMostAnimated)));
  if (!options.animate && static_cast<double>(places) * static_cast<double>(moves.size() + 1) > kMostCells)
    throw LimitError(fmt::format("a picture has at most {} cells in all its steps; an animation takes more",
                                 format_count(kMostCells)));
  Board(board).apply(moves);
  const Painter painter(board, options);
  return options.animate ? painter.animation(moves) : painter.steps(board, moves);
}

}  // namespace taquin
