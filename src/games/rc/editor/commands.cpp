#include "games/rc/editor/commands.h"

#include <ranges>

#include "engine/core/angles.h"
#include "engine/core/numerals.h"
#include "games/rc/editor/clearance.h"
#include "games/rc/track/track_limits.h"

namespace yard::rc::editor {
namespace {

constexpr float start_straight_m = 12;
constexpr float shortcut_width_m = 2.5f;

/// What the lap's headings would be if none were given, with the grid kept straight.
std::vector<float> natural_headings(Track track) {
    for (TrackPoint& point : track.points) point.heading_degrees.reset();
    std::vector<float> headings = headings_of(track);
    headings[0] = headings[1] = heading_along(track.points[1].position - track.points[0].position);
    return headings;
}

/// Turns each given heading as far as a free one would have turned. Freeing them would make the track jump.
void carry_headings(const Track& before, Track& moved) {
    const std::vector<float> from = natural_headings(before);
    const std::vector<float> to = natural_headings(moved);
    for (std::size_t index = 0; index < moved.points.size(); ++index) {
        if (std::optional<float>& heading = moved.points[index].heading_degrees)
            *heading += wrapped(to[index] - from[index]) / radians(1);
    }
}

void erase_at(auto& list, std::size_t index) { list.erase(list.begin() + static_cast<std::ptrdiff_t>(index)); }
void insert_at(auto& list, std::size_t index, const TrackPoint& point) {
    list.insert(list.begin() + static_cast<std::ptrdiff_t>(index), point);
}

void erase_lap_point(Track& track, std::size_t index) {
    erase_at(track.points, index);
    std::erase_if(track.shortcuts, [&](const Shortcut& way) { return way.from == index || way.to == index; });
    for (Shortcut& shortcut : track.shortcuts) {
        if (shortcut.from > index) --shortcut.from;
        if (shortcut.to > index) --shortcut.to;
    }
}

/// A shortcut that has all its points among the parts is named as a whole instead.
Parts with_whole_shortcuts(const Track& track, Parts parts) {
    for (std::size_t list = 1; list <= track.shortcuts.size(); ++list) {
        const auto is_its_point = [&](Part part) { return part.list == list && !part.is_junction(); };
        const auto count = static_cast<std::size_t>(std::ranges::count_if(parts, is_its_point));
        if (count == 0 || count < track.shortcuts[list - 1].points.size()) continue;
        std::erase_if(parts, is_its_point);
        parts.insert({list, 0});
    }
    return parts;
}

/// On the piece as it is laid, but without the lift that banking gives it.
TrackPoint middle_of(const Track& track, const TrackLayout& layout, Part part) {
    const std::uint32_t middle = (section_of(layout, part) + section_of(layout, {part.list, part.index + 1})) / 2;
    const Section& section = layout.sections[middle];
    const float height_m = (position_at(track, part).y + position_at(track, point_after(track, part)).y) / 2;
    TrackPoint point{at_height(on_ground(section.centre), height_m), std::nullopt, piece_at(track, part)};
    if (part.is_on_lap()) point.heading_degrees = heading_along(section.ahead) / radians(1);
    return point;
}

/// How much of the floor round a start is taken. What is on the straight itself counts for far more.
float crowding(const Clearance& clearance, const Pose& start) {
    float taken = 0;
    for (int along = -4; along <= 10; ++along) {
        for (int across = -5; across <= 5; ++across) {
            if (clearance.is_solid(start.to_world(Vec3(across, 0, along) * 3.5f))) ++taken;
        }
    }
    // The lap needs room behind the start to come back in.
    for (int along = -14; along <= 28; ++along) {
        for (const int across : {-2, 0, 2}) {
            if (clearance.is_solid(start.to_world(Vec3(across, 0, along)))) taken += 20;
        }
    }
    // The palette's half turns, either way from its end.
    for (const float radius_m : {-9.0f, -7.0f, 7.0f, 9.0f}) {
        for (int degrees = 30; degrees <= 180; degrees += 15) {
            const float turn = radians(static_cast<float>(degrees));
            const Vec3 place(radius_m * (1 - portable::cos(turn)), 0, std::abs(radius_m) * portable::sin(turn));
            if (clearance.is_solid(start.to_world(place + z_axis * start_straight_m))) taken += 20;
        }
    }
    return taken;
}

/// How far a track can go straight on from a start, up to its first few pieces. More would back it against a wall.
float room_ahead_m(const Clearance& clearance, const Pose& start) {
    constexpr int plenty_m = 44;
    for (int along = 0; along < plenty_m; ++along) {
        for (const int across : {-3, 0, 3}) {
            if (clearance.is_solid(start.to_world(Vec3(across, 0, along)))) return static_cast<float>(along);
        }
    }
    return plenty_m;
}

}  // namespace

Edit moving(const Document& document, const Parts& parts, Vec3 by_m) {
    Track track = document.track();
    for (const Part part : parts) {
        if (part.is_junction()) continue;
        Vec3& position = position_at(track, part);
        position += by_m;
        position.y = std::max(position.y, 0.0f);
    }
    // The headings can be worked out only for a track that is within the limits.
    Edit shifted = document.edit_to(std::move(track), parts, "Moved " + document.label_of(parts));
    if (!shifted.verdict) return shifted;
    track = shifted.content;
    carry_headings(document.track(), track);
    return {track_limits::rounded(std::move(track)), parts, shifted.summary};
}

Edit turning(const Document& document, const Parts& parts, float by_degrees) {
    Track track = document.track();
    for (const Part part : parts) {
        if (part.is_junction()) continue;
        const float degrees = heading_of(document.track(), document.analysis().layout, part) / radians(1) + by_degrees;
        if (part.is_prop()) {
            track.props[part.index].heading_degrees = degrees;
        } else {
            point_at(track, part).heading_degrees = degrees;
        }
    }
    return document.edit_to(std::move(track), parts, "Turned " + document.label_of(parts));
}

Edit deleting(const Document& document, const Parts& parts) {
    Track track = document.track();
    const Parts deleted = with_whole_shortcuts(track, parts);
    const std::vector<Part> ordered = in_order(deleted);
    for (const Part part : std::views::reverse(ordered)) {
        if (part.is_prop()) {
            erase_at(track.props, part.index);
        } else if (part.is_on_lap()) {
            erase_lap_point(track, part.index);
        } else if (part.is_junction()) {
            erase_at(track.shortcuts, part.list - 1);
        } else {
            erase_at(track.shortcuts[part.list - 1].points, part.index - 1);
        }
    }
    return document.edit_to(std::move(track), parts, "Deleted " + document.label_of(deleted));
}

Edit splitting(const Document& document, Part part) {
    Track track = document.track();
    part = piece_owner(track, part);
    if (is_rigid(piece_at(track, part).kind)) return document.refusal("A jump or a loop is all one piece.");
    const TrackPoint middle = middle_of(track, document.analysis().layout, part);
    if (part.is_on_lap()) {
        insert_at(track.points, part.index + 1, middle);
        for (Shortcut& shortcut : track.shortcuts) {
            if (shortcut.from > part.index) ++shortcut.from;
            if (shortcut.to > part.index) ++shortcut.to;
        }
    } else {
        insert_at(track.shortcuts[part.list - 1].points, part.index, middle);
    }
    return document.edit_to(std::move(track), {{part.list, part.index + 1}}, "Inserted a point");
}

Edit reopening(const Document& document) {
    Track track = document.track();
    const std::vector<float> headings = headings_of(track);
    track.points.front().heading_degrees = headings.front() / radians(1);
    track.points.back().heading_degrees = headings.back() / radians(1);
    track.is_closed = false;
    std::erase_if(track.shortcuts, [](const Shortcut& shortcut) { return shortcut.to == 0; });
    return document.edit_to(std::move(track), {last_point(document.track())}, "Reopened the lap");
}

Edit adding_shortcut(const Document& document, std::size_t one, std::size_t other) {
    Track track = document.track();
    Shortcut shortcut{std::min(one, other), std::max(one, other), {.width_m = shortcut_width_m}};
    if (shortcut.from == 0) std::swap(shortcut.from, shortcut.to);
    if (track.end_of(shortcut) - shortcut.from < 2 || one == other)
        return document.refusal("A shortcut must leave out at least one point. Pick two that are further apart.");
    track.shortcuts.push_back(shortcut);
    const Part junction{track.shortcuts.size(), 0};
    Edit bare = document.edit_to(track, {junction}, "Added a shortcut");
    if (!bare.verdict) return bare;
    // A point in its middle gives its author something to drag.
    track.shortcuts.back().points.push_back(middle_of(track, TrackLayout(track), junction));
    Edit shaped = document.edit_to(std::move(track), {{junction.list, 1}}, bare.summary);
    if (!shaped.verdict) return bare;
    return shaped;
}

Edit placing(const Document& document, TrackProp prop) {
    Track track = document.track();
    const PropKind* kind = document.plan().prop(prop.kind);
    track.props.push_back(std::move(prop));
    return document.edit_to(std::move(track), {Part::prop(document.track().props.size())},
                            std::string("Placed ").append(kind != nullptr ? kind->name : ""));
}

Edit changing_venue(const Document& document, VenueId venue) {
    Track track = document.track();
    const VenuePlan& plan = document.plan_of(venue);
    if (track.points.size() == 2 && venue != track.venue) track.points = new_track(plan).points;
    track.venue = venue;
    const auto dropped = std::erase_if(track.props, [&](const TrackProp& prop) { return !plan.prop(prop.kind); });
    std::string summary = std::string("Moved to the ").append(venue_names[std::to_underlying(venue)]);
    if (dropped > 0) summary += ", without " + counted(static_cast<int>(dropped), "prop") + " that it lacks";
    return document.edit_to(std::move(track), {}, std::move(summary));
}

Edit setting_medals(const Document& document, std::optional<int> lap_steps) {
    Track track = document.track();
    track.medals = lap_steps.transform(MedalTimes::from_lap);
    return document.edit_to(std::move(track), {}, lap_steps ? "Set the medals" : "Took away the medals");
}

Track new_track(const VenuePlan& plan) {
    constexpr int spacing_m = 4;
    constexpr float cost_per_m = 0.2f;  // Of its distance from the middle.
    constexpr float worth_per_m = 2;    // Of room ahead.
    const Clearance clearance(plan.bounds, plan.solids);
    const glm::ivec2 first(on_ground(plan.bounds.min));
    const glm::ivec2 last(on_ground(plan.bounds.max));
    Track track{.venue = plan.id, .is_closed = false};
    float least = std::numeric_limits<float>::max();
    for (const float degrees : {90.0f, 0.0f, -90.0f, 180.0f}) {
        for (int x = first.x; x <= last.x; x += spacing_m) {
            for (int z = first.y; z <= last.y; z += spacing_m) {
                const Pose start{Vec3(x, 0, z), facing(radians(degrees))};
                const Vec3 end = start.to_world(z_axis * start_straight_m);
                const float cost = crowding(clearance, start) + cost_per_m * glm::length(end) -
                                   worth_per_m * room_ahead_m(clearance, start);
                if (cost >= least) continue;
                least = cost;
                track.points = {{start.position, degrees}, {end, degrees}};
            }
        }
    }
    return track_limits::rounded(std::move(track));
}

}  // namespace yard::rc::editor
