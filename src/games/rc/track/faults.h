// faults.h: what is wrong with a track that a file can hold, but that is not fit to race.
#pragma once

#include "games/rc/track/lanes.h"
#include "games/rc/track/venue_plan.h"

namespace yard::rc {

/// Where a piece is in the file, such as "points[3]".
[[nodiscard]] std::string field_of_piece(std::size_t strand, std::size_t piece);

struct TrackFault {
    enum class Kind : std::uint8_t {
        Open,
        Outside,
        TooTight,
        TooSteep,
        Kinked,
        Blocked,
        NoFloor,
        LowCrossing,
        UnevenJunction,
        HighLanding,
        MissedCheckpoint
    };

    Kind kind;
    std::size_t strand;  ///< 0 for the lap, and then the shortcuts.
    std::size_t piece;
    Vec3 place;

    /// A sentence for its author, which says what to do about it.
    [[nodiscard]] std::string_view advice() const;
    [[nodiscard]] std::string field() const { return field_of_piece(strand, piece); }
};

/// At most one of each kind for each piece. The solids are the venue's and the props', and the lanes those between
/// them.
[[nodiscard]] std::vector<TrackFault> faults_in(const Track& track, const VenuePlan& plan, const TrackLayout& layout,
                                                std::span<const Solid> solids, std::span<const Lane> lanes);
/// The same, for a caller that has laid nothing out.
[[nodiscard]] std::vector<TrackFault> faults_in(const Track& track, const VenuePlan& plan);

}  // namespace yard::rc
