#include "games/rc/career/cup.h"

#include <utility>

#include "engine/core/bytes.h"

namespace yard::rc {
namespace {

constexpr std::uint32_t cup_version = 1;

}  // namespace

RaceSetup Cup::next_race(const Entrant& player) const {
    return {.players = {player}, .skill = skill, .rival_cars = rival_cars, .seed = started_at_ms + races.size()};
}

void Cup::add_race(std::span<const std::size_t> order) {
    if (is_over() || order.size() != max_racers) return;
    for (std::size_t racer = 0; racer < max_racers; ++racer) {
        if (!std::ranges::contains(order, racer)) return;
    }
    std::ranges::copy(order, races.emplace_back().begin());
}

std::vector<Cup::Standing> Cup::table() const {
    std::array<Standing, max_racers> by_racer;
    for (std::size_t racer = 0; racer < max_racers; ++racer) by_racer[racer].racer = racer;
    for (const FinishingOrder& race : races) {
        for (std::size_t place = 0; place < max_racers; ++place) {
            Standing& standing = by_racer[race[place]];
            standing.last_points = points_by_place[place];
            standing.points += standing.last_points;
        }
    }
    std::vector<Standing> ordered;
    for (const Standing& standing : by_racer) {
        const auto is_behind = [&](const Standing& other) {
            return std::pair(other.points, other.last_points) < std::pair(standing.points, standing.last_points);
        };
        ordered.insert(std::ranges::find_if(ordered, is_behind), standing);
    }
    return ordered;
}

int Cup::place() const {
    const std::vector<Standing> standings = table();
    return 1 + static_cast<int>(std::ranges::find(standings, 0u, &Standing::racer) - standings.begin());
}

bool Cup::supersedes(const Cup& kept) const {
    return started_at_ms == kept.started_at_ms ? races.size() > kept.races.size() : started_at_ms > kept.started_at_ms;
}

std::string encode(const Cup& cup) {
    ByteWriter writer;
    writer.varint(cup_version);
    writer.u64(cup.started_at_ms);
    writer.varint(std::to_underlying(cup.skill));
    writer.varint(cup.rival_cars.size());
    for (const CarId car : cup.rival_cars) writer.varint(std::to_underlying(car));
    writer.varint(cup.races.size());
    for (const FinishingOrder& race : cup.races) {
        for (const std::uint8_t racer : race) writer.varint(racer);
    }
    return writer.bytes();
}

std::optional<Cup> decode_cup(std::string_view bytes) {
    ByteReader reader(bytes);
    if (reader.varint() != cup_version) return std::nullopt;
    Cup cup{.started_at_ms = reader.u64(), .skill = static_cast<Skill>(reader.varint(std::to_underlying(Skill::Hard)))};
    cup.rival_cars.resize(reader.varint(max_racers));
    for (CarId& car : cup.rival_cars) car = static_cast<CarId>(reader.varint(all_cars().size() - 1));
    const std::uint32_t races = reader.varint(Cup::race_count);
    for (std::uint32_t race = 0; race < races; ++race) {
        std::array<std::size_t, max_racers> order;
        for (std::size_t& racer : order) racer = reader.varint();
        cup.add_race(order);
    }
    if (!reader.ok() || reader.remaining() > 0 || cup.rival_cars.empty() || cup.races.size() != races)
        return std::nullopt;
    return cup;
}

}  // namespace yard::rc
