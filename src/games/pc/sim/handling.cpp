#include "games/pc/sim/handling.h"

#include "engine/core/text.h"
#include "games/pc/sim/prompts.h"

namespace yard::pc {
namespace {

Reply blocked_by_loose(const Bench& bench, Part part) {
    return {"First: " + fastening_label(bench, part) + '.', Cue::Blocked};
}

Reply pick(const Bench& bench, std::optional<Part>& held, Part part) {
    if (!bench.is_in_tray(part)) return {};
    held = part;
    return {"Holding: " + label_of(part) + '.', Cue::Picked};
}

Reply put_down(std::optional<Part>& held) {
    const std::optional<Part> part = std::exchange(held, std::nullopt);
    return part ? Reply{label_of(*part) + " put back."} : Reply{};
}

/// Why the step cannot be done now, if it cannot.
std::optional<Reply> hindrance_to(const Bench& bench, Step step) {
    if (const auto awaited = bench.awaited_by(step))
        return Reply{printed("%s First: %s.", facts_of(step).reason, facts_of(*awaited).label), Cue::Refused};
    if (const auto objection = bench.objection_to(step); objection && objection->severity == Severity::Block)
        return Reply{objection->reason, Cue::Refused};
    if (const auto loose = loose_under(bench, step)) return blocked_by_loose(bench, *loose);
    if (step != Step::Cpu) return std::nullopt;
    if (!bench.fitting().is_lever_up) return Reply{"The socket is locked. Lift its lever first.", Cue::Blocked};
    if (bench.fitting().cpu_turns != 0)
        return Reply{"It will not drop in. " + cpu_corner_text(bench.fitting().cpu_turns), Cue::Blocked};
    return std::nullopt;
}

/// What is awkward about the step, led by a space. A machine in for service was built long ago, in whatever order.
std::string warning_for(const Bench& bench, Step step) {
    const std::optional<Finding> objection = bench.objection_to(step);
    if (!objection || (bench.order() == Order::Service && objection->rule == Rule::AccessOrder)) return {};
    return ' ' + objection->reason;
}

Reply plug(Bench& bench, std::optional<Part>& held, Lead lead, Lead connector) {
    const LeadFacts& facts = lead_facts[lead];
    if (bench.fitting().plugged[lead] || bench.fitting().missing[Cables]) return {};
    if (auto hindrance = hindrance_to(bench, Step::Cables)) return *hindrance;
    if (!bench.open_leads()[lead]) return {printed("The %s has nothing to plug into yet.", facts.label), Cue::Blocked};
    if (connector != lead)
        return {printed("The plug is the wrong shape. The %s goes in %s.", facts.label, facts.connector), Cue::Refused};
    const std::string warning = lead == CpuLead ? warning_for(bench, Step::Cables) : "";
    bench.plug(lead);
    if (held == Cables && bench.open_leads().none()) held.reset();
    return {printed("The %s clicks in.", facts.label) + warning + what_next(bench), Cue::Plugged};
}

Reply plug_next(Bench& bench, std::optional<Part>& held) {
    const LeadSet wanted = bench.open_leads().any() ? bench.open_leads() : ~bench.fitting().plugged;
    const auto lead = static_cast<Lead>(std::countr_zero(wanted.to_ulong()));
    return plug(bench, held, lead, lead);
}

void close_case(Bench& bench) {
    for (const Step step : {Step::PanelRight, Step::PanelFront}) {
        bench.perform(step);
        bench.fasten(facts_of(step).part);
    }
    bench.perform(Step::PanelLeft);
}

Reply place_in(Bench& bench, std::optional<Part>& held, Part part, assembly::SocketId slot) {
    const Step step = part == Board && slot == Board ? Step::BoardInCase : bench.step_for(part);
    const StepFacts& facts = facts_of(step);
    if (slot != facts.slot()) {
        const std::string place = slot == bench_slot ? "the bench" : "another part’s place (" + label_of(slot) + ')';
        return {"That is " + place + ". " + facts.label + ": " + facts.hint, Cue::Refused};
    }
    if (part == Cables) return plug_next(bench, held);
    if (auto hindrance = hindrance_to(bench, step)) return *hindrance;

    std::string notes = warning_for(bench, step);
    const int sticks_before = bench.build().sticks();
    held.reset();
    if (is_panel(part) && bench.order() == Order::Service) {
        close_case(bench);
    } else {
        bench.perform(step);
    }
    if (bench.build().sticks() < sticks_before) notes += ' ' + left_out_text(bench.build());
    if (is_fan(part) && bench.is_reversed(part)) notes += ' ' + blowing_text(bench, part);
    return {label_of(part) + (step == Step::BoardOnBench ? " is on the bench." : " is in place.") + notes +
                what_next(bench),
            Cue::Seated};
}

Reply place_held(Bench& bench, std::optional<Part>& held, std::optional<assembly::SocketId> chosen_slot) {
    if (!held) return {};
    const assembly::SocketId slot = chosen_slot.value_or(facts_of(bench.step_for(*held)).slot());
    if (!is_stick(*held) || !is_stick(slot)) return place_in(bench, held, *held, slot);
    if (bench.fitted()[slot]) return {"That slot has a stick in it.", Cue::Blocked};
    return place_in(bench, held, static_cast<Part>(slot), slot);
}

Reply apply_paste(Bench& bench, std::uint32_t amount) {
    if (!can_add_paste(bench)) return {};
    if (const auto loose = loose_under(bench, Step::Paste)) return blocked_by_loose(bench, *loose);
    bench.add_paste(amount == 0 ? pea_of_paste : static_cast<int>(std::min<std::uint32_t>(amount, max_paste)));
    const int paste = bench.fitting().paste;
    if (paste < min_good_paste) return {"That is only a dab of paste. It needs about a pea.", Cue::Squeezed};
    return {paste > max_good_paste ? "That is more paste than it needs, but the cooler can go on."
                                   : "Paste applied: about a pea. The cooler can go on.",
            Cue::Squeezed};
}

Reply lift_lever(Bench& bench) {
    if (!can_lift_lever(bench)) return {};
    bench.lift_lever();
    return {"The lever is up, and the socket is open.", Cue::Levered};
}

Reply turn(Bench& bench, Part part) {
    if (!can_turn(bench, part)) return {};
    bench.turn(part);
    if (part == Processor) return {cpu_corner_text(bench.fitting().cpu_turns), Cue::Turned};
    return {blowing_text(bench, part), Cue::Flipped};
}

Reply fasten(Bench& bench, Part part) {
    const Motion motion = bench.motion_for(part);
    if (motion == Motion::None) return {};
    if (!is_panel(part) && bench.is_closed()) return {behind_panel, Cue::Blocked};
    bench.fasten(part);
    switch (motion) {
        case Motion::Tilt: return {"The drive lies flat." + what_next(bench), Cue::Tilted};
        case Motion::Lever: return {"The lever locks the CPU in." + what_next(bench), Cue::Levered};
        case Motion::Press:
            return {label_of(part) + " snaps home." + what_next(bench), is_panel(part) ? Cue::Shut : Cue::Snapped};
        default: return {label_of(part) + " is screwed tight." + what_next(bench), Cue::Screwed};
    }
}

Reply clean(Bench& bench, Part part) {
    const std::optional<FaultId> dirt = dirt_on(bench, part);
    if (!dirt) return {};
    if (bench.is_closed()) return {behind_panel, Cue::Blocked};
    bench.cure(*dirt);
    return {dirt == Dust ? "The dust is out." : "The wire is out of the fan’s blades.", Cue::Cleaned};
}

Reply take_out(Bench& bench, Kind kind) {
    if (bench.order() != Order::Service || !is_installed(bench, kind)) return {};
    if (const auto over = kind_over(bench, kind)) return {"First: " + removal_label(*over) + '.', Cue::Blocked};
    bench.take_out(kind);
    return {kind == Kind::Case ? "The case is open." : printed("%s: out, and on the desk.", facts_of(kind).label),
            Cue::Removed};
}

Reply work_on(Bench& bench, std::optional<Part>& held, Action action, Part part) {
    switch (action) {
        case Action::Pick: return held == part ? put_down(held) : pick(bench, held, part);
        case Action::Turn: return turn(bench, part);
        case Action::Fasten: return fasten(bench, part);
        case Action::Clean: return clean(bench, part);
        case Action::TakeOut: return take_out(bench, part_facts[part].kind);
        default: return {};
    }
}

Reply dispatch_handwork(Bench& bench, std::optional<Part>& held, const Move& move) {
    switch (move.action) {
        case Action::PutDown: return put_down(held);
        case Action::Place: return place_held(bench, held, std::nullopt);
        case Action::PlaceIn: return move.target < slot_count ? place_held(bench, held, move.target) : Reply{};
        case Action::ApplyPaste: return apply_paste(bench, move.target);
        case Action::LiftLever: return lift_lever(bench);
        case Action::Plug:
            if (move.target >= lead_count || move.option >= lead_count) return {};
            return plug(bench, held, static_cast<Lead>(move.target), static_cast<Lead>(move.option));
        default:
            return move.target < part_count ? work_on(bench, held, move.action, static_cast<Part>(move.target))
                                            : Reply{};
    }
}

}  // namespace

Reply handle(Bench& bench, std::optional<Part>& held, const Move& move) {
    Reply reply = dispatch_handwork(bench, held, move);
    if (reply.is_work()) bench.switch_off();
    if (held && !bench.is_in_tray(*held)) held.reset();
    return reply;
}

std::optional<Part> loose_under(const Bench& bench, Step step) {
    const auto is_covered = [&](Part part) {
        switch (step) {
            case Step::BoardInCase: return rides_on_board(part);
            case Step::Paste:
            case Step::Cooler: return part == Board || part == Processor;
            case Step::Card: return part == Board || part == NvmeDrive;
            default: return is_panel(facts_of(step).part) && !is_panel(part);
        }
    };
    for (const StepFacts& facts : all_steps()) {
        if (bench.fitting().loose[facts.part] && is_covered(facts.part)) return facts.part;
    }
    return std::nullopt;
}

std::optional<Kind> kind_over(const Bench& bench, Kind kind) {
    if (kind != Kind::Case && bench.is_closed()) return Kind::Case;
    const bool is_under_cooler =
        kind == Kind::Motherboard || kind == Kind::Cpu || (kind == Kind::Ram && bench.picks().cooler().is_air());
    if (is_under_cooler && bench.fitted()[CpuCooler]) return Kind::Cooler;
    if ((kind == Kind::Motherboard || kind == Kind::Nvme) && bench.fitted()[Card]) return Kind::Gpu;
    return std::nullopt;
}

bool is_installed(const Bench& bench, Kind kind) {
    return (bench.fitted() & parts_of(kind)).any() || (kind == Kind::Motherboard && bench.is_board_on_bench());
}

std::optional<FaultId> dirt_on(const Bench& bench, Part part) {
    for (const FaultId dirt : {Dust, SnaggedFan}) {
        if (bench.fitting().defects[dirt] && all_faults()[dirt].part == part) return dirt;
    }
    return std::nullopt;
}

bool can_add_paste(const Bench& bench) {
    return !bench.is_done(Step::Cooler) && !bench.awaited_by(Step::Paste) && bench.fitting().paste < max_paste;
}

bool can_lift_lever(const Bench& bench) { return !bench.fitting().is_lever_up && bench.is_possible(Step::Cpu); }

bool can_turn(const Bench& bench, Part part) {
    if (part == Processor) return bench.is_in_tray(part);
    return is_fan(part) && !bench.fitting().missing[part] && !bench.is_closed();
}

}  // namespace yard::pc
