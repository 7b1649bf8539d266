// party_bot.h: one page of a party's guest, in the lobby or in a round. How it plays is up to its game.
#pragma once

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
    std::string game, level;      ///< That they choose, if they lead.
    const Replay* run = nullptr;  ///< That they drive, in Park.
    Seconds hesitation{};         ///< Before they drive off.
    Seconds rest{};               ///< In the lobby, before they start a round.
    PartyTally* tally = nullptr;
    std::uint32_t round = 0;  ///< That their page is for. The lobby has none.
};

/// It says what web/shared/party/party.ts does.
class PartyBot : public Bot {
public:
    explicit PartyBot(Guest guest);

    [[nodiscard]] const Guest& guest() const { return guest_; }
    /// Then its guest needs a new page.
    [[nodiscard]] bool has_party_moved_on() const { return has_party_moved_on_; }

protected:
    [[nodiscard]] static std::string command(const nlohmann::json& content);
    [[nodiscard]] static std::string to_match(std::string_view bytes);
    [[nodiscard]] std::uint32_t id() const { return id_; }
    [[nodiscard]] bool is_leader() const { return is_leader_; }

private:
    /// Whole frames, or none.
    [[nodiscard]] virtual std::string drive() = 0;
    virtual void hear_match(std::string_view bytes, WallTime time) = 0;
    virtual void follow_round(const nlohmann::json& /*round*/) {}
    virtual void leave_round() {}

    [[nodiscard]] std::string take_turn(float seconds) final;
    void hear(std::string_view bytes, WallTime time) final;
    void follow(const nlohmann::json& state);

    Guest guest_;
    Clock::time_point opened_ = Clock::now();
    std::uint32_t id_ = 0;
    bool is_leader_ = false;
    bool has_party_moved_on_ = false;
    bool is_to_start_ = false;
    bool has_asked_for_level_ = false;
};

/// Guests follow their party from page to page, each with a new socket. Throws if one is dropped.
template <class Player>
void follow_parties(Crowd<Player>& crowd, Clock::duration time, Seconds rest) {
    constexpr std::chrono::milliseconds between_looks(10);
    for (const Clock::time_point end = Clock::now() + time; Clock::now() < end; crowd.play_for(between_looks)) {
        for (std::size_t seat = 0; seat < crowd.size(); ++seat) {
            const PartyBot& bot = *crowd.at(seat);
            if (bot.is_dropped()) throw std::runtime_error("the server dropped a guest");
            if (!bot.has_party_moved_on()) continue;
            Guest guest = bot.guest();
            guest.rest = rest;
            crowd.vacate(seat);
            crowd.seat(seat, std::move(guest));
        }
    }
}

}  // namespace yard::bench
