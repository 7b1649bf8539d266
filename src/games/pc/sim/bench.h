// bench.h: a machine that is being worked on: what is picked, what is fitted and how, and which steps can be done now.
#pragma once

#include <span>

#include "engine/assembly/assembly.h"
#include "engine/core/bytes.h"
#include "games/pc/sim/condition.h"
#include "games/pc/sim/rules.h"

namespace yard::pc {

/// A part's slot has the part's own index. The bench's slot comes after those.
inline constexpr assembly::SocketId bench_slot = part_count;
inline constexpr std::size_t slot_count = part_count + 1;

[[nodiscard]] constexpr std::size_t part_in(assembly::SocketId slot) { return slot == bench_slot ? Board : slot; }

/// In the order in which they are suggested. The paste is part of the cooler's step, and is not counted by itself.
enum class Step : std::uint8_t {
    Supply,
    BoardOnBench,
    Cpu,
    Ram2,
    Ram4,
    Ram1,
    Ram3,
    Nvme,
    BoardInCase,
    Paste,
    Cooler,
    FanFront,
    FanRear,
    Card,
    Ssd,
    Cables,
    PanelLeft,
    PanelRight,
    PanelFront,
    PowerOn,
};

struct StepFacts {
    Step step;
    const char* label;
    const char* hint;
    const char* reason;     ///< Why it comes at this point in the order.
    Part part = CaseFrame;  ///< The frame is never fitted, so it stands for none.

    [[nodiscard]] bool is_optional() const { return step == Step::Ram1 || step == Step::Ram3; }
    [[nodiscard]] assembly::SocketId slot() const { return step == Step::BoardOnBench ? bench_slot : part; }
};

[[nodiscard]] std::span<const StepFacts> all_steps();
[[nodiscard]] inline const StepFacts& facts_of(Step step) { return all_steps()[std::to_underlying(step)]; }

enum class Order : std::uint8_t {
    Strict,
    Loose,    ///< It waits only for what cannot be done otherwise.
    Service,  ///< As loose, and parts come out again. The three panels come off and go on together.
};

/// The machine's sockets and its checklist.
[[nodiscard]] assembly::Blueprint blueprint_for(const Picks& picks, Order order);

/// How the parts sit, in finer detail than the steps.
struct Fitting {
    PartSet loose;    ///< In their places, but not yet fastened.
    PartSet missing;  ///< Neither fitted nor in the tray.
    LeadSet plugged;
    FaultSet defects;  ///< The faults of the parts themselves, which no fitting explains.
    int paste = 0;
    int cpu_turns = 2;  ///< Quarter turns that would bring its gold corner to the socket's mark.
    bool is_lever_up = false;
    bool is_drive_tilted = false;
    /// It comes facing the same way as the front fan, so it would blow in.
    bool is_rear_fan_unturned = false;
    int starts = 0;  ///< Presses of the power button since it was last worked on. With none it is off.

    bool operator==(const Fitting&) const = default;
};

class Bench {
public:
    /// Of what write() gives.
    static constexpr std::uint32_t format_version = 2;

    /// With every part in the tray.
    Bench(const Build& build, Order order);
    /// Whole and closed, with its sticks in these slots, or else in the best.
    [[nodiscard]] static Bench assembled(const Build& build, Order order, const PartSet& stick_slots = {});

    // None of these asks the rules of access; handling.h does.

    /// Leaves its part loose, and only once what it waits for is done. Going on past an optional stick leaves it out,
    /// until it is fitted after all.
    void perform(Step step);
    /// With its next motion.
    void fasten(Part part);
    void fasten_all();
    void lift_lever() { fitting_.is_lever_up = true; }
    /// The CPU by a quarter, or a fan round.
    void turn(Part part);
    void add_paste(int amount);
    void plug(Lead lead);
    /// Back to the tray, with whatever rides on them. Their leads are unplugged.
    void take_out(Kind kind);
    void press_power() { ++fitting_.starts; }
    void switch_off() { fitting_.starts = 0; }

    /// Makes it so, in a machine that is whole.
    void inflict(FaultId fault);
    void cure(FaultId defect) { fitting_.defects.reset(defect); }

    /// Whatever the new part rules out, or is in its way, goes back to the tray, so that the build can always be
    /// finished.
    void swap(Kind kind, std::size_t index);
    /// Puts another part, or none, in the tray in place of this kind's, which must all be there. The defects go with
    /// the parts.
    void exchange(Kind kind, std::optional<std::size_t> index, const FaultSet& defects = {});
    /// As the spec sheet has it.
    void flip(Part fan);
    /// The sticks that were left out are wanted again, so whatever is in their way goes back to the tray.
    void make_way_for_sticks();

    void write(ByteWriter& file) const;
    [[nodiscard]] static std::optional<Bench> read(ByteReader& file, Order order,
                                                   std::uint32_t version = format_version);

    [[nodiscard]] Order order() const { return order_; }
    /// The finished machine that the remaining steps lead to.
    [[nodiscard]] const Build& build() const { return build_; }
    [[nodiscard]] const Picks& picks() const { return build_.picks; }
    [[nodiscard]] const Fitting& fitting() const { return fitting_; }
    /// Loose ones too. The board counts only once it is in the case, and the cables once every lead is in.
    [[nodiscard]] PartSet fitted() const;
    [[nodiscard]] bool is_board_on_bench() const { return assembly_.part_in(bench_slot).has_value(); }
    [[nodiscard]] bool is_closed() const { return (fitted() & all_panels).any(); }
    /// Whether a fan, fitted or not, faces the wrong way.
    [[nodiscard]] bool is_reversed(Part fan) const;
    /// The defects, and all that has been fitted badly.
    [[nodiscard]] FaultSet faults() const;
    [[nodiscard]] FaultSet defects_of(Kind kind) const;
    [[nodiscard]] Condition condition() const;

    [[nodiscard]] bool is_done(Step step) const;
    /// The step that this one waits for and that can be done now.
    [[nodiscard]] std::optional<Step> awaited_by(Step step) const;
    /// The warning or block, if any, that the access and memory rules give this step.
    [[nodiscard]] std::optional<Finding> objection_to(Step step) const;
    [[nodiscard]] bool is_possible(Step step) const;
    /// The first whose part is loose, or else the first that is possible and not left out. The cooler stands for its
    /// paste.
    [[nodiscard]] std::optional<Step> current_step() const;
    /// What fitting this part would be now, or was if it is loose.
    [[nodiscard]] Step step_for(Part part) const;
    /// None unless it is loose.
    [[nodiscard]] Motion motion_for(Part part) const;
    /// Those that could be plugged in now.
    [[nodiscard]] LeadSet open_leads() const;

    /// Sticks are all alike, so each is known by its slot, and those in the tray by the best slots that are free.
    [[nodiscard]] bool is_in_kit(Part part) const { return !is_stick(part) || slots_for(picks().ram().sticks)[part]; }
    [[nodiscard]] bool is_left_out(Part part) const;
    [[nodiscard]] bool is_in_tray(Part part) const;

private:
    [[nodiscard]] PartSet slots_for(int sticks) const;
    void remove(Part part);
    void remove_cooler();
    void unplug(Lead lead);
    void count_sticks_left_out(bool is_past_memory);

    Build build_;
    Order order_;
    assembly::Assembly assembly_;
    Fitting fitting_;
};

}  // namespace yard::pc
