// rc_bot.h: a party's guest who races in RC's shop. It says what rc::OnlineSession does, but predicts nothing.
#pragma once

#include "games/rc/net/messages.h"
#include "line_follower.h"
#include "party_bot.h"

namespace yard::bench {

class RcBot final : public PartyBot {
public:
    static constexpr int turns_per_second = net::ticks_per_second;

    explicit RcBot(Guest guest);

private:
    [[nodiscard]] std::string drive() override;
    void hear_match(std::string_view bytes, WallTime time) override;
    void take(const rc::Lineup& lineup);
    void take(const rc::Tally& tally);
    void take(const rc::ToyChanges& changes);
    void take(const rc::Snapshot& snapshot);
    void take(const auto& /*other*/) {}

    LineFollower driver_;
    rc::Input input_;
    std::optional<std::size_t> racer_;
    std::optional<std::uint32_t> seen_tick_;
    std::uint32_t next_tick_ = 0;
    int stars_ = 0;
    bool has_ended_ = false;
};

}  // namespace yard::bench
