// shown.h: a session and its view, played at 60 frames a second.
#pragma once

#include "games/park/view/play_view.h"
#include "support/driving.h"
#include "support/frames.h"

namespace yard::test {

struct Shown {
    explicit Shown(const maps::Map& map) : session(std::make_shared<park::Course>(map)) { view.update(0, display); }

    Shown& hold(park::Input input, double seconds) {
        session.play();
        for (long frame = std::lround(seconds * 60); frame > 0; --frame) {
            session.advance(1.0 / 60, input);
            view.update(1.0f / 60, display);
        }
        return *this;
    }

    [[nodiscard]] const Camera& camera() const { return view.camera().camera(); }
    /// 0 is the body, then come the two front wheels and the two rear.
    [[nodiscard]] const Node& car_part(std::size_t part) const { return *(view.scene().frame_nodes.end() - 5 + part); }
    [[nodiscard]] long count(bool (*wanted)(const Node&)) const {
        return std::ranges::count_if(all_nodes(view.scene()), wanted);
    }

    park::Display display{.aspect = 1.6f};
    park::Session session;
    park::PlayView view{session};
};

}  // namespace yard::test
