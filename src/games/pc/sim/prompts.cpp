#include "games/pc/sim/prompts.h"

#include "engine/core/numerals.h"
#include "engine/core/text.h"
#include "games/pc/sim/handling.h"

namespace yard::pc {
namespace {

constexpr int dab_of_paste = 4;
constexpr const char* lift_lever_label = "Lift the socket’s lever";
constexpr const char* drag_gesture = "Drag it from the desk to its place.";

/// Such as "the power supply", "the CPU" or "memory 2".
std::string in_sentence(std::string_view label, bool has_article = true) {
    std::string text(label);
    if (text[1] >= 'a') text[0] += 'a' - 'A';
    return has_article ? "the " + text : text;
}

std::string noun_for(Part part) { return in_sentence(part_facts[part].label, !is_stick(part)); }

const char* gesture_for(Motion motion) {
    switch (motion) {
        case Motion::Tilt: return "Hold its raised end until it lies flat.";
        case Motion::Lever: return "Swing the lever back down.";
        case Motion::Press: return "Press on it, and hold until it snaps.";
        default: return "Hold on a screw until they are all in.";
    }
}

class ChoiceList {
public:
    ChoiceList(const Bench& bench, std::optional<Part> held) : bench_(bench) {
        if (held) add_for_held(*held);
        add_unfinished(held);
        choices.count_of_progress = choices.all.size();
        if (held && is_stick(*held)) add_slots(*held);
        add_adjustments(held);
        if (bench.order() == Order::Service) add_service();
    }

    Choices choices;

private:
    /// Each move is listed once, where it is first wanted.
    void add(const Move& move, std::string label) {
        if (std::ranges::count(choices.all, move, &Choice::move) == 0) choices.all.push_back({move, std::move(label)});
    }

    void add_turn(Part part) {
        add({Action::Turn, part}, part == Processor ? "Turn the CPU" : "Turn " + noun_for(part) + " round");
    }

    void add_paste() { add({Action::ApplyPaste}, "Squeeze a pea of paste"); }

    void add_for_held(Part part) {
        if (const auto loose = loose_under(bench_, bench_.step_for(part)))
            add({Action::Fasten, *loose}, fastening_label(bench_, *loose));
        if (part == Processor && can_lift_lever(bench_)) add({Action::LiftLever}, lift_lever_label);
        if (part == Processor && bench_.is_possible(Step::Cpu) && bench_.fitting().cpu_turns != 0) add_turn(part);
        if (part == CpuCooler && bench_.is_possible(Step::Paste)) add_paste();
        add({Action::Place}, "Place");
    }

    void add_unfinished(std::optional<Part> held) {
        for (const StepFacts& facts : all_steps()) {
            if (bench_.fitting().loose[facts.part] && (is_panel(facts.part) || !bench_.is_closed()))
                add({Action::Fasten, facts.part}, fastening_label(bench_, facts.part));
        }
        if (held) return;
        if (bench_.order() != Order::Service && bench_.current_step() == Step::Cpu && can_lift_lever(bench_))
            add({Action::LiftLever}, lift_lever_label);
        if (bench_.order() != Order::Service && bench_.is_possible(Step::Paste)) add_paste();
        for (std::uint32_t lead = 0; lead < lead_count; ++lead) {
            if (bench_.open_leads()[lead])
                add({Action::Plug, lead, lead}, printed("Plug in the %s", lead_facts[lead].label));
        }
    }

    void add_slots(Part held) {
        for (const Part slot : {Ram1, Ram2, Ram3, Ram4}) {
            if (slot != held && bench_.is_possible(bench_.step_for(slot)))
                add({Action::PlaceIn, slot}, printed("Put it in slot %d", slot - Ram1 + 1));
        }
    }

    void add_adjustments(std::optional<Part> held) {
        if (can_lift_lever(bench_)) add({Action::LiftLever}, lift_lever_label);
        if (can_add_paste(bench_) && (!held || held == CpuCooler)) {
            if (!bench_.is_done(Step::Paste)) add_paste();
            add({Action::ApplyPaste, dab_of_paste}, "Squeeze a dab of paste");
        }
        for (const Part fan : {FanFront, FanRear}) {
            const bool is_wrong = !held && bench_.fitted()[fan] && bench_.is_reversed(fan);
            if (can_turn(bench_, fan) && (held == fan || is_wrong)) add_turn(fan);
        }
    }

