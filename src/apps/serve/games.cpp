#include "apps/serve/games.h"

#include "games/cursors/online/party_game.h"
#include "games/park/online/party_game.h"
#include "games/pc/online/party_games.h"
#include "games/rc/online/party_games.h"
#include "games/rc/online/track_party.h"
#include "games/rod/online/party_game.h"

namespace yard::serve {

std::vector<parties::Game> party_games(const server::Site& site) {
    const checker::SiteFiles site_files = std::bind_front(&server::Site::bytes_of, &site);
    const parties::Game showdown = park::party_game(site_files);
    return {showdown,
            rod::party_game(),
            rc::party_game(),
            rc::party_game_on_tracks(site_files),
            rc::party_game_in_towns(showdown),
            cursors::party_game(),
            pc::party_game_together(),
            pc::party_game_race()};
}

}  // namespace yard::serve
