#include "apps/serve/games.h"

#include "games/cursors/online/party_game.h"
#include "games/park/online/party_game.h"
#include "games/pc/online/party_games.h"
#include "games/rod/online/party_game.h"

namespace yard::serve {

std::vector<parties::Game> party_games(const server::Site& site) {
    const auto file_at = [&](std::string_view path) {
        const server::SiteFile* file = site.file(path);
        return file ? file->plain().get() : nullptr;
    };
    return {park::party_game(file_at), rod::party_game(), cursors::party_game(), pc::party_game_together(),
            pc::party_game_race()};
}

}  // namespace yard::serve
