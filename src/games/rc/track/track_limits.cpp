#include "games/rc/track/track_limits.h"

#include <cmath>

#include "engine/core/text.h"
#include "engine/core/visible_text.h"

namespace yard::rc::track_limits {
namespace {

/// Keeps the first fault.
class LimitCheck {
public:
    explicit LimitCheck(const Track& track) : track_(track) {}

    Result<void> run() {
        check_settings();
        check_counts();
        if (fault_.empty()) check_lap();
        for (std::size_t index = 0; fault_.empty() && index < track_.shortcuts.size(); ++index) check_shortcut(index);
        for (std::size_t index = 0; const TrackProp& prop : track_.props) check_prop(prop, index++);
        require(length_m_ <= length_m,
                printed("The track is %.0f m long, and the limit is %.0f m", length_m_, length_m));
        if (!fault_.empty()) return failure(fault_ + ".");
        return {};
    }

private:
    void require(bool holds, const std::string& complaint) {
        if (!holds && fault_.empty()) fault_ = complaint;
    }

    void require_within(float value, float least, float most, const std::string& owner, const char* field) {
        if (std::isnan(value) || value < least || value > most)
            require(false, printed("%s%s must be from %g to %g, not %g", owner.c_str(), field, least, most, value));
    }

    void check_text(const std::string& text, const char* field, std::size_t most) {
        require(utf16_length(text) <= most, printed("%s is longer than %zu characters", field, most));
        if (const Result<void> visible = check_visible(text); !visible) require(false, field + (" " + visible.error()));
    }

    void check_settings() {
        check_text(track_.name, "name", name_length);
        if (!track_.about.empty()) check_text(track_.about, "about", about_length);
        require_within(static_cast<float>(track_.laps), 1, most_laps, "", "laps");
        if (!track_.medals) return;
        const auto& [author, gold, silver, bronze] = *track_.medals;
        require(author > 0 && author <= gold && gold <= silver && silver <= bronze && bronze <= longest_medal_s * 100,
                printed("medals must go from author through gold and silver to bronze, each no quicker than the last, "
                        "and within %d s",
                        longest_medal_s));
    }

    void check_counts() {
        std::size_t all = track_.points.size();
        for (const Shortcut& shortcut : track_.shortcuts) all += shortcut.points.size();
        require(all <= points, printed("The track has %zu points, and the limit is %zu", all, points));
        require(track_.shortcuts.size() <= shortcuts, printed("A track can have %zu shortcuts", shortcuts));
        require(track_.props.size() <= props, printed("A track can have %zu props", props));
        require(track_.points.size() >= (track_.is_closed ? 3U : 2U),
                track_.is_closed ? "points must hold at least 3 to make a lap" : "points must hold at least 2");
    }

    void check_place(Vec3 place, float heading, const std::string& owner) {
        require_within(place.x, -reach_m, reach_m, owner, ".at[0]");
        require_within(place.y, 0, height_m, owner, ".at[1]");
        require_within(place.z, -reach_m, reach_m, owner, ".at[2]");
        require_within(heading, -360, 360, owner, ".heading");
    }

    void check_piece(const Piece& piece, Vec3 from, Vec3 to, const std::string& owner) {
        require_within(piece.width_m, narrowest_m, widest_m, owner, ".width");
        require_within(piece.bank_degrees, 0, bank_degrees, owner, ".bank");
        const float apart_m = glm::distance(on_ground(from), on_ground(to));
        const float most_m = piece.kind == Piece::Kind::Jump ? longest_jump_m : length_m;
        length_m_ += apart_m;
        if (apart_m >= shortest_m(piece) && apart_m <= most_m) return;
        require(false,
                printed("%s is %.2f m from the next point, and a piece of that kind needs at %s %g m", owner.c_str(),
                        apart_m, apart_m > most_m ? "most" : "least", apart_m > most_m ? most_m : shortest_m(piece)));
    }

