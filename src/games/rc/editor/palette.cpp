#include "games/rc/editor/palette.h"

#include "engine/core/angles.h"
#include "games/rc/track/pieces.h"
#include "games/rc/track/track_limits.h"

namespace yard::rc::editor {
namespace {

using Kind = Piece::Kind;

constexpr std::string_view closed_already = "The lap is closed. Reopen it to add to its end.";

/// In rows of three, which turn left, go straight on and turn right.
constexpr std::array<PieceCard, 18> cards{{
    {"gentle-left", "Gentle left", 12, 45},
    {"straight", "Straight", 8},
    {"gentle-right", "Gentle right", 12, -45},
    {"left", "Left", 8, 90},
    {"boost", "Boost", 8, 0, Kind::Boost},
    {"right", "Right", 8, -90},
    {"sharp-left", "Sharp left", 4.5f, 90},
    {"jump", "Jump", 16, 0, Kind::Jump},
    {"sharp-right", "Sharp right", 4.5f, -90},
    {"banked-left", "Banked left", 7, 180, Kind::Track, 30},
    {"loop", "Loop", 16, 0, Kind::Loop},
    {"banked-right", "Banked right", 7, -180, Kind::Track, 30},
    {"wall-left", "Wall ride left", 9, 180, Kind::Wall},
    {"floor", "Open floor", 12, 0, Kind::Floor},
    {"wall-right", "Wall ride right", 9, -180, Kind::Wall},
    {.id = "up", .label = "Up", .size_m = 8, .rise_m = 1.5f},
    {"long-straight", "Long straight", 16},
    {.id = "down", .label = "Down", .size_m = 8, .rise_m = -1.5f},
}};

/// Where one stretch of the card ends, as seen from its start.
Vec3 far_end(const PieceCard& card, const Piece& piece, float turn) {
    if (turn == 0) {
        const float length_m = std::max(card.size_m, track_limits::shortest_m(piece));
        return {piece.kind == Kind::Loop ? loop_shift_m(piece) : 0, card.rise_m, length_m};
    }
    const float radius_m = std::max(card.size_m, piece.width_m / 2 + 1);
    return Vec3(std::copysign(1 - portable::cos(turn), turn), 0, portable::sin(std::abs(turn))) * radius_m;
}

bool is_past_edge(const VenuePlan& plan, Vec3 place) {
    return on_ground(place) != on_ground(glm::clamp(place, plan.bounds.min, plan.bounds.max));
}

Track with_card(Track track, const PieceCard& card) {
    Piece piece = next_piece(track);
    piece.kind = card.kind;
    piece.bank_degrees = card.bank_degrees;

    // One piece is a true arc only up to a quarter turn.
    const int stretches = std::abs(card.turn_degrees) > 90 ? 2 : 1;
    const float turn = radians(card.turn_degrees) / static_cast<float>(stretches);
    float heading = headings_of(track).back();
    for (int stretch = 0; stretch < stretches; ++stretch) {
        TrackPoint& end = track.points.back();
        end.heading_degrees = heading / radians(1);
        end.piece = piece;
        Vec3 place = end.position + facing(heading) * far_end(card, piece, turn);
        place.y = std::max(place.y, 0.0f);
        heading += turn;
        track.points.push_back({place, heading / radians(1)});
    }
    return track;
}

Edit adding_card(const Document& document, const PieceCard& card) {
    Track track = with_card(document.track(), card);
    const Part end = last_point(track);
    return document.edit_to(std::move(track), {end}, std::string("Added ").append(card.label));
}

/// What of the venue the added pieces run into, if anything. Props do not count, since they can be moved.
std::optional<std::string_view> obstacle_to(const Document& document, const Edit& edit) {
    constexpr std::string_view edge = "the venue’s edge";
    const VenuePlan& plan = document.plan();
    const Track& longer = edit.content;
    if (is_past_edge(plan, longer.points.back().position)) return edge;
    if (!edit.verdict) return std::nullopt;  // Only a track within the limits can be laid out.
    const TrackLayout layout(longer);
    for (const TrackFault& fault : faults_in(longer, plan, layout, plan.solids, free_lanes(layout, plan.solids))) {
        if (fault.strand != 0 || fault.piece < document.track().piece_count()) continue;
        if (fault.kind == TrackFault::Kind::Blocked) return "a wall or furniture";
        if (fault.kind == TrackFault::Kind::Outside) return edge;
    }
    return std::nullopt;
}

/// Names the plain piece that fits and turns most like the one that does not.
std::string advice_instead_of(const Document& document, const PieceCard& refused) {
    const auto unlikeness = [&](const PieceCard& card) { return std::abs(card.turn_degrees - refused.turn_degrees); };
    const PieceCard* best = nullptr;
    for (const PieceCard& card : cards) {
        if (card.kind != Kind::Track || card.rise_m != 0) continue;
        if (best != nullptr && unlikeness(card) >= unlikeness(*best)) continue;
        const Edit edit = adding_card(document, card);
        if (edit.verdict && !obstacle_to(document, edit)) best = &card;
    }
    if (best == nullptr) return "Take a piece back, and turn sooner.";
    return std::string("Try ").append(best->label).append(", or take a piece back.");
}

}  // namespace

std::span<const PieceCard> piece_cards() { return cards; }

Piece next_piece(const Track& track) { return {.width_m = piece_at(track, last_point(track)).width_m}; }

Edit extending(const Document& document, std::string_view card_id) {
    const PieceCard& card = *std::ranges::find(cards, card_id, &PieceCard::id);
    const Track& track = document.track();
    if (track.is_closed) return document.refusal(std::string(closed_already));
    if (card.rise_m < 0 && track.points.back().position.y == 0)
        return document.refusal("The track is on the floor already.");
    Edit edit = adding_card(document, card);
    if (const std::optional<std::string_view> obstacle = obstacle_to(document, edit)) {
        const std::string reason = std::string(card.label).append(" would run into ").append(*obstacle);
        edit.verdict = failure(reason + ". " + advice_instead_of(document, card));
    }
    return edit;
}

Edit extending_to(const Document& document, Vec3 place) {
    Track track = document.track();
    if (track.is_closed) return document.refusal(std::string(closed_already));
    track.points.back().piece = next_piece(track);
    track.points.push_back({place});
    const Part end = last_point(track);
    Edit edit = document.edit_to(std::move(track), {end}, "Added a point");
    if (is_past_edge(document.plan(), place))
        edit.verdict = failure("There is no room for that before the edge. Turn, or take a piece back.");
    return edit;
}

}  // namespace yard::rc::editor
