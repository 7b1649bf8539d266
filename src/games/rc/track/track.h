// track.h: a race track as its author drew it. docs/track-format.md describes every field.
#pragma once

#include <string>

#include "games/rc/track/cars.h"

namespace yard::rc {

enum class VenueId : std::uint8_t { Shop, Kitchen, Garden };

/// What lies between one point and the next.
struct Piece {
    enum class Kind : std::uint8_t {
        Track,
        Floor,  ///< No toy track: a marked way over whatever the venue has there.
        Boost,  ///< With a pad in its middle.
        Jump,   ///< Straight: a kicker, a gap and a landing.
        Loop,   ///< Straight, and it comes out a little to the left.
        Wall    ///< Banked almost upright.
    };

    Kind kind = Kind::Track;
    float width_m = 4;
    float bank_degrees = 0;  ///< Into its turn.
    Surface surface = Surface::Plastic;
    bool has_rails = true;

    bool operator==(const Piece&) const = default;
};

/// It is straight, so it sets the heading at both of its ends.
[[nodiscard]] constexpr bool is_rigid(Piece::Kind kind) {
    return kind == Piece::Kind::Jump || kind == Piece::Kind::Loop;
}

struct TrackPoint {
    Vec3 position{0};
    std::optional<float> heading_degrees;  ///< Without one, it follows the points on either side.
    Piece piece;                           ///< That leaves it.
    bool is_checkpoint = false;

    bool operator==(const TrackPoint&) const = default;
};

/// Another way between two points of the lap.
struct Shortcut {
    std::size_t from = 1;
    std::size_t to = 2;  ///< A later point, or 0 for the end of the lap.
    Piece piece;         ///< Its first.
    std::vector<TrackPoint> points;

    bool operator==(const Shortcut&) const = default;
};

/// Furniture, or a heap of loose toys.
struct TrackProp {
    std::string kind;  ///< One of the venue's.
    Vec3 position{0};
    float heading_degrees = 0;

    bool operator==(const TrackProp&) const = default;
};

/// For one lap from a standing start, in hundredths of a second.
struct MedalTimes {
    int author = 0;
    int gold = 0;
    int silver = 0;
    int bronze = 0;

    bool operator==(const MedalTimes&) const = default;

    /// With that lap as the author's, and about as far apart as those of the built-in tracks.
    [[nodiscard]] static MedalTimes from_lap(std::int64_t steps) {
        const std::int64_t lap = steps * 100 / steps_per_second;
        const auto slower_by = [&](int percent) {
            return static_cast<int>((lap * (100 + percent) / 100 + 9) / 10 * 10);
        };
        return {static_cast<int>(lap), slower_by(6), slower_by(15), slower_by(40)};
    }
};

struct Track {
    std::string name = "Untitled track";
    std::string about;
    VenueId venue = VenueId::Shop;
    int laps = 3;              ///< Of a race.
    CarId car = CarId::Buggy;  ///< Everyone's in a time trial, so that times compare.
    bool is_closed = true;     ///< Until then it cannot be raced.
    /// The first piece holds the grid and the finish line.
    std::vector<TrackPoint> points;
    std::vector<Shortcut> shortcuts;
    std::vector<TrackProp> props;
    std::optional<MedalTimes> medals;

    bool operator==(const Track&) const = default;

    [[nodiscard]] std::size_t piece_count() const { return points.size() - (is_closed ? 0 : 1); }
    /// The point at which the shortcut joins the lap again, counting the end of the lap as one past the last.
    [[nodiscard]] std::size_t end_of(const Shortcut& shortcut) const {
        return shortcut.to == 0 ? points.size() : shortcut.to;
    }
};

// As files name them, in the order of their enumerations.
inline constexpr std::array<std::string_view, 3> venue_names{"shop", "kitchen", "garden"};
inline constexpr std::array<std::string_view, 6> piece_names{"track", "floor", "boost", "jump", "loop", "wall"};

/// What toy track can be made of, and the names of those.
inline constexpr std::array track_surfaces{Surface::Plastic, Surface::Wood, Surface::Carpet, Surface::Soil,
                                           Surface::Sand,    Surface::Wet,  Surface::Ice};
inline constexpr std::array<std::string_view, 7> track_surface_names{"plastic", "wood", "carpet", "soil",
                                                                     "sand",    "wet",  "ice"};

}  // namespace yard::rc
