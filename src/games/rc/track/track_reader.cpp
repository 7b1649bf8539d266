#include <cmath>

#include "engine/core/json.h"
#include "engine/core/text.h"
#include "games/rc/track/track_file.h"
#include "games/rc/track/track_limits.h"

namespace yard::rc {
namespace {

using json::Field;

/// Its place in the list.
std::size_t read_choice(const Field& field, std::span<const std::string_view> names) {
    const auto found = std::ranges::find(names, field.string());
    if (found != names.end()) return found - names.begin();
    std::string all;
    for (const std::string_view name : names) all += (all.empty() ? "one of " : ", ") + in_quotes(name);
    field.must_be(all);
    return 0;
}

float read_number(const Field& field, float least, float most) { return static_cast<float>(field.number(least, most)); }

float read_heading(const Field& field) { return read_number(field, -360, 360); }

Vec3 read_position(const Field& field) {
    using namespace track_limits;
    const std::vector<Field> at = field.tuple(3);
    return {read_number(at[0], -reach_m, reach_m), read_number(at[1], 0, height_m),
            read_number(at[2], -reach_m, reach_m)};
}

Piece read_piece(const Field& owner) {
    Piece piece;
    if (const Field kind = owner["piece"]; kind.exists())
        piece.kind = static_cast<Piece::Kind>(read_choice(kind, piece_names));
    if (const Field width = owner["width"]; width.exists())
        piece.width_m = read_number(width, track_limits::narrowest_m, track_limits::widest_m);
    if (const Field bank = owner["bank"]; bank.exists())
        piece.bank_degrees = read_number(bank, 0, track_limits::bank_degrees);
    if (const Field surface = owner["surface"]; surface.exists())
        piece.surface = track_surfaces[read_choice(surface, track_surface_names)];
    if (const Field rails = owner["rails"]; rails.exists()) piece.has_rails = rails.boolean();
    return piece;
}

/// None if the list is left out.
std::vector<Field> optional_list(const Field& field, std::size_t most) {
    return field.exists() ? field.list(most) : std::vector<Field>();
}

std::vector<TrackPoint> read_points(const std::vector<Field>& list) {
    std::vector<TrackPoint> points;
    for (const Field& field : list) {
        TrackPoint& point = points.emplace_back(read_position(field["at"]), std::nullopt, read_piece(field));
        if (const Field heading = field["heading"]; heading.exists()) point.heading_degrees = read_heading(heading);
        if (const Field checkpoint = field["checkpoint"]; checkpoint.exists())
            point.is_checkpoint = checkpoint.boolean();
    }
    return points;
}

Shortcut read_shortcut(const Field& field) {
    const auto point = [](const Field& number) {
        return static_cast<std::size_t>(number.whole(0, track_limits::points));
    };
    return {point(field["from"]), point(field["to"]), read_piece(field),
            read_points(optional_list(field["points"], track_limits::points))};
}

TrackProp read_prop(const Field& field) {
    const Field heading = field["heading"];
    return {std::string(field["kind"].string()), read_position(field["at"]),
            heading.exists() ? read_heading(heading) : 0};
}

MedalTimes read_medals(const Field& field) {
    const auto time = [&](const char* medal) {
        return static_cast<int>(std::lround(field[medal].number(0.01, track_limits::longest_medal_s) * 100));
    };
    return {time("author"), time("gold"), time("silver"), time("bronze")};
}

CarId read_car(const Field& field) {
    std::vector<std::string_view> ids;
    for (const CarSpec& spec : all_cars()) ids.push_back(spec.id);
    return static_cast<CarId>(read_choice(field, ids));
}

Track read_track_fields(const Field& root) {
    read_choice(root["format"], std::array{track_format});
    const Field version = root["version"];
    if (version.whole(1, 1'000'000) > track_version)
        version.reject(printed("is newer than this release, which reads version %d", track_version));

    Track track{.name = std::string(root["name"].string()),
                .venue = static_cast<VenueId>(read_choice(root["venue"], venue_names)),
                .points = read_points(root["points"].list(track_limits::points))};
    if (const Field about = root["about"]; about.exists()) track.about = about.string();
    if (const Field laps = root["laps"]; laps.exists()) track.laps = laps.whole(1, track_limits::most_laps);
    if (const Field car = root["car"]; car.exists()) track.car = read_car(car);
    if (const Field closed = root["closed"]; closed.exists()) track.is_closed = closed.boolean();
    for (const Field& field : optional_list(root["shortcuts"], track_limits::shortcuts))
        track.shortcuts.push_back(read_shortcut(field));
    for (const Field& field : optional_list(root["props"], track_limits::props))
        track.props.push_back(read_prop(field));
    if (const Field medals = root["medals"]; medals.exists()) track.medals = read_medals(medals);
    return track;
}

}  // namespace

Result<Track> read_track(std::string_view text) {
    if (text.size() > track_limits::file_bytes)
        return failure(
            printed("The file is larger than the %zu kB that a track can be.", track_limits::file_bytes / 1000));
    const auto document = json::parse(text);
    if (!document) return failure(document.error());
    std::string fault;
    Track track = track_limits::rounded(read_track_fields(Field(**document, fault)));
    if (!fault.empty()) return failure(fault);
    return track_limits::check(track).transform([&] { return std::move(track); });
}

}  // namespace yard::rc
