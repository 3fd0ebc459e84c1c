#include "notation/records/field_records.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <utility>

#include "support/text/characters.hpp"
#include "taquin/notation.hpp"

namespace taquin {
namespace {

AmbiguityError field_in_doubt(std::string_view cause) { return {cause, AmbiguityError::Missing::field}; }

std::string name_in_message(const Source& source) {
  return quote(source.name) + (source.members.empty() ? "" : " (" + source.members + ")");
}

/// Whether by their names `chosen` may be a reference, and `other` what a model wrote.
bool may_be_response_beside(const Source& other, const Source& chosen) {
  constexpr std::string_view kOfModels =
      " generated generation generations reply messages choices pred predicted prediction predictions"
      " response responses output outputs completion completions ";
  const auto is_of_model = [&](const std::string& word) { return is_listed(word, kOfModels); };
  // A name says what it holds by its last word, so response_id is only about a response.
  const std::vector<std::string> words = words_of(other.name);
  return !is_of_model(chosen.sense) && std::ranges::any_of(words, is_of_model) &&
         (is_of_model(words.back()) ||
          is_listed(words.back(), " text content moves solution answer actions ")) &&
         !is_listed(words.front(), " expected reference gold target ");
}

bool has_digit(std::string_view text) { return std::ranges::any_of(text, is_digit); }

/// Also takes [3, 4] and (3, 4).
Shape shape_in(std::string text) {
  if (text.find(':') == kNowhere) {
    std::erase_if(text, [](char c) { return std::string_view("[]()").find(c) != kNowhere; });
    std::ranges::replace(text, ',', 'x');
  }
  return Shape::of_name(text);
}

}  // namespace

std::optional<int> count_in(std::string_view text) {
  const double value = parse_real(text).value_or(-1);
  return value >= 0 && value <= INT32_MAX && value == static_cast<int>(value) ? std::optional<int>(value)
                                                                              : std::nullopt;
}

AmbiguityError rivals_in_doubt(const Source& one, const Source& other, FieldRole role) {
  return field_in_doubt(
      fmt::format("the fields {0} and {1} may each hold the {2}: choose with --field {2}=NAME",
                  name_in_message(one), name_in_message(other), name_of(role, kFieldRoleNames)));
}

void FieldRecords::set_names(const std::vector<std::string>& names,
                             const std::vector<std::string>& only_kept) {
  const FieldPlan& fields = plan_.emplace(names, options_);
  kept_places_.clear();
  std::vector<std::string> all = names;
  all.insert(all.end(), only_kept.begin(), only_kept.end());
  for (const std::string& name : options_.keep) {
    kept_places_.push_back(place_of(name, all));
    if (kept_places_.back() < all.size()) asked_and_seen_.insert(name);
  }
  for (const auto& [role, name] : options_.fields) {
    if (!fields.of(role).empty() || place_of(name, names) < names.size()) {
      asked_and_seen_.insert(name);
    } else if (!name.empty() && role != FieldRole::moves && role != FieldRole::length &&
               role != FieldRole::metric) {
      throw InputError(
          fmt::format("there is no field {} for the {}", quote(name), name_of(role, kFieldRoleNames)));
    }
  }
  if (fields.of(FieldRole::board).empty()) {
    std::vector<std::string> quoted;
    for (const std::string& name : std::span(names).first(std::min(names.size(), IgnoredFields::kMostNamed)))
      quoted.push_back(quote(name));
    throw field_in_doubt(
        fmt::format("none of the fields {} is named board; say which holds it with --field board=NAME",
                    fmt::join(quoted, ", ")));
  }
  any_moves_ = any_moves_ || !fields.of(FieldRole::moves).empty();
  ignored_.start(fields, all, kept_places_);
}

std::string FieldRecords::text_of(const Source& source) const {
  if (source.places.size() == 1) return std::string(trim(values_[source.places.front()]));
  std::string text;
  text.reserve(4 * source.places.size());
  for (std::size_t at = 0; at < source.places.size(); ++at) {
    const std::string_view cell = trim(values_[source.places[at]]);
    text += cell.empty() ? "_" : cell;
    if (at < source.gaps.size()) text += source.gaps[at];
  }
  return text;
}

Tokens FieldRecords::cells_of(const Source& source) const {
  if (source.places.size() == 1) return scan(values_[source.places.front()], has_had_faces_);
  Tokens cells;
  cells.reserve(source.places.size());
  for (std::size_t at = 0; at < source.places.size(); ++at) {
    const std::string_view cell = trim(values_[source.places[at]]);
    cells.push_back(token_of(cell.empty() ? "_" : cell));
    if (at > 0 && source.gaps[at - 1] == '/') cells[at].gap = Gap::slash;
  }
  return cells;
}

std::string_view FieldRecords::text_of(std::string_view sense) const {
  const auto place = plan().find(sense);
  return place ? trim(values_[*place]) : "";
}

const Source* FieldRecords::choose(FieldRole role, Fits* fits, Agree* agree) const {
  const std::vector<Source>& rivals = plan().of(role);
  if (rivals.size() <= 1) return rivals.empty() ? nullptr : &rivals.front();
  const Source* chosen = nullptr;
  for (const Source& rival : rivals) {
    if (!fits(text_of(rival))) continue;
    if (chosen != nullptr && !agree(text_of(*chosen), text_of(rival)))
      throw rivals_in_doubt(*chosen, rival, role);
    chosen = &rival;
  }
  return chosen != nullptr ? chosen : &rivals.front();
}

ShapeHints FieldRecords::shape_hints() const {
  if (options_.shape) return {options_.shape};
  if (plan().of(FieldRole::shape).empty()) return settings_.hints;
  ShapeHints hints{settings_.hints.required};
  Coordinates letters{};
  for (const Source& source : plan().of(FieldRole::shape)) {
    const std::string text = text_of(source);
    if (text.empty() || (source.sense == "size" && !has_digit(text)) ||
        (source.sense.starts_with("dim") && count_in(text)))
      continue;
    const std::optional<int> number = count_in(text);
    const std::optional<Axis> axis = axis_named(source.sense);
    if (source.sense == "h" || source.sense == "w") {
      letters[source.sense == "h" ? kRowAxis : kColumnAxis] = number.value_or(0);
      continue;
    }
    if (number == 0 || (axis && !number)) {
      throw InputError(fmt::format("the field {} holds {}, which is no size; --field shape= ignores it",
                                   quote(source.name), quote(text)));
    }
    if (axis) hints.stated.sides[*axis] = *number;
    if (!axis && number && source.sense != "shape") {
      hints.stated.number = *number;
    } else if (!axis && (source.sense == "shape" || hints.required == settings_.hints.required)) {
      hints.required = shape_in(text);
    }
  }
  hints.stated.binds = hints.stated.has_sides();
  // In this field h is also a heuristic's value and w a weight, so they are sides only where both fit.
  if (!hints.stated.binds && letters[kRowAxis] > 1 && letters[kColumnAxis] > 1) hints.stated.sides = letters;
  return hints;
}

std::string FieldRecords::goal_of(const Source& start, const Board& board) {
  if (options_.goal) return "";
  const auto is_goal = [](std::string_view text) { return is_goal_word(text) || is_whole_board(text); };
  if (const Source* const named = choose(FieldRole::goal, is_goal)) {
    std::string goal = text_of(*named);
    return goal.empty() ? settings_.goal : goal;
  }
  if (options_.fields.contains(FieldRole::goal) || options_.pairs) return settings_.goal;
  const auto cells = board.tiles().size();
  for (const Source& other : plan().others) {
    const bool ends = other.sense == "final" || other.sense == "end" || other.sense == "solved";
    const bool is_like_goal = ends || other.sense == "desired" || other.sense.find("goal") != kNowhere ||
                              other.sense.find("target") != kNowhere;
    const std::string_view first = values_[other.places.front()];
    if (other.places == start.places || (first.size() > 40 * cells && !is_like_goal)) continue;
    std::string text = text_of(other);
    const Tokens tiles = text.size() >= cells ? scan(text) : Tokens();
    const bool is_board =
        (tiles.size() == cells || (tiles.size() == 1 && text.size() == cells)) && is_whole_board(text);
    if (!is_board &&
        !(is_like_goal &&
          (is_goal_word(text) || text.starts_with("tiles:") ||
           (text.find_first_of("*_") != kNowhere && shape_of_goal(text)) ||
           std::cmp_greater_equal(std::ranges::count(tiles, Token::Kind::number, &Token::kind), cells))))
      continue;
    // Beside moves, an end may be where those led.
    const bool has_moves =
        any_moves_ || plan().find("moves") || plan().find("solution") || plan().find("actions");
    if (ends && start.sense != "board" && !has_moves) {
      ignored_.use(other);
      return text;
    }
    if (is_like_goal || !std::ranges::equal(tiles.size() == 1 ? spell_out(tiles.front()) : tiles,
                                            board.tiles(), {}, &Token::value)) {
      throw field_in_doubt(fmt::format(
          "the field {} may or may not be the goal: give --field goal={} if it is, and else --field goal=",
          name_in_message(other), printable(other.name)));
    }
  }
  return settings_.goal;
}

WrittenMoves FieldRecords::written_moves(const FieldAt& moves_at) const {
  // A record may hold a reference beside the answer, so rivals are never told apart by their values.
  const Source* const source = choose(
      FieldRole::moves, [](std::string_view) { return true; },
      [](std::string_view, std::string_view) { return false; });
  if (source == nullptr) return {.is_missing = true};
  if (options_.moves == MovesWanted::always && !options_.fields.contains(FieldRole::moves)) {
    for (const Source& rival : plan().others) {
      if (may_be_response_beside(rival, *source) &&
          std::ranges::any_of(values_[rival.places.front()], is_letter))
        throw rivals_in_doubt(*source, rival, FieldRole::moves);
    }
  }
  Field field = moves_at(source->places.front());
  const bool is_unknown = field.kind() == Field::Kind::unknown;
  WrittenMoves moves{std::move(field).text(), std::string(text_of("notation"))};
  // `solve` writes a board that it did not solve with no moves and no length.
  moves.is_missing = is_unknown || (moves.text.empty() && plan().find("length") && text_of("length").empty());
  return moves;
}

/// A board with faces is known by its faults, until one has been seen. Its goal says whether it may have
/// them.
Board FieldRecords::board_of(const Source& source, const ShapeHints& hints) {
  if (has_had_faces_) return assemble(cells_of(source), {hints.required, hints.stated, true});
  try {
    return assemble(cells_of(source), hints);
  } catch (const InputError&) {
    const bool may_have_goal = options_.pairs || !plan().of(FieldRole::goal).empty() ||
                               allows_faces(options_.goal.value_or(settings_.goal));
    if (!may_have_goal && spell_letters(cells_of(source)).empty()) throw;
    has_had_faces_ = true;
    return board_of(source, hints);
  }
}

/// A series is only a guess at the board, so its faults say how to name another.
Board FieldRecords::board_of_series(const Source& source, const ShapeHints& hints) {
  ignored_.use(source);
  const auto explained = [&](std::string_view cause) {
    return fmt::format("without --field board=NAME, the board is read from {}: {}", source.members, cause);
  };
  try {
    if (source.places.size() == 4 && !hints.required && source.sense != "board")
      throw AmbiguityError("four columns could hold a 2x2 board, or a row of a larger one",
                           AmbiguityError::Missing::shape);
    return board_of(source, hints);
  } catch (const AmbiguityError& doubt) {
    if (options_.fields.contains(FieldRole::board)) throw;
    throw AmbiguityError(explained(doubt.cause()), doubt.missing());
  } catch (const InputError& error) {
    if (options_.fields.contains(FieldRole::board)) throw;
    throw InputError(explained(error.what()));
  }
}

Record FieldRecords::record_of(std::span<const std::string_view> values, const FieldAt& field_at,
                               const FieldAt& moves_at) {
  values_ = values;
  const Source& source = *choose(FieldRole::board, is_whole_board);
  const ShapeHints hints = shape_hints();
  Record record{source.places.size() > 1 ? board_of_series(source, hints) : board_of(source, hints)};
  const Shape& shape = record.board.shape();
  settings_.legend.require_fits(shape);
  if (hints.stated.number != 0 && !is_size_of(hints.stated.number, shape)) {
    throw InputError(fmt::format("the size is {}, but the board reads as {}; --field shape= ignores the size",
                                 hints.stated.number, shape.name()));
  }
  if (hints.required && hints.stated.binds && !hints.stated.agrees_with(shape))
    throw InputError(fmt::format("the sides are not those of {}; --shape overrides both", shape.name()));
  // A data frame's index has no name.
  const auto index = source.places.size() > 1 ? plan().find("") : std::nullopt;
  if (const auto& ids = plan().of(FieldRole::id); !ids.empty() || index)
    record.id = field_at(ids.empty() ? *index : ids.front().places.front()).text();
  record.goal = goal_of(source, record.board);
  record.length = known_length();
  record.line = line;
  if (options_.moves != MovesWanted::no) record.moves = written_moves(moves_at);
  for (const std::size_t place : kept_places_)
    record.kept.push_back(place < values.size() ? field_at(place) : Field());
  return record;
}

void FieldRecords::require_asked_fields() {
  if (!plan_) return;
  std::vector<std::string> asked = options_.keep;
  for (const auto& [role, name] : options_.fields) asked.push_back(name);
  std::erase_if(asked,
                [&](const std::string& name) { return name.empty() || asked_and_seen_.contains(name); });
  if (asked.empty() && (any_moves_ || options_.moves != MovesWanted::always)) return;
  doubted_from = 0;
  if (!asked.empty()) throw InputError(fmt::format("no record has the field {}", quote(asked.front())));
  throw field_in_doubt("no field is named moves: say which holds them with --field moves=NAME");
}

}  // namespace taquin
