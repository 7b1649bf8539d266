// What the page offers next: a gesture, the buttons, and a row of the store.
#include "games/pc/career/career.h"
#include "games/pc/career/clues.h"

namespace yard::pc {

std::string Career::gesture() const {
    const Bench& bench = machine().bench;
    if (missing_kinds(bench).any()) return {};
    const auto gesture_for = [&](Step step) {
        const bool is_by_tool = state_.tools[PowerTools] && bench.motion_for(facts_of(step).part) == Motion::Screw;
        return is_by_tool ? "Tap a screw, and the driver does them all." : prompt_for(bench, step).gesture;
    };
    if (const std::optional<Step> step = assembly_step(bench)) return gesture_for(*step);
    if (bench.is_closed()) {
        if (bench.fitting().loose[PanelLeft]) return gesture_for(Step::PanelLeft);
        const bool is_ready = state_.open && (!state_.open->was_switched_on || are_met(requirements()));
        return is_ready ? "" : "Hold on the glass to open the case.";
    }
    if (state_.open && are_met(requirements())) return {};
    if (instruction().contains("Plug in")) return "Drag the plug to the connector that it fits.";
    return "Tap a part to inspect it. Hold on it to mend it or take it out.";
}

Choices Career::choices() const {
    const Bench& bench = machine().bench;
    Choices choices = choices_at(bench, state_.held);
    const std::optional<Step> step = assembly_step(bench);
    if (!step || state_.held || choices.count_of_progress > 0) return choices;
    if (const Part part = facts_of(*step).part; bench.is_in_tray(part)) {
        choices.all.insert(choices.all.begin(), {{Action::Pick, part}, "Pick up: " + label_of(part)});
        choices.count_of_progress = 1;
    }
    return choices;
}

bool Career::can_pick(Part part) const { return is_only_inspected(part) || machine().bench.is_in_tray(part); }

const char* Career::apparent_location(Part part) const {
    const Bench& bench = machine().bench;
    const bool may_be_loose = part == Cables || (bench.fitted()[part] && (is_stick(part) || part == Card));
    return may_be_loose && bench.is_closed() ? "fitted" : location_of(bench, part);
}

Ending Career::ending() const {
    if (!state_.open || !are_met(requirements())) return Ending::NotReady;
    if (spare()) return Ending::BuySpare;
    if (obstacle_to_hand_back().empty()) return Ending::HandBack;
    return machine().bench.fitted()[PanelLeft] ? Ending::NotReady : Ending::CloseCase;
}

StoreSnapshot Career::store_snapshot() const {
    StoreSnapshot snapshot;
    for (const Kind kind : all_kinds) snapshot.kinds_out |= is_out(kind) ? bit(std::to_underlying(kind)) : 0;
    snapshot.unmet_needs = static_cast<int>(std::ranges::count(requirements(), Verdict::Unmet, &Requirement::verdict));
    return snapshot;
}

std::optional<Kind> Career::kind_to_choose(const StoreSnapshot& before) const {
    for (const Kind kind : all_kinds) {
        if (is_missing(machine().bench, kind)) return kind;
    }
    for (const Kind kind : all_kinds) {
        if (is_out(kind) && !is_in(before.kinds_out, std::to_underlying(kind))) return kind;
    }
    return std::nullopt;
}

bool Career::is_done_choosing(Kind kind, Cue cue, const StoreSnapshot& before) const {
    return cue == Cue::Picked && is_out(kind) && missing_kinds(machine().bench).none() &&
           store_snapshot().unmet_needs <= before.unmet_needs;
}

}  // namespace yard::pc
