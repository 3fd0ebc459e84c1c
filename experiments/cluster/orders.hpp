#pragma once

#include <nlohmann/json.hpp>

#include "cluster/mpi_communicator.hpp"
#include "taquin/goal.hpp"

/// An empty one is null.
template <typename Value>
struct nlohmann::adl_serializer<std::optional<Value>> {
  static void to_json(json& written, const std::optional<Value>& value) {
    written = value ? json(*value) : json();
  }
  static void from_json(const json& written, std::optional<Value>& value) {
    value = written.is_null() ? std::nullopt : std::optional(written.get<Value>());
  }
};

// Rank 0 runs the command as `taquin` would, and alone reads and writes the user's files. When it comes to
// work that can be shared, it sends the other ranks an order that says all they need.
namespace taquin::cli {

using Json = nlohmann::json;

/// CBOR, since users' text need not be the UTF-8 that JSON asks for.
inline std::string encode(const Json& value) {
  std::string bytes;
  Json::to_cbor(value, bytes);
  return bytes;
}
inline Json decode(const std::string& bytes) { return Json::from_cbor(bytes); }

inline Json json_of(const Board& board) { return {board.shape().name(), board.faces()}; }
inline Board board_of(const Json& json) {
  return Board::of_faces(Shape::parse(json[0].get<std::string>()), json[1].get<std::vector<Face>>());
}
inline Json json_of(const Goal& goal) { return {json_of(goal.board), goal.name}; }
inline Goal goal_of(const Json& json) { return {json[1].get<std::string>(), board_of(json[0])}; }

/// Rank 0 passes its order, and the others null. All get rank 0's.
inline Json share_order(MpiCommunicator& communicator, const Json& order) {
  return decode(communicator.gather(communicator.leads() ? encode(order) : "").front());
}

}  // namespace taquin::cli
