// party_bot.h: one page of a party's guest, in the lobby or in a round of Park.
#pragma once

#include <optional>

#include <nlohmann/json_fwd.hpp>

#include "crowd.h"
#include "engine/play/replay.h"
#include "party_tally.h"

namespace yard::bench {

/// All that outlasts a page.
struct Guest {
    std::uint16_t port = 0;
    std::string pass;
    std::size_t number = 0;
    std::string level;  ///< That they choose, if they lead.
    const Replay* run = nullptr;
    Seconds hesitation{};  ///< Before they drive off.
    Seconds rest{};        ///< In the lobby, before they start a round.
    PartyTally* tally = nullptr;
    std::uint32_t round = 0;  ///< That their page is for. The lobby has none.
};

/// It says what web/shared/party/party.ts and net::RaceClient do, but drives a recorded run.
class PartyBot final : public Bot {
public:
    static constexpr int turns_per_second = 20;

    explicit PartyBot(Guest guest);

    [[nodiscard]] const Guest& guest() const { return guest_; }
    /// Then its guest needs a new page.
    [[nodiscard]] bool has_party_moved_on() const { return has_party_moved_on_; }
    [[nodiscard]] bool is_driving() const { return playing_since_.has_value(); }

private:
    [[nodiscard]] std::string take_turn(float seconds) override;
    void hear(std::string_view bytes, WallTime time) override;
    void follow(const nlohmann::json& state);
    void hear_race(std::string_view bytes, WallTime time);
    [[nodiscard]] std::string drive();

    Guest guest_;
    Clock::time_point opened_ = Clock::now();
    std::uint32_t id_ = 0;
    bool has_party_moved_on_ = false;
    bool is_to_start_ = false;
    bool has_asked_for_level_ = false;
    bool is_in_race_ = false;
    bool is_run_counted_ = false;
    std::optional<Clock::time_point> playing_since_;
    std::optional<Clock::time_point> run_sent_;
};

}  // namespace yard::bench
