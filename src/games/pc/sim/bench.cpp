// What changes a bench.
#include "games/pc/sim/bench.h"

namespace yard::pc {

Bench::Bench(const Build& build, Order order)
    : build_(build),
      order_(order),
      assembly_(blueprint_for(build.picks, order)),
      fitting_{.is_rear_fan_unturned = !build.flips.rear} {}

Bench Bench::assembled(const Build& build, Order order, const PartSet& stick_slots) {
    Bench bench(build, order);
    bench.fitting_ = {.plugged = LeadSet().set(), .paste = pea_of_paste, .cpu_turns = 0};
    const PartSet sticks = stick_slots.any() ? stick_slots : bench.slots_for(build.sticks());
    for (const StepFacts& facts : all_steps()) {
        if (!is_stick(facts.part) || sticks[facts.part]) bench.perform(facts.step);
    }
    bench.fasten_all();
    return bench;
}

void Bench::perform(Step step) {
    const Part part = facts_of(step).part;
    if (step == Step::PowerOn || assembly_.install(part, facts_of(step).slot()) != assembly::Fit::Fits) return;
    fitting_.loose[part] = step != Step::BoardOnBench && part_facts[part].fastening != Motion::None;
    if (part == NvmeDrive) fitting_.is_drive_tilted = true;
    if (part == FanRear && fitting_.is_rear_fan_unturned) flip(FanRear);
    count_sticks_left_out(step >= Step::BoardInCase && is_done(Step::BoardInCase) && sticks_in(fitted()) >= 2);
}

void Bench::count_sticks_left_out(bool is_past_memory) {
    const int in_tray = picks().ram().sticks - sticks_in(fitted());
    if (!is_past_memory && in_tray > sticks_in(build_.left_out)) return;
    build_.left_out[Ram1] = in_tray == 2 || (in_tray == 1 && !fitted()[Ram1]);
    build_.left_out[Ram3] = in_tray == 2 || (in_tray == 1 && fitted()[Ram1]);
}

void Bench::fasten(Part part) {
    if (part == NvmeDrive && std::exchange(fitting_.is_drive_tilted, false)) return;
    if (part == Processor) fitting_.is_lever_up = false;
    fitting_.loose.reset(part);
}

void Bench::fasten_all() {
    for (const StepFacts& facts : all_steps()) {
        while (fitting_.loose[facts.part]) fasten(facts.part);
    }
}

void Bench::turn(Part part) {
    if (part == Processor) {
        fitting_.cpu_turns = (fitting_.cpu_turns + 3) % 4;
    } else if (part != FanRear || !std::exchange(fitting_.is_rear_fan_unturned, false)) {
        flip(part);
    }
}

void Bench::flip(Part fan) {
    bool& is_flipped = fan == FanFront ? build_.flips.front : build_.flips.rear;
    is_flipped = !is_flipped;
    if (fan == FanRear) fitting_.is_rear_fan_unturned = false;
}

void Bench::add_paste(int amount) {
    perform(Step::Paste);
    fitting_.paste = std::min(fitting_.paste + amount, max_paste);
}

void Bench::plug(Lead lead) {
    if (fitting_.plugged.set(lead).all()) perform(Step::Cables);
}

void Bench::unplug(Lead lead) {
    fitting_.plugged.reset(lead);
    assembly_.loosen(Cables);
}

void Bench::remove(Part part) {
    assembly_.loosen(part);
    fitting_.loose.reset(part);
    if (part == NvmeDrive) fitting_.is_drive_tilted = false;
    for (const Lead lead : all_leads) {
        if (part == Supply || part == lead_facts[lead].into) unplug(lead);
    }
}

void Bench::remove_cooler() {
    remove(CpuCooler);
    assembly_.loosen(facts_of(Step::Paste).part);
    fitting_.paste = 0;
    cure(DriedPaste);
}

void Bench::take_out(Kind kind) {
    const bool is_board = kind == Kind::Motherboard;
    // Paste that has no cooler on it yet is wiped off as the CPU leaves.
    if (is_board || kind == Kind::Cooler || kind == Kind::Cpu) remove_cooler();
    for (const StepFacts& facts : all_steps()) {
        if (parts_of(kind)[facts.part] || (is_board && rides_on_board(facts.part))) remove(facts.part);
    }
    if (is_board || kind == Kind::Ram) build_.left_out.reset();
    if (is_board || kind == Kind::Cpu) fitting_.is_lever_up = !is_board;
    if (kind == Kind::Fan) cure(SnaggedFan);
}

void Bench::inflict(FaultId fault) {
    if (const auto lead = std::ranges::find(loose_lead_faults, fault); lead != loose_lead_faults.end()) {
        unplug(static_cast<Lead>(lead - loose_lead_faults.begin()));
    } else if (fault == ProudStick) {
        const PartSet there = fitted();
        fitting_.loose.set(*std::ranges::find_if(sticks_in_order, [&](Part stick) { return there[stick]; }));
    } else if (fault == ProudCard) {
        fitting_.loose.set(Card);
    } else if (fault == NoPaste) {
        fitting_.paste = 0;
    } else {
        fitting_.defects.set(fault);
    }
}

void Bench::swap(Kind kind, std::size_t index) {
    build_ = build_.with(kind, index);
    assembly_.set_rows(blueprint_for(picks(), order_).rows);
    const int kit = picks().ram().sticks;
    const int before = sticks_in(fitted());
    if (before > kit || (kit == 2 && picks().board().ram_slots == 2)) {
        for (const Part stick : {Ram1, Ram3}) remove(stick);
    }
    const int after = sticks_in(fitted());
    if ((kind == Kind::Ram || after < before) && after < kit) make_way_for_sticks();
    // An air cooler in place of a liquid one would shut out sticks that are still needed.
    if (awaited_by(Step::Paste)) remove_cooler();
}

void Bench::exchange(Kind kind, std::optional<std::size_t> index, const FaultSet& defects) {
    fitting_.defects = (fitting_.defects & ~defects_of(kind)) | defects;
    fitting_.missing = index ? fitting_.missing & ~parts_of(kind) : fitting_.missing | parts_of(kind);
    if (kind == Kind::Cpu) fitting_.cpu_turns = Fitting{}.cpu_turns;
    switch_off();
    if (index) swap(kind, *index);
}

void Bench::make_way_for_sticks() {
    build_.left_out.reset();
    for (const Part panel : {PanelLeft, PanelRight, PanelFront}) remove(panel);
    if (is_done(Step::Cooler) && picks().cooler().is_air()) remove_cooler();
}

}  // namespace yard::pc
