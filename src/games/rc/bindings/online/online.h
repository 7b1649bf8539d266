// online.h: what a module's `openLevel` gives the page of a party's round.
#pragma once

#include "engine/bindings/js.h"
#include "games/rc/net/online_session.h"
#include "games/rc/view/game.h"

namespace yard::rc {

struct OnlineRound {
    std::shared_ptr<Game> game;
    std::shared_ptr<OnlineSession> match;
};

[[nodiscard]] OnlineRound open_online(Setting setting, Mode mode, const Entrant& car = {},
                                      Navigator::Method aim = &Navigator::aim);

}  // namespace yard::rc
