#include "games/cursors/common/messages.h"

namespace yard::cursors {

Snapshot interpolate(const Snapshot& earlier, const Snapshot& later, float share) {
    Snapshot between = later;
    for (std::size_t index = 0; index < between.bodies.size(); ++index)
        between.bodies[index] = interpolate(earlier.bodies[index], later.bodies[index], share);
    for (CursorState& cursor : between.cursors) {
        const auto before = std::ranges::find(earlier.cursors, cursor.player, &CursorState::player);
        if (before != earlier.cursors.end()) cursor.position = glm::mix(before->position, cursor.position, share);
    }
    return between;
}

}  // namespace yard::cursors
