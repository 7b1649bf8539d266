#include "games/rc/online/entry_list.h"

#include <climits>
#include <ranges>
#include <utility>

#include "games/rc/sim/standings.h"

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

void EntryList::line_up(Drivers drivers) {
    drivers_ = std::move(drivers);
    if (field_ != nullptr) field_->begin(round_);
    for (std::size_t racer = 0; racer < max_racers; ++racer) {
        const std::optional<Driver>& driver = drivers_[racer];
        driver && !driver->is_rival() ? add_car(racer) : free_car(racer);
    }
}

bool EntryList::follow_seats(const net::Player& entrant, TakenSeats taken, bool may_free) {
    std::vector<std::size_t> spare;
    std::size_t cars = 0;
    for (std::size_t racer = 0; const std::optional<Driver>& driver : drivers_) {
        if (driver && driver->member == entrant.key) {
            ++cars;
            const bool is_driven = std::exchange(taken.at(driver->player), false);
            if (!is_driven && !round_.racer(racer)->finished_at) spare.push_back(racer);
        }
        ++racer;
    }
    // A page that has reloaded has only its first seat, which may not have been one of those that had cars.
    if (!may_free) spare.resize(taken[0] && cars > 0 && spare.size() == cars ? 1 : 0);
    bool has_changed = false;
    for (std::uint32_t player = 0; player < max_seats; ++player) {
        if (!taken[player]) continue;
        const std::optional<std::size_t> racer = spare.empty() ? vacancy() : spare.back();
        if (!racer) break;
        if (spare.empty()) {
            // From the grid, or sitting down would win a rival's place.
            add_car(*racer);
            ++cars;
        } else {
            spare.pop_back();
        }
        drivers_[*racer] = driver_at(entrant, player, drivers_);
        has_changed = true;
    }
    for (; !spare.empty() && cars > 1; spare.pop_back(), --cars) {
        free_car(spare.back());
        has_changed = true;
    }
    return has_changed;
}

bool EntryList::free_cars(std::uint32_t member) {
    bool has_changed = false;
    for (std::size_t racer = 0; racer < max_racers; ++racer) {
        const std::optional<Driver>& driver = drivers_[racer];
        if (!driver || driver->member != member || round_.racer(racer)->finished_at) continue;
        free_car(racer);
        has_changed = true;
    }
    return has_changed;
}

std::optional<std::size_t> EntryList::vacancy() const {
    const std::size_t empty = std::ranges::find(drivers_, false, &std::optional<Driver>::has_value) - drivers_.begin();
    if (empty < max_racers) return empty;
    std::optional<std::size_t> last;
    for (const std::size_t index : running_order(round_)) {
        const Racer& racer = *round_.racer(index);
        if (racer.is_rival && !racer.finished_at) last = index;
    }
    return last;
}

void EntryList::add_car(std::size_t racer) {
    round_.add_car(racer, field_ != nullptr ? field_->entrant(racer, false) : Entrant());
}

void EntryList::free_car(std::size_t racer) {
    drivers_[racer].reset();
    if (field_ == nullptr || racer >= field_->size()) return round_.remove_car(racer);
    round_.enter(racer, field_->entrant(racer, true));
    drivers_[racer] = Driver{.livery = {field_->rival_livery(racer).label, most_distinct_colour(drivers_)}};
}

}  // namespace yard::rc
