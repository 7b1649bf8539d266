// round.h: one round of the build game, in any mode. Every move says what came of it, in words and as a cue.
#pragma once

#include "games/pc/sim/bench.h"
#include "games/pc/sim/bench_view_state.h"
#include "games/pc/sim/faults.h"
#include "games/pc/sim/move.h"

namespace yard::pc {

struct Swap {
    Kind kind;
    std::size_t index;
};

class Round {
public:
    static constexpr std::size_t max_undo = 200;

    struct ActiveFault {
        const Fault* fault;
        bool is_fixed = false;
    };

    /// A build other than the one on show opens in Free.
    Round(const Build& build, std::uint64_t seed);

    /// For the faults that are drawn from now on.
    void reseed(std::uint64_t seed) { random_ = Random(seed); }
    /// What to tell a player who comes back to it.
    [[nodiscard]] Reply resume() const;

    // Each starts the round again.
    Reply reset();
    Reply set_mode(Mode mode);
    Reply set_tier(Tier tier);
    Reply set_brief(std::size_t brief);

    /// Takes it from the tray, or puts it back if it is held. Of a machine that will not boot, selects it.
    Reply pick(Part part);
    Reply put_down();
    /// For a round that several share, each with a part of their own in hand. One that is no longer loose is not taken.
    void choose(std::optional<Part> part);
    /// Without waiting for the first move, as in a race.
    void start_clock() { is_clock_running_ = true; }
    /// Any other move of the hand, as handling.h has them.
    Reply work(const Move& move);
    /// Picks up the part that is wanted next, having first done whatever else the hand would have to.
    Reply next_step();
    Reply hint();
    Reply power_on();

    Reply swap(const Swap& swap);
    Reply flip(Part fan);
    /// Opens the way for the sticks that were left out.
    Reply fit_the_rest();
    Reply undo();

    Reply inspect();
    /// Tells whether a part that looks fine is at fault.
    Reply try_spare();
    Reply treat(Remedy remedy);

    /// One long stretch is a break, which counts for at most `max_break_s`.
    void pass_time(double elapsed_s);

    void write(ByteWriter& file) const;
    [[nodiscard]] static std::optional<Round> read(ByteReader& file, std::uint32_t version = Bench::format_version);

    [[nodiscard]] const Setup& setup() const { return setup_; }
    [[nodiscard]] const Bench& bench() const { return bench_; }
    /// The part that is held or selected.
    [[nodiscard]] std::optional<Part> chosen() const { return chosen_; }
    [[nodiscard]] const std::vector<ActiveFault>& faults() const { return faults_; }
    [[nodiscard]] int mistakes() const { return mistakes_; }
    /// Uses of Next step.
    [[nodiscard]] int assists() const { return assists_; }
    /// With what help has cost.
    [[nodiscard]] double seconds() const { return seconds_; }
    [[nodiscard]] bool has_started() const { return is_clock_running_; }
    [[nodiscard]] bool has_booted() const { return has_booted_; }
    [[nodiscard]] bool is_building() const { return setup_.mode != Mode::WontBoot && !has_booted_; }
    [[nodiscard]] bool can_power_on() const { return !has_booted_ && bench_.current_step() == Step::PowerOn; }
    [[nodiscard]] bool can_undo() const { return !history_.empty(); }
    [[nodiscard]] bool can_swap() const { return setup_.mode == Mode::Free || (setup_.can_swap() && !has_booted_); }
    [[nodiscard]] bool can_fit_the_rest() const { return can_swap() && bench_.build().left_out.any(); }
    /// The one to give instructions for. In Free that is the one that the player has begun, if it can be done.
    [[nodiscard]] std::optional<Step> shown_step() const;
    [[nodiscard]] std::optional<Outcome> outcome() const;

    /// What the sheet may say of this build: all but a rule that is still hidden.
    [[nodiscard]] Findings visible_findings(const Build& build) const;
    [[nodiscard]] int visible_checks() const { return rule_count - (is_rule_hidden_ ? 2 : 1); }
    /// The cheapest one that clears this row's blocks, and makes nothing else worse.
    [[nodiscard]] std::optional<Swap> fix_for(Kind kind) const;
    [[nodiscard]] BenchViewState view_state() const;

private:
    Reply restart(const Build& build);
    Reply mistake(std::string text);
    Reply refuse(const std::string& reason);
    [[nodiscard]] Order order() const { return setup_.mode == Mode::Free ? Order::Loose : Order::Strict; }
    /// With its faults, and its panels off.
    [[nodiscard]] Bench ailing_bench() const;
    Reply diagnose();
    Reply treat(Part part, Remedy remedy);
    Reply mend_by_hand(const Move& move);
    [[nodiscard]] std::string obstacles_to_boot();
    void ask_for_help(int cost_s);
    Reply advise_with_nothing_to_fit();
    /// Whether the brief's memory requirement needs the sticks that were left out.
    [[nodiscard]] bool needs_left_out_sticks() const;
    /// Returns a sentence that lists the parts removed.
    std::string make_way_for_sticks();
    /// Does what the hand would have to before this step's part could go in, and says what that was.
    std::string prepare_for(Step step);
    /// Before a change to the bench, or after it with the bench as it was.
    void note_change(const Bench& before);
    [[nodiscard]] ActiveFault* fault_in(Part part);

    Setup setup_;
    Bench bench_;
    Random random_;
    std::vector<Bench> history_;
    std::vector<ActiveFault> faults_;
    std::optional<Part> chosen_;
    int mistakes_ = 0;
    int assists_ = 0;
    double seconds_ = 0;
    bool is_clock_running_ = false;
    bool is_rule_hidden_ = false;
    bool has_booted_ = false;
};

/// One whose target does not exist does nothing. The parts in `held_by_others` cannot be picked up.
Reply play(Round& round, const Move& move, const PartSet& held_by_others = {});

}  // namespace yard::pc
