// match.h: a party's round of RC. The server runs it from the players' inputs alone, and waits for nobody's.
#pragma once

#include <map>

#include "engine/net/input_queue.h"
#include "games/rc/online/entry_list.h"
#include "games/rc/online/match_save.h"
#include "games/rc/online/snapshot_filter.h"
#include "games/rc/online/toy_tracker.h"
#include "server/parties/match.h"

namespace yard::rc {

class Match final : public parties::Match {
public:
    /// A car brakes when its driver has not been heard for this long. Until then it keeps its last input.
    static constexpr std::uint32_t patience_ticks = net::ticks_per_second * 2 / 3;
    /// After a reload, a screen's other players have this long to sit down again before their cars go.
    static constexpr std::uint32_t seat_hold_ticks = 15 * net::ticks_per_second;

    /// A track's round has a field.
    Match(std::shared_ptr<const Venue> venue, Mode mode, const parties::MatchSetup& setup,
          std::unique_ptr<Field> field = nullptr);

    void join(const net::Player& player) override;
    void leave(net::PlayerKey player) override { clients_.erase(player); }
    void retire(parties::MemberId member) override { retired_.push_back(member); }
    [[nodiscard]] bool receive(net::PlayerKey player, std::string_view bytes) override;
    void tick() override;
    [[nodiscard]] net::RoomSave save() const override;
    void count_down(std::uint32_t ticks) override;
    void start() override;
    [[nodiscard]] std::vector<parties::Standing> standings() const override;
    [[nodiscard]] bool admits_latecomers() const override { return !round_.rules().can_end(); }

    [[nodiscard]] const Round& round() const { return round_; }

private:
    struct Client {
        SnapshotFilter filter;
        std::uint32_t joined_tick;
        net::InputQueue<Controls> controls;
        std::uint32_t viewed = 0;
        TakenSeats seats{true};
        std::optional<std::uint32_t> delay_ticks;  ///< The least since it was last told.
    };

    void resume(const MatchSave& saved);
    [[nodiscard]] Lineup lineup() const { return {entries_.drivers(), start_step_}; }
    [[nodiscard]] Client* client_of(std::size_t racer);
    /// None if its driver has not been heard for too long.
    [[nodiscard]] std::optional<TickInputs> inputs_of(std::size_t racer);
    /// What clients should expect of the car until the next snapshot.
    [[nodiscard]] Input expected_input(std::size_t racer);
    void run_steps();
    void follow_screens();
    void tell_tally();
    void tell_delays();
    void send_snapshots();
    void tell_all(ServerMessage message);
    [[nodiscard]] bool has_finished(net::PlayerKey member) const;
    [[nodiscard]] std::optional<std::size_t> best_car_of(net::PlayerKey member) const;

    std::shared_ptr<const Venue> venue_;
    const std::vector<net::Player>& entrants_;
    net::Outbox& outbox_;
    Round round_;
    std::unique_ptr<Field> field_;
    EntryList entries_{round_, field_.get()};
    std::optional<std::uint32_t> start_step_;
    Inputs last_inputs_;
    Tally told_tally_;
    ToyTracker toys_{round_.world()};
    std::map<net::PlayerKey, Client> clients_;
    std::vector<parties::MemberId> retired_;  ///< Their cars go when the lineup is next looked at.
    std::uint32_t tick_ = 0;                  ///< The next to be run.
};

}  // namespace yard::rc
