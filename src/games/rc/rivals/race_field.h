// race_field.h: the cars and the rivals of a round on a track.
#pragma once

#include "games/rc/rivals/rival.h"
#include "games/rc/sim/field.h"
#include "games/rc/track/race_track.h"

namespace yard::rc {

struct RaceSetup {
    /// By racer, for those that players drive. In a time trial everyone has the track's car instead.
    std::array<Entrant, max_racers> players;
    std::size_t cars = max_racers;  ///< Rivals make up the number.
    Skill skill = Skill::Easy;
    std::vector<CarId> rival_cars{CarId::Buggy};  ///< They take these in turn.
    std::uint64_t seed = 1;
};

/// The name of the rival in that racer's car.
[[nodiscard]] std::string_view rival_name(std::size_t racer);

class RaceField final : public Field {
public:
    RaceField(const RaceTrack& track, RaceSetup setup);

    void begin(const Round& round) override;
    [[nodiscard]] std::size_t size() const override { return rivals_.size(); }
    /// The first racers are the players', and start from the back.
    [[nodiscard]] Entrant entrant(std::size_t racer, bool is_rival) const override;
    [[nodiscard]] Livery rival_livery(std::size_t racer) const override;
    [[nodiscard]] Input drive(const Round& round, std::size_t racer) override {
        return rivals_[racer].drive(round, racer);
    }

private:
    RaceSetup setup_;
    CarId trial_car_;
    RouteBook routes_;
    Random random_;
    Mode mode_ = Mode::Free;
    std::vector<Rival> rivals_;
};

}  // namespace yard::rc
