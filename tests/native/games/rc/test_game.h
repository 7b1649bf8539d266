// test_game.h: a whole game on a very short course, with pads to plug in and time to let pass.
#pragma once

#include "games/rc/test_floor.h"
#include "games/rc/view/game.h"

namespace yard::rc {

inline constexpr int keyboard = Controller::keyboard;

inline Venue short_course() {
    Venue venue = floor_with({{{6, 6, 1}, {{40, 3, 10}}}});
    venue.checkpoints = {{0, 1, 5}, {0, 1, 6}};
    return venue;
}

struct RcGame : testing::Test {
    void plug(const std::vector<int>& indices) {
        std::vector<Controller> pads;
        pads.reserve(indices.size());
        for (const int index : indices) pads.push_back({index, index});
        game.set_pads(pads);
        wait(0);
    }
    /// Plugs them in, and has each give input.
    void pick_up(const std::vector<Controller>& pads) {
        game.set_pads(pads);
        for (const Controller& pad : pads) game.on_pad_input(pad.index);
        wait(0);
    }
    /// Past any briefing and countdown.
    void start(Mode mode) {
        ASSERT_TRUE(game.start(mode));
        game.session()->play();
        wait(1.0 * game.session()->steps_to_start() / steps_per_second);
    }
    void wait(double seconds, const std::vector<Command>& commands = {}, int hertz = 60) {
        game.advance(0, {}, {});
        for (int left = std::lround(seconds * hertz); left > 0; --left) game.advance(1.0 / hertz, commands, {});
    }
    /// Each player's pad; -1 for the keyboard, and -2 for nobody.
    std::vector<int> seating() {
        std::vector<int> pads(max_seats);
        for (std::size_t player = 0; player < max_seats; ++player)
            pads[player] = game.session()->seats().of(player).value_or(Seat{{-2}}).controller.index;
        return pads;
    }
    const Round& round() { return game.session()->round(); }
    const Car& car(std::size_t player) { return round().racer(player)->car; }
    [[nodiscard]] std::vector<Vec4> layout() const {
        std::vector<Vec4> areas;
        for (const Panel& panel : game.view().panels()) areas.emplace_back(panel.corner, panel.size);
        return areas;
    }

    Game game{short_course(), {}};
};

}  // namespace yard::rc
