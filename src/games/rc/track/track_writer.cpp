#include <cmath>
#include <utility>

#include <nlohmann/json.hpp>

#include "games/rc/track/track_file.h"

namespace yard::rc {
namespace {

using OrderedJson = nlohmann::ordered_json;

/// 4.1 and 90, as people write them, and not 4.099999904632568 and 90.0.
OrderedJson from_hundredths(long hundredths) {
    return hundredths % 100 == 0 ? OrderedJson(hundredths / 100) : OrderedJson(static_cast<double>(hundredths) / 100);
}

OrderedJson written(float value) { return from_hundredths(std::lround(value * 100)); }
OrderedJson written(Vec3 place) { return OrderedJson::array({written(place.x), written(place.y), written(place.z)}); }

void add_piece(OrderedJson& json, const Piece& piece) {
    const Piece usual;
    if (piece.kind != usual.kind) json["piece"] = piece_names[std::to_underlying(piece.kind)];
    if (piece.width_m != usual.width_m) json["width"] = written(piece.width_m);
    if (piece.bank_degrees != usual.bank_degrees) json["bank"] = written(piece.bank_degrees);
    if (piece.surface != usual.surface)
        json["surface"] =
            track_surface_names[std::ranges::find(track_surfaces, piece.surface) - track_surfaces.begin()];
    if (!piece.has_rails) json["rails"] = false;
}

OrderedJson written(const TrackPoint& point) {
    OrderedJson json{{"at", written(point.position)}};
    if (point.heading_degrees) json["heading"] = written(*point.heading_degrees);
    add_piece(json, point.piece);
    if (point.is_checkpoint) json["checkpoint"] = true;
    return json;
}

OrderedJson written(const Shortcut& shortcut) {
    OrderedJson json{{"from", shortcut.from}, {"to", shortcut.to}};
    add_piece(json, shortcut.piece);
    for (const TrackPoint& point : shortcut.points) json["points"].push_back(written(point));
    return json;
}

OrderedJson written(const TrackProp& prop) {
    OrderedJson json{{"kind", prop.kind}, {"at", written(prop.position)}};
    if (prop.heading_degrees != 0) json["heading"] = written(prop.heading_degrees);
    return json;
}

OrderedJson written(const MedalTimes& medals) {
    return {{"author", from_hundredths(medals.author)},
            {"gold", from_hundredths(medals.gold)},
            {"silver", from_hundredths(medals.silver)},
            {"bronze", from_hundredths(medals.bronze)}};
}

/// The library puts everything on one line, or every number on its own.
class TrackText {
public:
    void add(const char* key, const OrderedJson& value) { add_text(key, text_of(value)); }

    template <class Item>
    void add_list(const char* key, const std::vector<Item>& items) {
        std::string lines;
        for (const Item& item : items) lines += (lines.empty() ? "[\n    " : ",\n    ") + text_of(written(item));
        if (!lines.empty()) add_text(key, lines + "\n  ]");
    }

    [[nodiscard]] std::string finish() const { return text_ + "\n}\n"; }

private:
    static std::string text_of(const OrderedJson& value) {
        return value.dump(-1, ' ', false, OrderedJson::error_handler_t::replace);
    }

    void add_text(const char* key, const std::string& value) {
        text_.append(text_.empty() ? "{\n  \"" : ",\n  \"").append(key).append("\": ").append(value);
    }

    std::string text_;
};

}  // namespace

std::string write_track(const Track& track) {
    TrackText text;
    text.add("format", track_format);
    text.add("version", track_version);
    text.add("name", track.name);
    if (!track.about.empty()) text.add("about", track.about);
    text.add("venue", venue_names[std::to_underlying(track.venue)]);
    text.add("laps", track.laps);
    text.add("car", spec_of(track.car).id);
    if (!track.is_closed) text.add("closed", false);
    if (track.medals) text.add("medals", written(*track.medals));
    text.add_list("points", track.points);
    text.add_list("shortcuts", track.shortcuts);
    text.add_list("props", track.props);
    return text.finish();
}

}  // namespace yard::rc
