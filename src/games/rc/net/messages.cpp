#include "games/rc/net/messages.h"

#include "engine/net/wire.h"

namespace yard::rc {
namespace {

/// Over three months of play, and far from overflowing.
constexpr std::uint32_t max_count = 1U << 30U;
constexpr std::uint32_t max_label_bytes = 256;

void count(auto& wire, int& value) {
    auto number = static_cast<std::uint32_t>(value);
    wire.number(number, max_count);
    value = static_cast<int>(number);
}

template <class Number>
void optional_count(auto& wire, std::optional<Number>& value, std::uint32_t max = max_count) {
    std::optional<std::uint32_t> number = value;
    optional_number(wire, number, max);
    value = number;
}

/// Eight to a byte.
void bits(auto& wire, std::vector<bool>& values) {
    auto size = static_cast<std::uint32_t>(values.size());
    wire.number(size, max_things);
    values.resize(size);
    std::string bytes((size + 7) / 8, 0);
    for (std::uint32_t at = 0; at < size; ++at) bytes[at / 8] += static_cast<char>(values[at] ? 1U << at % 8 : 0);
    wire.raw(bytes);
    for (std::uint32_t at = 0; at < size; ++at) values[at] = (static_cast<unsigned>(bytes[at / 8]) >> at % 8 & 1U) != 0;
}

void describe(auto& wire, Input& input) {
    std::uint32_t packed = input.packed();
    wire.number(packed, Input{-1, -1, true, true}.packed());
    input = Input::unpacked(packed);
}

void describe(auto& wire, glm::ivec3& vector) {
    for (int axis = 0; axis < 3; ++axis) wire.signed_number(vector[axis]);
}

void describe(auto& wire, PackedPose& pose) {
    describe(wire, pose.position);
    wire.number(pose.largest, 3);
    describe(wire, pose.rotation);
}

void describe(auto& wire, PackedBody& body) {
    describe(wire, body.pose);
    describe(wire, body.linear);
    describe(wire, body.angular);
}

void describe(auto& wire, Snapshot::CarEntry& entry) {
    describe(wire, entry.car.body);
    wire.signed_number(entry.car.steering);
    wire.number(entry.car.footing);
    describe(wire, entry.input);
}

void describe(auto& wire, Snapshot::ToyEntry& entry) {
    wire.number(entry.toy, max_things);
    describe(wire, entry.body);
}

void describe(auto& wire, Controls& controls) {
    wire.number(controls.tick, max_count);
    wire.number(controls.seen_tick, max_count);
    wire.number(controls.viewed, (1U << max_racers) - 1);
    slots(wire, controls.seats, [&](TickInputs& inputs) {
        for (Input& input : inputs) describe(wire, input);
    });
}

void describe(auto& wire, Welcome& welcome) { wire.number(welcome.you); }

void describe(auto& wire, Lineup& lineup) {
    slots(wire, lineup.drivers, [&](Driver& driver) {
        wire.number(driver.member);
        wire.number(driver.player, max_seats - 1);
        wire.text(driver.livery.label, max_label_bytes);
        wire.number(driver.livery.colour, net::max_colour);
    });
    optional_count(wire, lineup.start_step);
}

void describe(auto& wire, Tally& tally) {
    for (Progress& progress : tally.racers) {
        count(wire, progress.score);
        count(wire, progress.checkpoints);
        optional_count(wire, progress.finished_at);
    }
    bits(wire, tally.taken);
    for (int& goals : tally.scoreline.goals) count(wire, goals);
    count(wire, tally.scoreline.kick_off_at);
    optional_count(wire, tally.ends_at);
    flags(wire, tally.has_ended);
    optional_count(wire, tally.winner, max_racers - 1);
}

void describe(auto& wire, ToyChanges& changes) {
    list(wire, changes.moved, max_things, [&](std::uint32_t& toy) { wire.number(toy, max_things); });
    list(wire, changes.rested, max_things, [&](ToyChanges::Rest& rest) {
        wire.number(rest.toy, max_things);
        describe(wire, rest.pose);
    });
}

void describe(auto& wire, Delays& delays) {
    slots(wire, delays.ticks, [&](std::uint32_t& ticks) { wire.number(ticks, 1000); });
}

void describe(auto& wire, Snapshot& snapshot) {
    for (std::uint32_t* number : {&snapshot.step, &snapshot.steps_played, &snapshot.heard_tick})
        wire.number(*number, max_count);
    slots(wire, snapshot.cars, [&](Snapshot::CarEntry& entry) { describe(wire, entry); });
    list(wire, snapshot.toys, max_things, [&](Snapshot::ToyEntry& entry) { describe(wire, entry); });
}

constexpr auto any_message = [](auto& wire, auto& content) { describe(wire, content); };

std::string bytes_of(auto& content) {
    net::WireWriter wire;
    describe(wire, content);
    return wire.bytes();
}

}  // namespace

std::string encode(Controls controls) { return bytes_of(controls); }
std::string encode(ServerMessage message) { return net::encode_message(message, any_message); }

std::optional<Controls> decode_controls(std::string_view bytes) {
    Controls controls;
    net::WireReader wire(bytes);
    describe(wire, controls);
    return wire.is_finished() ? std::optional(controls) : std::nullopt;
}

std::optional<ServerMessage> decode_server_message(std::string_view bytes) {
    return net::decode_message<ServerMessage>(bytes, any_message);
}

std::size_t size_of(Snapshot::CarEntry entry) { return bytes_of(entry).size(); }
std::size_t size_of(Snapshot::ToyEntry entry) { return bytes_of(entry).size(); }

}  // namespace yard::rc