    void add_service() {
        for (const Part part : {CpuCooler, FanFront}) {
            if (dirt_on(bench_, part) && !bench_.is_closed())
                add({Action::Clean, part}, part == CpuCooler ? "Blow the dust out" : "Free the front fan");
        }
        for (const Part part :
             {PanelLeft, CpuCooler, Card, Ram2, Processor, NvmeDrive, SataDrive, FanFront, Supply, Board}) {
            const Kind kind = part_facts[part].kind;
            if (is_installed(bench_, kind) && !kind_over(bench_, kind))
                add({Action::TakeOut, part}, removal_label(kind));
        }
    }

    const Bench& bench_;
};

}  // namespace

Choices choices_at(const Bench& bench, std::optional<Part> held) { return ChoiceList(bench, held).choices; }

Prompt prompt_for(const Bench& bench, Step step) {
    const StepFacts& facts = facts_of(step);
    if (bench.fitting().loose[facts.part]) {
        const bool is_reversed = is_fan(facts.part) && bench.is_reversed(facts.part);
        return {fastening_label(bench, facts.part),
                is_reversed ? "It faces the wrong way, so tap it to turn it round. Then hold on a screw."
                            : gesture_for(bench.motion_for(facts.part))};
    }
    switch (step) {
        case Step::Cpu:
            if (can_lift_lever(bench)) return {lift_lever_label, "Swing the lever up, beside the socket."};
            return {facts.label, "Drag it to the socket. Tap it to turn it, until its gold corner is on the mark."};
        case Step::Cooler:
            if (bench.fitting().paste >= min_good_paste) break;
            return {facts_of(Step::Paste).label, "Hold on the CPU, and let go when the blob is the size of a pea."};
        case Step::FanRear:
            return {facts.label, "Drag it to its place. Tap it to turn it round, so that it blows out."};
        case Step::BoardInCase: return {facts.label, "Drag it from its box into the case."};
        case Step::Cables: return {facts.label, "Drag each plug to the connector that it fits."};
        case Step::PowerOn: return {facts.label, "Press the button on the front of the case."};
        default: break;
    }
    return {facts.label,
            is_stick(facts.part) ? "Drag a stick to that slot, which is best, or to any other." : drag_gesture};
}

std::string what_next(const Bench& bench) {
    const std::optional<Step> step = bench.current_step();
    if (!step || (bench.order() == Order::Service && bench.fitting().loose.none())) return {};
    return " Next: " + prompt_for(bench, *step).instruction + '.';
}

std::string fastening_label(const Bench& bench, Part part) {
    switch (bench.motion_for(part)) {
        case Motion::Tilt: return "Tilt " + noun_for(part) + " down flat";
        case Motion::Lever: return "Lower the socket’s lever";
        case Motion::Press: return "Press " + noun_for(part) + " home";
        default: return "Screw in " + noun_for(part);
    }
}

std::string removal_label(Kind kind) {
    return kind == Kind::Case ? "Open the case" : "Take out " + in_sentence(facts_of(kind).label);
}

std::string cpu_corner_text(int turns) {
    if (turns == 0) return "The CPU’s gold corner is on the socket’s mark.";
    return "The CPU’s gold corner is " + counted(turns, "quarter turn") + " from the socket’s mark.";
}

std::string blowing_text(const Bench& bench, Part fan) {
    const bool is_reversed = bench.is_reversed(fan);
    return label_of(fan) + (is_reversed == (fan == FanFront) ? " blows out" : " blows in") +
           (is_reversed ? ", which is the wrong way." : ", as it should.");
}

const char* location_of(const Bench& bench, Part part) {
    if (bench.fitted()[part]) return bench.fitting().loose[part] ? "loose" : "fitted";
    if (bench.fitting().missing[part]) return "none yet";
    if (part == Board && bench.is_board_on_bench()) return "on the bench";
    if (bench.is_left_out(part)) return "left out";
    return bench.is_in_kit(part) ? "" : "not in this kit";
}

}  // namespace yard::pc
