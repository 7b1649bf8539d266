// showdowns.h: parties of 8 that race Park, each on a level of the campaign, by the solver's runs.
#pragma once

#include "park_bot.h"
#include "party_node.h"

namespace yard::bench {

class Showdowns {
public:
    struct Pace {
        Seconds first_starts_within;  ///< So that the parties are not in step.
        Seconds rest;                 ///< Between rounds.
        Seconds least_hesitation;     ///< Each guest waits a second more than the one before.
    };

    Showdowns(const PartyNode& node, std::size_t players, Pace pace);

    void play_for(Clock::duration time) { follow_parties(crowd_, time, rest_); }
    /// One by one, so that no party is ever empty and free to move to another node.
    void reconnect_to(const PartyNode& node);
    [[nodiscard]] bool is_everyone_driving() const;
    /// Since the last call.
    [[nodiscard]] PartyTally take_tally() { return std::exchange(tally_, {}); }

private:
    Seconds rest_;
    std::vector<std::pair<std::string, Replay>> runs_;  ///< With their levels.
    PartyTally tally_;
    Crowd<ParkBot> crowd_;
};

}  // namespace yard::bench
