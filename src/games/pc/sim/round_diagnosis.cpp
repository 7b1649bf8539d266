// Won't boot. The bench holds the machine as it will be once it is mended, and the round lists what is wrong with it.
#include "games/pc/sim/handling.h"
#include "games/pc/sim/prompts.h"
#include "games/pc/sim/round.h"
#include "games/pc/sim/startup.h"

namespace yard::pc {

Bench Round::ailing_bench() const {
    Bench ailing = bench_;
    for (const ActiveFault& active : faults_) {
        if (!active.is_fixed) ailing.inflict(active.fault->id());
    }
    ailing.take_out(Kind::Case);
    return ailing;
}

Round::ActiveFault* Round::fault_in(Part part) {
    const auto found = std::ranges::find_if(
        faults_, [part](const ActiveFault& active) { return !active.is_fixed && active.fault->part == part; });
    return found == faults_.end() ? nullptr : &*found;
}

Reply Round::diagnose() {
    bench_.press_power();
    const bool runs = startup_of(ailing_bench().condition()).halt == Halt::None;
    Reply reply{runs ? "It starts, but all is not well." : "It does not start.", Cue::Beeped};
    for (const ActiveFault& active : faults_) {
        if (active.is_fixed) continue;
        reply.text.append(" ").append(active.fault->clue(setup_.tier));
        reply.beeps.append(active.fault->beeps).append(" ");
    }
    return reply;
}

Reply Round::inspect() {
    if (!chosen_ || setup_.mode != Mode::WontBoot) return {};
    is_clock_running_ = true;
    const Part part = *chosen_;
    const ActiveFault* active = fault_in(part);
    const char* const seen = active != nullptr ? active->fault->on_inspection : nullptr;
    const bool is_unplugged = part == Card && ailing_bench().faults()[LooseCardLead];
    return {label_of(part) + ": " + (seen != nullptr ? seen : "It looks fine.") +
            (is_unplugged ? " But its lead, which is one of the cables, has come out." : "")};
}

Reply Round::try_spare() {
    if (!chosen_ || setup_.mode != Mode::WontBoot) return {};
    is_clock_running_ = true;
    seconds_ += spare_cost_s;
    const Part part = *chosen_;
    const ActiveFault* active = fault_in(part);
    if (active != nullptr && active->fault->remedy == Remedy::Reseat)
        return {label_of(part) + ": it needs no spare. " + active->fault->on_inspection, Cue::Picked};
    return {label_of(part) + (active != nullptr ? ": with a spare in its place, one fault goes. Swap it for good."
                                                : ": with a spare in its place, nothing changes. It goes back in."),
            Cue::Picked};
}

Reply Round::treat(Remedy remedy) {
    return chosen_ && setup_.mode == Mode::WontBoot ? treat(*chosen_, remedy) : Reply{};
}

Reply Round::treat(Part part, Remedy remedy) {
    bench_.switch_off();
    ActiveFault* active = fault_in(part);
    if (active == nullptr) return mistake(label_of(part) + ": nothing was wrong with it.");
    if (remedy == Remedy::Reseat && active->fault->remedy == Remedy::Replace)
        return mistake("Reseating it changes nothing.");
    active->is_fixed = true;
    is_clock_running_ = true;
    const std::string fixed = std::string("Fixed. ") + active->fault->name + '.';
    if (remedy != active->fault->remedy)
        return mistake(fixed + " A reseat would have done, so the new part was wasted.");
    return {fixed, Cue::Seated};
}

Reply Round::mend_by_hand(const Move& move) {
    if (move.action != Action::Fasten && move.action != Action::Plug && move.action != Action::Clean) return {};
    Bench ailing = ailing_bench();
    std::optional<Part> held;
    Reply tried = handle(ailing, held, move);
    if (tried.cue == Cue::Refused) return refuse(tried.text);
    if (!tried.is_work()) return tried;
    return {treat(move.action == Action::Plug ? Cables : static_cast<Part>(move.target), Remedy::Reseat).text,
            tried.cue};
}

}  // namespace yard::pc
