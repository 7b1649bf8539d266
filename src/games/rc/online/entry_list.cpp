#include "games/rc/online/entry_list.h"

#include <climits>
#include <ranges>
#include <utility>

namespace yard::rc {
namespace {

int contrast(Colour a, Colour b) {
    int sum = 0;
    for (const unsigned shift : {0U, 8U, 16U})
        sum += std::abs(static_cast<int>(a >> shift & 0xffU) - static_cast<int>(b >> shift & 0xffU));
    return sum;
}

Colour most_distinct_colour(const Drivers& drivers) {
    return std::ranges::max(racer_colours, {}, [&](Colour colour) {
        int least = INT_MAX;
        for (const std::optional<Driver>& driver : drivers) {
            if (driver) least = std::min(least, contrast(colour, driver->livery.colour));
        }
        return least;
    });
}

Driver driver_at(const net::Player& entrant, std::uint32_t player, const Drivers& drivers) {
    const auto member = static_cast<std::uint32_t>(entrant.key);
    if (player == 0) return {member, player, {entrant.name, entrant.colour}};
    return {member, player, {entrant.name + printed(" P%u", player + 1), most_distinct_colour(drivers)}};
}

}  // namespace

Drivers first_drivers(std::span<const net::Player> entrants) {
    Drivers drivers;
    for (std::size_t racer = 0; const net::Player& entrant : entrants | std::views::take(max_racers))
        drivers.at(racer++) = driver_at(entrant, 0, {});
    return drivers;
}

bool follow_seats(Drivers& drivers, Round& round, const net::Player& entrant, TakenSeats taken, bool may_free) {
    std::vector<std::size_t> spare;
    std::size_t cars = 0;
    for (std::size_t racer = 0; const std::optional<Driver>& driver : drivers) {
        if (driver && driver->member == entrant.key) {
            ++cars;
            const bool is_driven = std::exchange(taken.at(driver->player), false);
            if (!is_driven && !round.racer(racer)->finished_at) spare.push_back(racer);
        }
        ++racer;
    }
    // A page that has reloaded has only its first seat, which may not have been one of those that had cars.
    if (!may_free) spare.resize(taken[0] && cars > 0 && spare.size() == cars ? 1 : 0);
    bool has_changed = false;
    for (std::uint32_t player = 0; player < max_seats; ++player) {
        if (!taken[player]) continue;
        std::size_t racer = std::ranges::find(drivers, false, &std::optional<Driver>::has_value) - drivers.begin();
        if (!spare.empty()) {
            racer = spare.back();
            spare.pop_back();
        } else if (racer < max_racers) {
            round.add_car(racer);
            ++cars;
        } else {
            break;
        }
        drivers[racer] = driver_at(entrant, player, drivers);
        has_changed = true;
    }
    for (; !spare.empty() && cars > 1; spare.pop_back(), --cars) {
        drivers[spare.back()].reset();
        round.remove_car(spare.back());
        has_changed = true;
    }
    return has_changed;
}

bool free_cars(Drivers& drivers, Round& round, std::uint32_t member) {
    bool has_changed = false;
    for (std::size_t racer = 0; racer < max_racers; ++racer) {
        std::optional<Driver>& driver = drivers[racer];
        if (!driver || driver->member != member || round.racer(racer)->finished_at) continue;
        driver.reset();
        round.remove_car(racer);
        has_changed = true;
    }
    return has_changed;
}

}  // namespace yard::rc