    void check_lap() {
        const std::vector<TrackPoint>& lap = track_.points;
        for (std::size_t index = 0; index < lap.size(); ++index) {
            const std::string owner = printed("points[%zu]", index);
            const TrackPoint& point = lap[index];
            check_place(point.position, point.heading_degrees.value_or(0), owner);
            if (index < track_.piece_count())
                check_piece(point.piece, point.position, lap[(index + 1) % lap.size()].position, owner);
        }
        require(lap[0].piece.kind <= Piece::Kind::Floor &&
                    glm::distance(on_ground(lap[0].position), on_ground(lap[1].position)) >= shortest_first_m,
                printed("points[0] holds the grid, so its piece must be track or floor, and at least %g m long",
                        shortest_first_m));
    }

    void check_shortcut(std::size_t index) {
        const Shortcut& shortcut = track_.shortcuts[index];
        const std::string owner = printed("shortcuts[%zu]", index);
        const std::size_t end = track_.end_of(shortcut);
        require(shortcut.from > 0 && shortcut.from < end && shortcut.to < track_.points.size() &&
                    end <= track_.piece_count(),
                owner + " must go from a point after the first to a later one");
        for (const Shortcut& earlier : std::span(track_.shortcuts).first(index)) {
            require(end <= earlier.from || track_.end_of(earlier) <= shortcut.from,
                    owner + " leaves out a part of the lap that another shortcut leaves out too");
        }
        if (!fault_.empty()) return;
        const auto position_of = [&](std::size_t point) {
            return (point < shortcut.points.size() ? shortcut.points[point] : track_.points[shortcut.to]).position;
        };
        check_piece(shortcut.piece, track_.points[shortcut.from].position, position_of(0), owner);
        for (std::size_t number = 0; const TrackPoint& point : shortcut.points) {
            const std::string name = owner + printed(".points[%zu]", number);
            check_place(point.position, point.heading_degrees.value_or(0), name);
            check_piece(point.piece, point.position, position_of(++number), name);
        }
    }

    void check_prop(const TrackProp& prop, std::size_t index) {
        const std::string owner = printed("props[%zu]", index);
        check_place(prop.position, prop.heading_degrees, owner);
        if (prop.kind.empty() || prop.kind.size() > prop_kind_length)
            require(false, owner + printed(".kind must have from 1 to %zu characters", prop_kind_length));
    }

    const Track& track_;
    std::string fault_;
    float length_m_ = 0;
};

/// Adding zero turns -0 into 0.
void round_to(float& value, float units) { value = std::round(value * units) / units + 0.0f; }

void round_heading(float& degrees) {
    const float tenths = std::round(degrees * 10);
    degrees = (tenths - 3600 * std::ceil((tenths - 1800) / 3600)) / 10 + 0.0f;
}

void round_position(Vec3& position) {
    for (int axis = 0; axis < 3; ++axis) round_to(position[axis], 100);
}

void round_piece(Piece& piece) {
    round_to(piece.width_m, 100);
    round_to(piece.bank_degrees, 10);
}

void round_points(std::vector<TrackPoint>& all) {
    for (TrackPoint& point : all) {
        round_position(point.position);
        round_piece(point.piece);
        if (point.heading_degrees) round_heading(*point.heading_degrees);
    }
}

}  // namespace

float shortest_m(const Piece& piece) {
    if (piece.kind == Piece::Kind::Jump) return 14;
    return piece.kind == Piece::Kind::Loop ? 2 * piece.width_m + 4 : 2;
}

Result<void> check(const Track& track) { return LimitCheck(track).run(); }

Track rounded(Track track) {
    round_points(track.points);
    for (Shortcut& shortcut : track.shortcuts) {
        round_piece(shortcut.piece);
        round_points(shortcut.points);
    }
    for (TrackProp& prop : track.props) {
        round_position(prop.position);
        round_heading(prop.heading_degrees);
    }
    return track;
}

}  // namespace yard::rc::track_limits
