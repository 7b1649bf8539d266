// What the client hears from the room, and what it does with the pointer. The scene is made in client_scene.cpp.
#include "games/cursors/view/client.h"

#include "games/cursors/common/protocol.h"
#include "games/cursors/common/rules.h"
#include "games/cursors/view/picking.h"

namespace yard::cursors {
namespace {

constexpr float finger_pixels = 22;
/// Longer than any round trip that can be played on.
constexpr int max_unconfirmed_ticks = 45;
constexpr int failed_vote_ticks = 5 * ticks_per_second;
constexpr float sign_height_px = 210;
constexpr float frame_margin_px = 50;

}  // namespace

bool Client::receive(std::string_view bytes) {
    std::optional<ServerMessage> message = decode_server_message(bytes);
    if (message) std::visit([this](auto& content) { handle(content); }, *message);
    return message.has_value();
}

void Client::lose_room() {
    is_connected_ = false;
    outgoing_.clear();
    status_.vote.reset();
    status_.failed_vote.reset();
    failed_vote_ticks_left_ = 0;
    ++status_serial_;
    drop_hold();
}

void Client::send(const ClientMessage& message) {
    if (is_connected_ && !is_watching()) outgoing_.push_back(encode(message));
}

void Client::propose_level(std::uint32_t level) {
    send(level == status_.level ? ClientMessage(ProposeReset{}) : ProposeLevel{static_cast<std::int32_t>(level)});
}

void Client::handle(const Welcome& welcome) {
    is_connected_ = true;
    own_.player = welcome.you;
    ++status_serial_;
    drop_hold();
}

void Client::handle(Roster& roster) {
    members_ = std::move(roster.members);
    ++status_serial_;
}

void Client::handle(Geometry& geometry) {
    const bool is_new_level = geometry.level != geometry_.level;
    geometry_ = std::move(geometry);
    ++geometry_serial_;
    has_scene_ = false;
    timeline_.clear();
    cue_finder_.restart();
    dropped_end_.reset();
    failed_vote_ticks_left_ = 0;
    // A grab that crossed with the reset would otherwise be held for ever.
    if (own_.held) send(Release{});
    drop_hold();
    if (is_new_level) frame_puzzle();
}

void Client::handle(const LevelLoaded& /*loaded*/) { cues_.push_back({Cue::Kind::Level}); }

void Client::handle(Snapshot& snapshot) {
    if (snapshot.level != geometry_.level || snapshot.bodies.size() != geometry_.bodies.size()) return;
    if (!timeline_.is_empty() && snapshot.wire_ends.size() != timeline_.newest().wire_ends.size()) return;
    cue_finder_.find(snapshot, geometry_, you(), cues_);
    Status now = status_of(snapshot, geometry_, you());
    failed_vote_ticks_left_ = snapshot.vote ? 0 : std::max(failed_vote_ticks_left_ - 1, 0);
    if (failed_vote_ticks_left_ > 0) now.failed_vote = failed_vote_;
    // Joining a room that has already finished does not count.
    if (now.is_complete && !status_.is_complete && now.level == status_.level) completed_level_ = now.level;
    if (std::exchange(status_, now) != now) ++status_serial_;
    check_hold(snapshot);
    timeline_.add(std::move(snapshot));
    if (!has_scene_) show(0);
}

void Client::handle(const VoteFailed& vote) {
    failed_vote_ = vote;
    failed_vote_ticks_left_ = failed_vote_ticks;
    cues_.push_back({Cue::Kind::VoteFailed});
}

/// The room may have given a wire end to someone quicker, or evicted the cursor during a stall.
void Client::check_hold(const Snapshot& snapshot) {
    ++unconfirmed_ticks_;
    for (const CursorState& cursor : snapshot.cursors) {
        const bool is_own = cursor.player == you();
        if (is_own && !pointer_) pointer_ = cursor.position;
        if (!own_.held || cursor.held != own_.held) continue;
        if (is_own) unconfirmed_ticks_ = 0;
        if (!is_own && own_.held->kind == Target::Kind::WireEnd) unconfirmed_ticks_ = max_unconfirmed_ticks + 1;
    }
    if (own_.held && unconfirmed_ticks_ > max_unconfirmed_ticks) send(Release{});
    if (!own_.held || unconfirmed_ticks_ > max_unconfirmed_ticks) drop_hold();
}

void Client::press(const Contact& contact) {
    if (!gestures_.is_idle()) {
        gestures_.press(contact, false);
        return;
    }
    aim(contact);
    const Vec2 point = camera_.to_world(contact.pixel);
    const float margin_px = contact.is_touch ? finger_pixels / camera_.zoom() : 0;
    if (has_scene_ && is_connected_ && !is_watching()) own_.held = pick(point, margin_px, geometry_, shown_, you());
    gestures_.press(contact, own_.held.has_value());
    if (!own_.held) return;
    if (const Solid* solid = geometry_.solid_of(*own_.held))
        own_.tether = {solid->outline_point_near(solid->placement.to_local(point))};
    // The move first, since it is what brings back a cursor that was evicted.
    send(Move{point});
    send(Grab{*own_.held, point});
    cues_.push_back({Cue::Kind::Grab, point});
}

void Client::move(const Contact& contact) {
    gestures_.move(contact, camera_);
    if (gestures_.leads(contact)) aim(contact);
}

void Client::lift(const Contact& contact) {
    const bool led = gestures_.leads(contact);
    if (led) aim(contact);
    const Gestures::Ending ending = gestures_.lift(contact);
    if (ending == Gestures::Ending::Hold) release();
    if (ending == Gestures::Ending::Tap) whistle(contact);
    if (led && contact.is_touch) pixel_.reset();
}

void Client::let_go() {
    gestures_.cancel();
    release();
}

void Client::leave() {
    is_pointer_in_view_ = false;
    pixel_.reset();
}

void Client::resume_hold(const Contact& contact, const CursorState& cursor) {
    own_ = cursor;
    aim(contact);
    gestures_.press(contact, true);
    cues_.push_back({Cue::Kind::Grab, own_.position});
}

void Client::advance(double elapsed_s) {
    timeline_.advance(elapsed_s);
    if (timeline_.is_empty()) return;
    if (own_.held && own_.held->kind == Target::Kind::Body) {
        camera_.follow((own_.position + geometry_.bodies[own_.held->index].placement.position()) / 2.0f, elapsed_s);
    }
    if (pixel_) pointer_ = clamped_to_world(camera_.to_world(*pixel_));
    show(elapsed_s);

    constexpr double tick_s = 1.0 / ticks_per_second;
    seconds_since_move_ += elapsed_s;
    if (!pointer_ || seconds_since_move_ < tick_s - 1e-6) return;
    seconds_since_move_ = std::min(seconds_since_move_ - tick_s, tick_s / 2);
    send(Move{*pointer_});
}

void Client::frame_puzzle() {
    const Rect bounds = geometry_.bounds().grown(frame_margin_px);
    camera_.frame({bounds.centre - Vec2(0, sign_height_px / 2), bounds.half + Vec2(0, sign_height_px / 2)});
}

std::optional<Target> Client::hovered() const {
    if (!has_scene_ || !pixel_ || is_watching() || !gestures_.is_idle()) return std::nullopt;
    return pick(camera_.to_world(*pixel_), 0, geometry_, shown_, you());
}

void Client::aim(const Contact& contact) {
    pixel_ = contact.pixel;
    pointer_ = clamped_to_world(camera_.to_world(contact.pixel));
    is_pointer_in_view_ = true;
}

void Client::drop_hold() {
    own_.held.reset();
    own_.tether.clear();
    unconfirmed_ticks_ = 0;
}

void Client::release() {
    if (!own_.held || !pointer_) return;
    if (own_.held->kind == Target::Kind::WireEnd) {
        const Vec2 position = cursor_position(*pointer_, std::nullopt, geometry_, status_.toggles.cursors_collide);
        dropped_end_ = {own_.held->index, dropped_at(position, geometry_), shown_.tick + max_unconfirmed_ticks};
    }
    // A wire end falls where the room last heard that the cursor was.
    send(Move{*pointer_});
    send(Release{});
    cues_.push_back({Cue::Kind::Release, own_.position});
    drop_hold();
}

void Client::whistle(const Contact& contact) {
    std::erase_if(whistle_times_s_, [&](double time_s) { return contact.time_s - time_s >= 1; });
    const auto self = std::ranges::find(members_, you(), &Member::id);
    if (!is_connected_ || self == members_.end() || whistle_times_s_.size() >= max_whistles_per_second) return;
    whistle_times_s_.push_back(contact.time_s);
    const Vec2 position = clamped_to_world(camera_.to_world(contact.pixel));
    send(Whistle{position});
    cues_.push_back(whistle_cue(position, self->colour));
}

}  // namespace yard::cursors
