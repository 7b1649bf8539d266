// career.h: the rules of the repair shop. The bench holds the open job's machine, or else the player's own. A request
// that cannot be met changes nothing, and its reply says why; one for something that does not exist has no reply.
#pragma once

#include "games/pc/career/career_state.h"
#include "games/pc/sim/bench_view_state.h"
#include "games/pc/sim/prompts.h"

namespace yard::pc {

/// What comes of pressing the power button.
struct TestRun {
    Reply reply;
    /// What the report adds to the run's readout: the beeps, a score, and what the part tester finds. Nothing if it
    /// could not be switched on.
    std::optional<std::string> news;
};

/// What stands between the open job and its fee.
enum class Ending : std::uint8_t { NotReady, BuySpare, CloseCase, HandBack };

enum class ToolStatus : std::uint8_t { NotSold, TooDear, Affordable, Owned };

/// What the store needs to know of an earlier moment, to follow the work.
struct StoreSnapshot {
    std::uint32_t kinds_out = 0;  ///< A bit for each kind that could be changed.
    int unmet_needs = 0;
};

class Career {
public:
    /// The seed decides the generated jobs.
    explicit Career(std::uint64_t seed);

    // Jobs.

    /// None while a job is open.
    [[nodiscard]] std::vector<Job> offers() const;
    /// The first with a job left to do, or the number of chapters.
    [[nodiscard]] std::size_t chapter() const;
    Reply accept(std::size_t offer);
    /// The client switches it on, and either pays or sends it back.
    Reply hand_back();
    /// The client's machine leaves as it came, and the player's parts return to the shelf.
    Reply give_up();
    void dismiss_receipt() { state_.receipt.reset(); }
    /// Of the open job, as far as the player has tested it.
    [[nodiscard]] Requirements requirements() const;
    /// What is plainly left to do before a hand-back, which costs nothing to be told. Empty if nothing is.
    [[nodiscard]] std::string obstacle_to_hand_back() const;

    // The bench.

    /// Any move of the hand, or PowerOn, Inspect, TrySpare or Hint. To pick a fitted part or the cables is to inspect.
    Reply play(const Move& move);
    TestRun power_on();
    /// Brings the glass over from the desk. Its screws are left to the hand.
    Reply close_case();
    [[nodiscard]] const Machine& machine() const { return state_.open ? state_.open->machine : state_.own; }
    [[nodiscard]] BenchViewState view_state() const;
    /// What to do next, as far as that is free to be told.
    [[nodiscard]] std::string instruction() const;
    /// Empty unless the machine is as it was last tested.
    [[nodiscard]] std::string report() const;
    [[nodiscard]] std::optional<Part> inspected() const { return inspected_; }

    // Parts and tools.

    /// On the account of the open job, or else for cash. It goes to the desk if the part that it replaces is out, and
    /// otherwise to the shelf. A borrowed spare of the same model is bought where it is.
    Reply buy(Kind kind, std::size_t index);
    /// The first that is in the machine.
    Reply buy_spare();
    /// From this place on the shelf to the desk.
    Reply fit(std::size_t place);
    Reply sell(std::size_t place);
    /// A good part, of the same model as the one that is out.
    Reply borrow_spare(Kind kind);
    Reply buy_tool(std::size_t tool);
    /// Why the part of this kind cannot be changed now. Empty if it can.
    [[nodiscard]] std::string obstacle_to_change(Kind kind) const;
    /// Whether a part of this kind could go on the desk now.
    [[nodiscard]] bool is_out(Kind kind) const { return obstacle_to_change(kind).empty(); }
    /// The first in the machine that is only borrowed.
    [[nodiscard]] std::optional<Item> spare() const;
    /// The place on the shelf of the latest of this kind that was bought and has not been used.
    [[nodiscard]] std::optional<std::size_t> bought_for(Kind kind) const;
    /// Indexes in the catalogue: the cheapest first, and what would not fit last.
    [[nodiscard]] std::vector<std::size_t> on_sale(Kind kind) const;
    [[nodiscard]] ToolStatus status_of_tool(std::size_t tool) const;

    // What the page offers next.

    /// How to go on with the hands.
    [[nodiscard]] std::string gesture() const;
    /// As choices_at(), but led by picking up the next part, when nothing else gets on with the work.
    [[nodiscard]] Choices choices() const;
    /// Whether a press on it in the parts list would take it in hand or inspect it.
    [[nodiscard]] bool can_pick(Part part) const;
    /// As location_of(), but a closed case hides a stick or a card that is proud.
    [[nodiscard]] const char* apparent_location(Part part) const;
    [[nodiscard]] Ending ending() const;
    [[nodiscard]] StoreSnapshot store_snapshot() const;
    /// The store's row to open: the first kind that is missing, or else one that has come out since then.
    [[nodiscard]] std::optional<Kind> kind_to_choose(const StoreSnapshot& before) const;
    /// After a part of this kind was bought, borrowed or fitted with this cue: whether it is on the desk, breaks no
    /// further need, and leaves nothing to choose.
    [[nodiscard]] bool is_done_choosing(Kind kind, Cue cue, const StoreSnapshot& before) const;

    [[nodiscard]] const CareerState& state() const { return state_; }
    [[nodiscard]] std::string save() const { return save_career(state_); }
    /// If it fails, nothing changes.
    [[nodiscard]] Result<void> load(std::string_view bytes);

private:
    Machine& on_bench() { return state_.open ? state_.open->machine : state_.own; }
    [[nodiscard]] std::vector<std::size_t> written_on_offer() const;
    void invite_walk_ins();
    Receipt settle(const OpenJob& open);
    std::string salvage(const Machine& machine);
    void close_job();
    void clear_hands();

    Reply work(const Move& move);
    [[nodiscard]] bool is_only_inspected(Part part) const { return part == Cables || machine().bench.fitted()[part]; }
    Reply inspect(Part part);
    Reply hint();
    std::string record_own_test();
    [[nodiscard]] std::string obstacle_to_power() const;

    Reply put_on_desk(const Item& item);
    [[nodiscard]] bool is_shelf_full() const;

    CareerState state_;
    std::optional<Part> inspected_;
    std::uint32_t refusals_ = 0;
};

/// Adds to money, reputation or a count, and keeps it in its range.
inline void add_to(int& tally, int amount) { tally = std::clamp(tally + amount, 0, max_tally); }

}  // namespace yard::pc
