#include "engine/net/race_messages.h"

#include "engine/net/wire.h"

namespace yard::net {
namespace {

/// Beyond any map.
constexpr float max_distance_m = 1e5f;

void describe(auto& wire, CarPose& pose) {
    wire.number(pose.time_ms);
    for (int axis = 0; axis < 3; ++axis) wire.exact(pose.position[axis], -max_distance_m, max_distance_m);
    wire.signed_steps(pose.heading, steps_per_radian);
}

void describe(auto& wire, VehicleChoice& choice) { wire.text(choice.vehicle, max_vehicle_bytes); }

void describe(auto& wire, RunPart& part) {
    flags(wire, part.is_last);
    wire.text(part.bytes);
}

void describe(auto& wire, RaceWelcome& welcome) {
    wire.number(welcome.you);
    flags(wire, welcome.is_watching, welcome.has_run);
}

void describe(auto& wire, Field& field) {
    list(wire, field.racers, max_racers, [&](Racer& racer) {
        wire.number(racer.id);
        wire.number(racer.colour, max_colour);
        wire.text(racer.vehicle, max_vehicle_bytes);
    });
}

void describe(auto& wire, Poses& poses) {
    list(wire, poses.entries, max_racers, [&](Poses::Entry& entry) {
        wire.number(entry.racer);
        describe(wire, entry.pose);
    });
}

constexpr auto any_message = [](auto& wire, auto& content) { describe(wire, content); };

}  // namespace

std::vector<RunPart> parts_of(const std::string& run) {
    constexpr std::size_t part_bytes = 8000;
    std::vector<RunPart> parts;
    for (std::size_t from = 0; from < run.size(); from += part_bytes)
        parts.push_back({run.substr(from, part_bytes), from + part_bytes >= run.size()});
    return parts;
}

std::string encode(RacerMessage message) { return encode_message(message, any_message); }
std::string encode(RaceMessage message) { return encode_message(message, any_message); }

std::optional<RacerMessage> decode_racer_message(std::string_view bytes) {
    return decode_message<RacerMessage>(bytes, any_message);
}

std::optional<RaceMessage> decode_race_message(std::string_view bytes) {
    return decode_message<RaceMessage>(bytes, any_message);
}

}  // namespace yard::net
