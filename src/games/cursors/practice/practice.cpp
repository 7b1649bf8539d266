#include "games/cursors/practice/practice.h"

#include <algorithm>
#include <ranges>

#include "core/text.h"
#include "games/cursors/common/protocol.h"

namespace yard::cursors {
namespace {

constexpr std::array<Colour, Practice::max_pins + 1> cursor_colours{0x4cc2ff, 0xff7eb6, 0xffc233, 0xb79cff, 0xff8a4c};
constexpr float pin_reach_pixels = 22;
/// After a longer frame the room simply carries on, and does not catch up.
constexpr double max_frame_s = 0.25;

std::vector<Level> levels_with_sandbox() {
    std::vector<Level> levels(built_in_levels().begin(), built_in_levels().end());
    levels.push_back(read_level(R"({
        "version": 1, "title": "Sandbox", "hint": "Set the mass, pin a cursor or two, and see how pulls add up.",
        "tint": "#7f8fb8", "start": [5000, 5300],
        "walls": [{"through": [[3900, 4400], [6100, 4400], [6100, 5600], [3900, 5600], [3900, 4400]]}],
        "bodies": [{"at": [5000, 5000], "size": [240, 240], "mass": 1}]})")
                         .value());
    return levels;
}

}  // namespace

Practice::Practice(std::uint32_t level) : levels_(levels_with_sandbox()), room_(levels_, level) {
    take_new_cursor();
    for (const ServerMessage& message : room_.greeting_for(client_.you())) client_.receive(encode(message));
    show_room();
}

void Practice::press(const Contact& contact) {
    const Vec2 point = client_.camera().to_world(contact.pixel);
    const Snapshot now = room_.snapshot();
    const auto apart_px = [&](const Pin& pin) {
        const Vec2 cursor = std::ranges::find(now.cursors, pin.player, &CursorState::player)->position;
        return std::min(glm::distance(point, pin.pointer), glm::distance(point, cursor));
    };
    const auto nearest = std::ranges::min_element(pins_, {}, apart_px);
    if (!client_.is_idle() || nearest == pins_.end() ||
        apart_px(*nearest) * client_.camera().zoom() > pin_reach_pixels) {
        client_.press(contact);
        return;
    }
    exchange_messages();
    room_.leave(client_.you());
    accounts_.erase(client_.you());
    become(nearest->player);
    pins_.erase(nearest);
    client_.resume_hold(contact, *std::ranges::find(now.cursors, client_.you(), &CursorState::player));
}

bool Practice::lift(const Contact& contact, bool pins) {
    client_.move(contact);
    const bool has_pinned = pins && client_.leads(contact) && pin();
    client_.lift(contact);
    return has_pinned;
}

bool Practice::pin() {
    const std::optional<Vec2> pointer = client_.pointer();
    if (!client_.held() || !pointer || pins_.size() == max_pins) return false;
    client_.send(Move{*pointer});
    exchange_messages();
    pins_.push_back({client_.you(), *pointer});
    take_new_cursor();
    return true;
}

void Practice::advance(double elapsed_s) {
    client_.advance(elapsed_s);
    exchange_messages();
    for (int due = ticks_.advance(std::min(elapsed_s, max_frame_s)); due > 0; --due) {
        for (const Pin& pinned : pins_) room_.receive(pinned.player, Move{pinned.pointer});
        room_.step();
        show_room();
    }
}

void Practice::load(std::uint32_t level) {
    if (level < 1 || level > levels_.size()) return;
    for (const Pin& pinned : std::exchange(pins_, {})) {
        room_.leave(pinned.player);
        accounts_.erase(pinned.player);
    }
    room_.load(level);
    show_room();
}

void Practice::set_sandbox_mass(float mass) {
    mass = std::clamp(mass, min_sandbox_mass, max_sandbox_mass);
    levels_.back().geometry.bodies.front().mass = mass;
    if (room_.level() != sandbox_level()) return;
    room_.reweigh(0, mass);
    show_room();
}

void Practice::take_new_cursor() {
    AccountId account = 0;
    while (std::ranges::contains(std::views::values(accounts_), account)) ++account;
    const PlayerId player =
        room_.join({account, printed("Cursor %d", static_cast<int>(account) + 1), cursor_colours[account]});
    accounts_[player] = account;
    become(player);
}

void Practice::become(PlayerId player) {
    client_.receive(encode(Welcome{player}));
    exchange_messages();
}

void Practice::show_room() {
    exchange_messages();
    client_.receive(encode(room_.snapshot()));
}

void Practice::exchange_messages() {
    for (const std::string& bytes : client_.take_outgoing()) {
        if (const std::optional<ClientMessage> message = decode_client_message(bytes))
            room_.receive(client_.you(), *message);
    }
    for (const ServerMessage& message : room_.take_news()) client_.receive(encode(message));
}

}  // namespace yard::cursors
