// party.h: friends who go from game to game together. It is what a party's room runs.
#pragma once

#include <map>
#include <span>

#include "server/auth/accounts.h"
#include "server/common/rate_limit.h"
#include "server/parties/party_save.h"
#include "server/parties/protocol.h"

namespace yard::parties {

/// What every party on a server shares. It outlives them.
struct Services {
    std::vector<Game> games;
    Check check;
    auth::Clock clock;
};

class Party final : public net::RoomGame {
public:
    /// With no command and no newcomer for this long, everyone is disconnected, and so the party can expire.
    static constexpr std::chrono::hours idle_time{1};

    Party(const Services& services, net::Outbox& room, PartySave save = {});

    void join(const net::Player& player) override;
    void leave(net::PlayerKey player) override;
    [[nodiscard]] bool receive(net::PlayerKey player, std::string_view bytes) override;
    void tick() override;
    [[nodiscard]] net::RoomSave save() const override;

private:
    /// What lasts as long as a member's socket.
    struct Visit {
        server::RateLimit emote_rate{std::chrono::milliseconds(700), std::chrono::seconds(3)};
        std::uint32_t fetched_round = 0;
    };

    /// A level of the leader's own, while the checker tries to load it.
    struct Proposal {
        const Game* game;
        Level level;
        Verdict verdict;
    };

    void handle(const Member& member, command::FetchLevel fetch);
    void handle(const Member& member, command::Ready ready);
    void handle(const Member& member, command::Emote emote);
    void handle(const Member& member, command::Leave leave);
    void lead(const command::Start& start);
    void lead(const command::StartOwn& start);
    void lead(command::EndRound end);
    void lead(command::Rematch rematch);
    void lead(command::Lock lock);
    void lead(command::Remove remove);
    void lead(command::HandOver hand_over);
    void lead(command::ClearScores clear);

    [[nodiscard]] bool obey(const Member& member, std::string_view text);
    [[nodiscard]] bool comes_too_often(net::PlayerKey player);
    [[nodiscard]] const Game* game_called(std::string_view id) const;
    void start_round(const Game& game, Level level);
    void score(const Round& round, storage::Time now);
    void settle_proposal();
    void refuse_leader(std::string_view reason);
    void end_visit(MemberId member);
    void dismiss(const Member& member, net::CloseReason reason);
    void note_change();
    /// For the limits on rates.
    [[nodiscard]] server::RateLimit::Clock::time_point uptime() const;

    const Services& services_;
    net::Outbox& room_;
    PartySave state_;  ///< Its round is in round_.
    Roster& roster_ = state_.roster;
    std::optional<Round> round_;
    std::map<MemberId, Visit> visits_;
    std::string upload_;
    std::optional<Proposal> proposal_;
    /// Each join and each command of the leader's is told to everyone, and saved.
    server::RateLimit newcomer_rate_{std::chrono::milliseconds(250), std::chrono::seconds(30)};
    server::RateLimit command_rate_ = newcomer_rate_;
    std::map<MemberId, server::RateLimit> return_rates_;
    storage::Time last_command_;
    std::uint64_t ticks_ = 0;
    std::uint32_t told_seconds_ = 0;
    bool wants_rematch_ = false;
    bool has_changed_ = false;
};

}  // namespace yard::parties
