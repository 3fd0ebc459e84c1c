#pragma once

#include <functional>
#include <string>

#include "play/api.hpp"

namespace taquin::cli {

/// Serves the game on 127.0.0.1 until a signal comes. Port 0 is any free one; with no port, a usual one
/// is tried first, since a browser keeps best results for each port. Throws InputError if the port is taken.
void serve_game(GameApi& api, std::optional<int> port,
                const std::function<void(const std::string& url)>& on_listening);

}  // namespace taquin::cli
