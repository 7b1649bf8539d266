// cues.h: moments that deserve a sound or an effect, found by comparing one snapshot with the next.
#pragma once

#include "games/cursors/common/messages.h"

namespace yard::cursors {

struct Cue {
    enum class Kind : std::uint8_t {
        Whistle,
        Grab,
        Release,
        Plug,
        Bump,
        GoalSolved,
        Lit,
        Complete,
        Level,
        Vote,
        VoteFailed
    };

    Kind kind;
    Vec2 position{0};
    Colour colour = 0xffffff;
    float amount = 0;  ///< A whistle's pitch in hertz, or a bump's force from 0 to 1.
};

[[nodiscard]] Cue whistle_cue(Vec2 position, Colour colour);

class CueFinder {
public:
    /// For new geometry. Whistles are still remembered, so that one is not heard again after a reconnection.
    void restart() { last_.reset(); }

    /// Leaves out the player's own whistles and grabs, which sounded as they were made.
    void find(const Snapshot& now, const Geometry& geometry, PlayerId you, std::vector<Cue>& cues);

private:
    void find_bumps(const Snapshot& before, const Snapshot& now, std::vector<Cue>& cues);

    std::optional<Snapshot> last_;
    std::vector<WhistleState> heard_;
    std::vector<float> speeds_;  ///< Of the bodies, in px a second.
};

}  // namespace yard::cursors
