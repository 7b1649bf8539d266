// park_bot.h: a party's guest who plays Park. It says what net::RaceClient does, but drives a recorded run.
#pragma once

#include <optional>

#include "party_bot.h"

namespace yard::bench {

class ParkBot final : public PartyBot {
public:
    static constexpr int turns_per_second = 20;

    using PartyBot::PartyBot;

    [[nodiscard]] bool is_driving() const { return playing_since_.has_value(); }

private:
    [[nodiscard]] std::string drive() override;
    void hear_match(std::string_view bytes, WallTime time) override;
    void follow_round(const nlohmann::json& round) override;
    void leave_round() override;

    bool is_in_race_ = false;
    bool is_run_counted_ = false;
    std::optional<Clock::time_point> playing_since_;
    std::optional<Clock::time_point> run_sent_;
};

}  // namespace yard::bench
