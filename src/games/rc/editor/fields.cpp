#include "games/rc/editor/fields.h"

#include "games/rc/editor/commands.h"
#include "games/rc/track/track_limits.h"

namespace yard::rc::editor {
namespace {

using yard::editor::Form;

constexpr NumberRange reach_range{-track_limits::reach_m, track_limits::reach_m};
constexpr NumberRange heading_range{-360, 360};

/// A float's last digits would show, so it is given to the form in hundredths.
bool float_field(Form& form, std::string_view label, float& value, NumberRange range, std::string_view unit) {
    double shown = std::round(value * 100.0) / 100;
    if (!form.number(label, shown, range, unit)) return false;
    value = static_cast<float>(shown);
    return true;
}

template <class Choice>
void menu_field(Form& form, std::string_view label, Choice& choice, std::span<const std::string_view> names) {
    std::size_t chosen = std::to_underlying(choice);
    if (form.choice(label, chosen, names, Field::Type::Menu)) choice = static_cast<Choice>(chosen);
}

void piece_fields(Form& form, Piece& piece) {
    menu_field(form, "Piece", piece.kind, piece_names);
    float_field(form, "Width", piece.width_m, {track_limits::narrowest_m, track_limits::widest_m}, "m");
    if (piece.kind == Piece::Kind::Floor) return;
    if (piece.kind == Piece::Kind::Track || piece.kind == Piece::Kind::Boost)
        float_field(form, "Bank", piece.bank_degrees, {0, track_limits::bank_degrees}, "°");
    std::size_t surface = std::ranges::find(track_surfaces, piece.surface) - track_surfaces.begin();
    if (form.choice("Surface", surface, track_surface_names, Field::Type::Menu))
        piece.surface = track_surfaces[surface];
    form.toggle("Rails", piece.has_rails);
}

void place_fields(Form& form, Track& track, const Document& document, Part part) {
    float degrees = std::round(heading_of(document.track(), document.analysis().layout, part) / radians(0.1f)) / 10;
    Vec3& position = position_at(track, part);
    float_field(form, "X", position.x, reach_range, "m");
    float_field(form, "Z", position.z, reach_range, "m");
    float_field(form, "Height", position.y, {0, track_limits::height_m}, "m");
    if (!float_field(form, "Heading", degrees, heading_range, "°")) return;
    if (part.is_prop()) {
        track.props[part.index].heading_degrees = degrees;
    } else {
        point_at(track, part).heading_degrees = degrees;
    }
}

void part_fields(Form& form, Track& track, const Document& document, Part part) {
    if (!part.is_prop()) piece_fields(form, piece_at(track, part));
    if (part.is_on_lap()) form.toggle("Checkpoint", track.points[part.index].is_checkpoint);
    if (document.selection().size() == 1 && !part.is_junction()) place_fields(form, track, document, part);
}

void medal_fields(Form& form, MedalTimes& medals) {
    const auto time_field = [&](std::string_view label, int& hundredths) {
        double seconds = hundredths / 100.0;
        if (form.number(label, seconds, {0.01, track_limits::longest_medal_s}, "s"))
            hundredths = static_cast<int>(std::lround(seconds * 100));
    };
    time_field("Author’s time", medals.author);
    time_field("Gold", medals.gold);
    time_field("Silver", medals.silver);
    time_field("Bronze", medals.bronze);
}

void track_fields(Form& form, Track& track) {
    form.text(name_label, track.name);
    form.optional_text("About", track.about);
    menu_field(form, "Venue", track.venue, venue_names);
    form.number("Laps in a race", track.laps, {1, track_limits::most_laps, 1});
    std::vector<std::string_view> cars;
    for (const CarSpec& spec : all_cars()) cars.push_back(spec.name);
    menu_field(form, "Time trial car", track.car, cars);
    if (track.medals) medal_fields(form, *track.medals);
}

}  // namespace

std::vector<Field> selection_fields(const Document& document) {
    std::vector<Field> fields;
    Form form(fields);
    Track track = document.track();
    if (!document.selection().empty()) part_fields(form, track, document, std::ranges::min(document.selection()));
    return fields;
}

Edit entering(const Document& document, Entry entry) {
    Form form(entry);
    Track track = document.track();
    for (const Part part : document.selection()) part_fields(form, track, document, part);
    if (!form.verdict()) return document.refusal(form.verdict().error());
    return document.edit_to(std::move(track), document.selection(), std::string("Set ").append(entry.label));
}

std::vector<Field> setting_fields(const Document& document) {
    std::vector<Field> fields;
    Form form(fields);
    Track track = document.track();
    track_fields(form, track);
    return fields;
}

Edit entering_setting(const Document& document, Entry entry) {
    Form form(entry);
    Track track = document.track();
    track_fields(form, track);
    if (!form.verdict()) return document.refusal(form.verdict().error());
    if (track.venue != document.track().venue) return changing_venue(document, track.venue);
    return document.edit_to(std::move(track), {}, std::string("Set ").append(entry.label));
}

}  // namespace yard::rc::editor
