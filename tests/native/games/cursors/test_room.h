// test_room.h: a room round one made-up level, whose players hold their pointers where they are put.
#pragma once

#include <gmock/gmock.h>

#include "games/cursors/sim/room.h"

namespace yard::cursors::test {

/// The places that a test gives are measured from here.
inline constexpr Vec2 middle{5000, 5000};

inline Solid block(float mass, Vec2 size = Vec2(200), Solid::Kind kind = Solid::Kind::Block) {
    return {kind, {middle, 0}, {{{}, size / 2.0f}}, mass};
}

class TestRoom {
public:
    explicit TestRoom(Level level) : levels_{std::move(level)}, room(levels_) {}
    explicit TestRoom(const Solid& solid) : TestRoom(level_with(solid)) {}

    PlayerId join() {
        const PlayerId id = room.join({++accounts_, "Player", 0x336699});
        point(id, {1500, 1500});
        return id;
    }

    void point(PlayerId id, Vec2 place) {
        pointers_[id] = middle + place;
        room.receive(id, Move{pointers_[id]});
    }

    /// A new player presses at one place and holds their pointer at another.
    PlayerId pull(Vec2 press, Vec2 toward, Target target = {}) {
        const PlayerId id = join();
        room.receive(id, Grab{target, middle + press});
        point(id, toward);
        return id;
    }

    void run(int ticks) {
        for (; ticks > 0; --ticks) {
            for (const auto& [id, pointer] : pointers_) room.receive(id, Move{pointer});
            room.step();
        }
    }

    [[nodiscard]] CursorState cursor(PlayerId id) const {
        const Snapshot now = room.snapshot();
        return now.cursors.at(std::ranges::find(now.cursors, id, &CursorState::player) - now.cursors.begin());
    }
    [[nodiscard]] Placement body() const { return room.snapshot().bodies.at(0); }
    [[nodiscard]] float distance_moved() const { return glm::distance(body().position(), middle); }

private:
    static Level level_with(const Solid& solid) {
        Level level{.geometry = {.start = middle}};
        (solid.kind == Solid::Kind::Wall ? level.geometry.walls : level.geometry.bodies).push_back(solid);
        return level;
    }

    std::vector<Level> levels_;
    std::map<PlayerId, Vec2> pointers_;
    AccountId accounts_ = 0;

public:
    Room room;
};

MATCHER_P2(is_at, x, y, "is within 1 px of " + std::to_string(x) + ", " + std::to_string(y)) {
    *result_listener << "it is at " << arg.x << ", " << arg.y;
    return glm::distance(arg, Vec2(x, y)) <= 1;
}

}  // namespace yard::cursors::test
