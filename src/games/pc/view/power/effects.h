// effects.h: all that a bench shows on and round its parts as they are drawn: their fans and lights, paste, dirt and
// airflow, and the monitor.
#pragma once

#include "games/pc/view/gestures.h"
#include "games/pc/view/power/airflow.h"
#include "games/pc/view/power/dirt.h"
#include "games/pc/view/power/monitor.h"
#include "games/pc/view/power/paste.h"

namespace yard::pc {

class Effects {
public:
    explicit Effects(const BenchViewState& state);

    /// The paste is in tenths of a pea, with what is being squeezed. Returns whether anything has changed.
    bool advance(const BenchViewState& state, const Hold& hold, float paste, float elapsed_s, bool reduced_motion);

    /// For each part of a frame: the nodes that were made from its pieces, moved by `placement`.
    void dress(Part part, const Pose& placement, std::span<const Model::Piece> pieces, std::span<Node> nodes);
    /// Ends the frame, with all that goes on the parts that were dressed.
    void add(std::vector<Node>& nodes, std::vector<Sprite>& sprites, const Fixings& fixings, const Pose& monitor,
             Vec3 eye);

    [[nodiscard]] float dimming() const { return machine_.dimming(); }
    [[nodiscard]] bool is_cooler_clear() const { return cooler_solidity_ < 1; }

private:
    RunningMachine machine_;
    Monitor monitor_;
    Paste paste_;
    Dirt dirt_;
    Airflow airflow_;
    float paste_tenths_ = 0;
    std::uint32_t faults_ = 0;
    /// From 0 to 1, from the moment that the cooler sets off for its seat.
    float seating_ = 0;
    float cooler_solidity_ = 1;

    // Of the frame that is being made.
    std::optional<Pose> board_;
    std::optional<Pose> cpu_;
    std::optional<Pose> front_fan_;
    std::vector<Sprite> sprites_;
};

}  // namespace yard::pc
