// round.h: one match of a party, from loading its page, through the countdown, to its result.
#pragma once

#include <set>

#include "server/parties/roster.h"

namespace yard::parties {

enum class Phase : std::uint8_t { Loading, Countdown, Playing };

/// What a save keeps of a round.
struct RoundState {
    std::uint32_t number = 0;
    std::string game;
    Level level;
    std::vector<net::Player> entrants;
    std::uint64_t seed = 0;
    Phase phase = Phase::Loading;
    std::uint32_t ticks_left = 0;  ///< Of the phase.
    std::string match_save;
};

/// It stands between the match and the room, and passes on only what belongs to those whose pages have loaded it.
class Round final : private net::Outbox {
public:
    /// All but the state must outlive it.
    Round(const Game& game, RoundState state, Roster& roster, net::Outbox& room, const Check& check);
    Round(const Round&) = delete;
    Round& operator=(const Round&) = delete;

    void join(const Member& member);
    void leave(MemberId member);
    void retire(MemberId member) { match_->retire(member); }
    /// The countdown does not wait for this entrant, who can still play.
    void start_without(MemberId member) { absent_.insert(member); }
    [[nodiscard]] bool receive(MemberId member, std::string_view bytes);
    void tick(storage::Time now);
    /// Whoever has not finished by now will not.
    void cut_short();

    [[nodiscard]] const Game& game() const { return game_; }
    [[nodiscard]] const std::string& page() const { return page_; }
    [[nodiscard]] const RoundState& state() const { return state_; }
    [[nodiscard]] RoundState save() const;
    [[nodiscard]] bool has_joined(MemberId member) const { return joined_.contains(member); }
    [[nodiscard]] std::vector<Standing> standings() const { return match_->standings(); }
    [[nodiscard]] std::uint32_t seconds_left() const;
    [[nodiscard]] bool is_over() const { return is_over_; }
    /// Whether the phase or the standings have changed since the last call.
    [[nodiscard]] bool take_change() { return std::exchange(has_changed_, false); }

private:
    void send(net::PlayerKey member, std::string bytes) override;
    void send_to_all(std::string bytes) override;
    void send_snapshot(std::string bytes) override;
    void send_snapshot_to(net::PlayerKey member, std::string bytes) override;
    void dismiss(net::PlayerKey member, net::CloseReason reason) override;
    void save_soon() override;
    [[nodiscard]] bool is_unsaved() const override { return room_.is_unsaved(); }

    void begin(Phase phase, std::chrono::seconds time);
    void leave_at_most(std::chrono::seconds time);
    void follow_play(storage::Time now);
    [[nodiscard]] bool is_waited_for(MemberId member, storage::Time now) const;

    const Game& game_;
    RoundState state_;
    std::string page_;
    Roster& roster_;
    net::Outbox& room_;
    std::set<MemberId> joined_;
    std::set<MemberId> absent_;
    std::set<MemberId> finished_;
    std::uint32_t overtime_ticks_ = 0;
    bool has_changed_ = true;
    bool is_over_ = false;
    std::unique_ptr<Match> match_;
};

}  // namespace yard::parties
