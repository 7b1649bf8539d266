#include "games/rc/sim/navigation/navigator.h"

#include "engine/core/angles.h"

namespace yard::rc {
namespace {

// A faster driver needs to know sooner.
constexpr float aim_ahead_m = 5;
constexpr float look_ahead_s = 0.7f;

}  // namespace

float Aim::angle_from(Vec3 car, const Shot& shot) const {
    return wrapped(heading_along(shot.focus - shot.eye) - heading_along(point - car));
}

std::optional<Aim> Navigator::aim(const Round& round, const Racer& racer) {
    const auto along = [&](Routes& routes, Aim::Goal goal) {
        return routes.aim_from(racer.car.pose().position, aim_ahead_m + look_ahead_s * racer.car.speed_mps())
            .transform([&](Vec3 point) { return Aim{goal, point}; });
    };
    if (round.has_ended()) return std::nullopt;
    if (venue_->circuit) return aim_along_circuit(round, racer);
    if (round.rules().has_ball) return Aim{Aim::Goal::Ball, round.world().pose_of_loose(0).position};
    if (round.next_checkpoint(racer)) return along(routes_to_star(racer), Aim::Goal::Star);
    if (round.rules().has_prizes) return along(routes_to_prizes(round), Aim::Goal::Prize);
    if (venue_->bay && !racer.has_found_bay) return along(routes_to_bay(*venue_->bay), Aim::Goal::Bay);
    return std::nullopt;
}

// NOLINTNEXTLINE(readability-make-member-function-const): it must be a Method.
std::optional<Aim> Navigator::aim_along_circuit(const Round& round, const Racer& racer) {
    if (round.has_ended()) return std::nullopt;
    return Aim{Aim::Goal::Course,
               venue_->circuit->point_ahead(racer.place, aim_ahead_m + look_ahead_s * racer.car.speed_mps())};
}

const NavGrid& Navigator::grid() {
    if (!grid_) grid_ = std::make_unique<NavGrid>(*venue_);
    return *grid_;
}

Routes& Navigator::routes_to_star(const Racer& racer) {
    const std::size_t star = racer.checkpoints % to_stars_.size();
    std::unique_ptr<Routes>& routes = to_stars_[star];
    if (!routes) {
        routes = std::make_unique<Routes>(grid(), std::span(&venue_->checkpoints[star], 1), Routes::Way::AlongCourse);
    }
    return *routes;
}

Routes& Navigator::routes_to_prizes(const Round& round) {
    std::vector<Vec3> left;
    for (std::size_t prize = 0; prize < venue_->prizes.size(); ++prize) {
        if (round.is_prize_left(prize)) left.push_back(venue_->prizes[prize]);
    }
    if (!to_prizes_ || left != prizes_left_) {
        to_prizes_ = std::make_unique<Routes>(grid(), left, Routes::Way::Shortest);
        prizes_left_ = std::move(left);
    }
    return *to_prizes_;
}

Routes& Navigator::routes_to_bay(Vec3 bay) {
    if (!to_bay_) to_bay_ = std::make_unique<Routes>(grid(), std::span(&bay, 1), Routes::Way::Shortest);
    return *to_bay_;
}

}  // namespace yard::rc
