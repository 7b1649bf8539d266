#include "games/cursors/practice/practice.h"

#include <algorithm>
#include <ranges>

#include "engine/core/text.h"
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
    client_.resume_hold(contact, *std::ranges::find(now.cursors, client_.you(), &CursorState::player));
}

bool Practice::lift(const Contact& contact, bool pins) {
    client_.move(contact);
    const std::size_t pins_before = pins_.size();
    if (client_.leads(contact)) {
        const auto aimed = aimed_pin();
        const bool was_pinned = aimed != pins_.end();
        if (was_pinned && (client_.is_tap(contact) || !client_.held())) {
            pins_.erase(aimed);
        } else if (was_pinned || pins) {
            pin();
        }
    }
    client_.lift(contact);
    return pins_.size() > pins_before;
}

void Practice::let_go() {
    if (aimed_pin() != pins_.end()) pin();
    client_.let_go();
}

bool Practice::pin() {
    const std::optional<Vec2> pointer = client_.pointer();
    const auto aimed = aimed_pin();
    const bool is_new = aimed == pins_.end();
    if (!pointer || (is_new && (!client_.held() || pins_.size() == max_pins))) return false;
    client_.send(Move{*pointer});
    exchange_messages();
    (is_new ? pins_.emplace_back() : *aimed) = {client_.you(), *pointer};
    take_new_cursor();
    return true;
}

void Practice::advance(double elapsed_s) {
    client_.advance(elapsed_s);
    exchange_messages();
    if (const auto aimed = aimed_pin(); aimed != pins_.end())
        aimed->pointer = client_.pointer().value_or(aimed->pointer);
    for (int due = ticks_.advance(std::min(elapsed_s, max_frame_s)); due > 0; --due) {
        for (const Pin& pinned : pins_) room_.receive(pinned.player, Move{pinned.pointer});
        room_.step();
        show_room();
    }
}

void Practice::load(std::uint32_t level) {
    if (level < 1 || level > levels_.size()) return;
    for (const Pin& pinned : std::exchange(pins_, {})) {
        if (pinned.player == client_.you()) continue;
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
    room_.set_mass(0, mass);
    show_room();
}

std::vector<Practice::Pin>::iterator Practice::aimed_pin() {
    return std::ranges::find(pins_, client_.you(), &Pin::player);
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
    for (const ServerMessage& message : room_.take_messages()) client_.receive(encode(message));
}

}  // namespace yard::cursors
