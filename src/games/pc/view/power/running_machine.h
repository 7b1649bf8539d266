// running_machine.h: the fans and lights of a machine, from the press of its button until it is switched off.
#pragma once

#include <span>

#include "engine/scene/scene.h"
#include "games/pc/sim/bench_view_state.h"
#include "games/pc/sim/power_sequence.h"
#include "games/pc/view/machine/fixings.h"

namespace yard::pc {

class RunningMachine {
public:
    /// One that is already on has long since finished its test.
    explicit RunningMachine(const BenchViewState& state);

    /// Returns whether anything has changed. With reduced motion it goes straight to the end, and nothing spins.
    bool advance(const BenchViewState& state, float elapsed_s, bool reduced_motion);

    /// Turns and lights the nodes that were made from these pieces of a part.
    void animate(Part part, std::span<const Model::Piece> pieces, std::span<Node> nodes) const;
    /// The one that is lit, if any is. The pose is the board's.
    void add_debug_light(std::vector<Node>& nodes, std::vector<Sprite>& sprites, const Fixings& fixings,
                         const Pose& board) const;

    /// Nothing while it is off.
    [[nodiscard]] const std::optional<PowerSequence>& sequence() const { return sequence_; }
    [[nodiscard]] const Activity& activity() const { return activity_; }
    /// How far the room is turned down, from 0 to 1.
    [[nodiscard]] float dimming() const { return light_ * full_dimming_; }

private:
    struct Rotor {
        float speed = 0;  ///< As a share of full speed.
        float angle = 0;
    };

    void follow_button(const BenchViewState& state);

    std::optional<PowerSequence> sequence_;
    int starts_ = 0;
    float seconds_ = 0;
    Activity activity_{.is_over = true};
    std::array<Rotor, part_count> rotors_;
    bool has_worn_fan_ = false;
    float light_ = 0;
    float full_dimming_ = 1;
    MeshHandle debug_light_;
};

}  // namespace yard::pc
