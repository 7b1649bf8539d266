// part_poses.h: where each part is just now, as it flies between the desk, the hand and the machine, and how far each
// is fastened.
#pragma once

#include "games/pc/view/desk_layout.h"
#include "games/pc/view/gestures.h"
#include "games/pc/view/work.h"

namespace yard::pc {

/// All that decides where things belong. It is made afresh for each use, and owns nothing.
struct Staging {
    const BenchViewState& state;
    const BenchModel& model;
    const DeskLayout& desk;
    const Work& work;

    [[nodiscard]] bool has(std::size_t slot) const { return is_in(state.fitted, slot); }
    /// The placement of whatever is fitted in it.
    [[nodiscard]] Pose seat(std::size_t slot) const;
    [[nodiscard]] Bounds seat_box(std::size_t slot) const { return model.box(part_in(slot), seat(slot)); }
    /// From the seat to where a part is lined up with it.
    [[nodiscard]] Vec3 approach(std::size_t slot) const;
    /// The slot that a part goes to next.
    [[nodiscard]] std::size_t slot_of(Part part) const;
    /// The placement of a part that waits to be fitted.
    [[nodiscard]] Pose rest(Part part) const;
    /// About its own middle: the CPU's quarter turns, and a fan that faces the other way.
    [[nodiscard]] Pose own_turn(Part part, float twist = 0) const;
};

class PartPoses {
public:
    /// Call before the new state's first advance().
    void follow(const BenchViewState& before, const BenchViewState& after);
    /// What lies on the desk slides to wherever it now belongs.
    void rearrange();
    /// `in_hand` is the placement of the part that is being carried. Returns whether anything has moved.
    bool advance(float elapsed_s, const Staging& staging, const Hold& hold, const std::optional<Pose>& in_hand);

    /// From the machine's axes to the world's.
    [[nodiscard]] const Pose& placement(std::size_t part) const { return tracks_[part].shown; }
    [[nodiscard]] bool is_shown(std::size_t part) const { return tracks_[part].place != Place::Away; }
    [[nodiscard]] bool is_flying(std::size_t part) const { return tracks_[part].flight < 1; }
    /// From 0 to 1. For the CPU, it is the socket's lever.
    [[nodiscard]] float fastened(std::size_t part) const { return fastened_[part]; }
    /// The board's box is cleared away once the board is in the case.
    [[nodiscard]] float box_scale() const { return box_scale_; }
    /// It gives a little as it lands.
    [[nodiscard]] float scale(std::size_t part) const;

private:
    enum class Place : std::uint8_t { Away, Desk, Ready, Lifted, Hand, Box, Fitted };

    struct Track {
        Place place = Place::Away;
        Pose shown;
        Pose from;
        Vec3 leaving{0};  ///< The way that it sets off.
        float flight = 1;
        float since_seated_s = 1;
    };

    [[nodiscard]] static Place place_of(const Staging& staging, Part part);
    [[nodiscard]] Pose goal_of(const Staging& staging, Part part, const Hold& hold) const;
    [[nodiscard]] Pose play_in_seat(const Staging& staging, Part part, const Hold& hold) const;
    bool fasten(float elapsed_s, const BenchViewState& state, Part part, const Hold& hold);
    void set_off(Part part, Vec3 leaving);
    void fly(float elapsed_s, const Staging& staging, Part part, const Pose& goal);

    std::array<Track, part_count> tracks_;
    std::array<float, part_count> fastened_{};
    float drive_tilt_ = 1;
    float box_scale_ = 1;
    float since_refused_s_ = 1;
};

}  // namespace yard::pc
