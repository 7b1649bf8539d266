#include "games/pc/view/power/airflow.h"

#include "engine/core/random.h"
#include "games/pc/view/work.h"

namespace yard::pc {
namespace {

constexpr float stream_s = 3;
constexpr int streak_count = 26;

}  // namespace

Airflow::Airflow(const BenchViewState& state) { advance(state, 0, true); }

bool Airflow::advance(const BenchViewState& state, float elapsed_s, bool reduced_motion) {
    bool has_changed = false;
    for (const Part fan : {FanFront, FanRear}) {
        Stream& stream = streams_[fan - FanFront];
        const Stream before = stream;
        stream = {is_reversed(state, fan), state.held == fan, std::max(before.left_s - elapsed_s, 0.0f)};
        if (stream.is_reversed != before.is_reversed || (stream.is_held && !before.is_held)) stream.left_s = stream_s;
        if (reduced_motion) stream.left_s = 0;
        has_changed |= stream.left_s != before.left_s;
    }
    return has_changed;
}

void Airflow::add(Part fan, const Pose& frame, std::vector<Sprite>& sprites) const {
    const float left_s = streams_[fan - FanFront].left_s;
    if (left_s == 0) return;
    Random random(fan);
    for (int streak = 0; streak < streak_count; ++streak) {
        const float along = 2 * glm::fract(left_s + random.between(0, 1)) - 1;
        // The air narrows into the fan.
        const float reach = 0.38f + 0.15f * along * along;
        const Vec3 place{random.between(-reach, reach), random.between(-reach, reach), 1.1f * along};
        sprites.push_back({.centre = frame.to_world(place),
                           .across = x_axis * 0.012f,
                           .along = frame.rotation * z_axis * 0.22f,
                           .colour = 0x8fdcff,
                           .opacity = (1 - along * along) * std::min(left_s, 1.0f),
                           .glow = 0.7f,
                           .shape = Sprite::Shape::Streak});
    }
}

}  // namespace yard::pc
