// bench.h: a machine that is being built: what is picked, what is fitted, and which steps can be done now.
#pragma once

#include <span>

#include "engine/assembly/assembly.h"
#include "engine/core/bytes.h"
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

/// The machine's sockets and its checklist. A loose order has only what cannot be done otherwise.
[[nodiscard]] assembly::Blueprint blueprint_for(const Picks& picks, bool is_strict);

class Bench {
public:
    Bench(const Build& build, bool is_strict);

    /// Does it whatever the rules of access say, but only once what it waits for is done. Going on past an optional
    /// stick leaves it out, until it is fitted after all.
    void perform(Step step);
    /// Whatever the new part rules out, or is in its way, goes back to the tray, so that the build can always be
    /// finished.
    void swap(Kind kind, std::size_t index);
    void flip(Part fan);
    /// The sticks that were left out are wanted again, so whatever is in their way goes back to the tray.
    void make_way_for_sticks();

    void write(ByteWriter& file) const;
    [[nodiscard]] static std::optional<Bench> read(ByteReader& file, bool is_strict);

    /// The finished machine that the remaining steps lead to.
    [[nodiscard]] const Build& build() const { return build_; }
    [[nodiscard]] const Picks& picks() const { return build_.picks; }
    /// The board counts only once it is in the case.
    [[nodiscard]] PartSet fitted() const;
    [[nodiscard]] bool is_board_on_bench() const { return assembly_.part_in(bench_slot).has_value(); }

    [[nodiscard]] bool is_done(Step step) const { return assembly_.filled(std::to_underlying(step)) > 0; }
    /// The step that this one waits for and that can be done now.
    [[nodiscard]] std::optional<Step> awaited_by(Step step) const;
    /// The warning or block, if any, that the access and memory rules give this step.
    [[nodiscard]] std::optional<Finding> objection_to(Step step) const;
    [[nodiscard]] bool is_possible(Step step) const;
    /// The first that is possible, and not left out. The cooler stands for its paste.
    [[nodiscard]] std::optional<Step> current_step() const;
    [[nodiscard]] const char* instruction_for(Step step) const;
    /// What fitting this part would be now.
    [[nodiscard]] Step step_for(Part part) const;
    [[nodiscard]] bool is_in_tray(Part part) const;

private:
    Build build_;
    bool is_strict_;
    assembly::Assembly assembly_;
};

}  // namespace yard::pc
