#include "games/cursors/sim/circuit.h"

#include <utility>

namespace yard::cursors {
namespace {

bool joins_battery_terminals(std::span<const WireEnd> ends, std::initializer_list<Part> conductors) {
    std::array<std::size_t, terminal_count> nets{0, 1, 2, 3, 4, 5};
    const auto join = [&](std::size_t a, std::size_t b) {
        const std::size_t absorbed = nets[a];
        const std::size_t kept = nets[b];
        std::ranges::replace(nets, absorbed, kept);
    };
    for (const Part part : conductors) join(2UZ * std::to_underlying(part), 2UZ * std::to_underlying(part) + 1);
    for (std::size_t end = 0; end < ends.size(); end += 2) {
        const std::optional<std::uint32_t> first = ends[end].terminal;
        const std::optional<std::uint32_t> second = ends[end + 1].terminal;
        if (first && second) join(*first, *second);
    }
    return nets[0] == nets[1];
}

}  // namespace

bool lights_the_bulb(std::span<const WireEnd> ends) {
    using enum Part;
    return joins_battery_terminals(ends, {Resistor, Bulb}) && !joins_battery_terminals(ends, {Resistor}) &&
           !joins_battery_terminals(ends, {Bulb});
}

}  // namespace yard::cursors
