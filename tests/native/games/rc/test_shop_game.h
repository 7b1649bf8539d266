// test_shop_game.h: the whole game in the real shop, driven a frame at a time.
#pragma once

#include "games/rc/sim/shop/shop.h"
#include "games/rc/test_driver.h"
#include "games/rc/view/game.h"
#include "games/rc/view/shop/shop_scene.h"

namespace yard::rc {

/// A race in which each player follows the course at full throttle.
struct ShopRace {
    explicit ShopRace(int players, Venue venue = shop().venue, VenueScene venue_scene = shop_scene())
        : game(std::move(venue), std::move(venue_scene)),
          drivers(players, TestDriver(TestDriver::route_along(shop().venue.racing_line))) {
        std::vector<Controller> pads(players);
        for (int pad = 0; pad < players; ++pad) pads[pad] = {pad, pad};
        game.set_pads(pads);
        game.start(Mode::Race).value();
        while (game.session()->steps_to_start() > 0) game.advance(0.1, {}, display);
    }

    /// A sixtieth of a second.
    std::span<const View> advance() {
        std::vector<Command> commands(drivers.size());
        for (int pad = 0; pad < std::ssize(drivers); ++pad) {
            // A driver expects to be asked at every step.
            for (int step = 0; step < 2; ++step) commands[pad] = {pad, drivers[pad].decide(car(pad), round().world())};
        }
        game.advance(2.0 / steps_per_second, commands, display);
        return game.view().views();
    }

    [[nodiscard]] const Round& round() const { return game.session()->round(); }
    [[nodiscard]] const Car& car(std::size_t player) const { return round().racer(player)->car; }

    Display display{16.0f / 9};
    Game game;
    std::vector<TestDriver> drivers;
};

}  // namespace yard::rc
