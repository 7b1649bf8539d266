#include "model_player.h"

#include "careers.h"
#include "games/pc/sim/performance.h"
#include "games/pc/sim/power_sequence.h"
#include "games/pc/sim/prompts.h"

namespace yard::pc {
namespace {

constexpr double gesture_s = 4;
constexpr double word_s = 0.3;
constexpr double purchase_s = 15;
constexpr int max_rounds = 40;

int words_in(std::string_view text) { return text.empty() ? 0 : 1 + static_cast<int>(std::ranges::count(text, ' ')); }

Part part_for(Kind kind) {
    if (kind == Kind::Case) return PanelLeft;
    return static_cast<Part>(std::ranges::find(part_facts, kind, &PartFacts::kind) - part_facts.begin());
}

/// Where a repairer would look, given the words of a test.
std::vector<Part> suspects_in(std::string_view report) {
    if (report.contains("Nothing stirs")) return {Cables, Supply};
    if (report.contains("memory light")) return {Ram1};
    if (report.contains("graphics light")) return {Cables, Card};
    if (report.contains("boot light")) return {NvmeDrive};
    if (report.contains("jerk")) return {Cables, Board};
    if (report.contains("SATA")) return {Cables};
    if (report.contains("front fan")) return {FanFront};
    if (report.contains("rattles")) return {FanRear};
    return {CpuCooler, FanFront, FanRear, Ram1};
}

class Planner {
public:
    Planner(const Terms& terms, const std::function<std::optional<int>(Kind, std::size_t)>& cost) : terms_(terms) {
        for (std::size_t depth = order.size(); depth-- > 0;) {
            for (std::size_t index = 0; index < facts_of(order[depth]).count; ++index) {
                const std::optional<int> price = cost(order[depth], index);
                if (price && could_do(order[depth], index)) options_[depth].emplace_back(*price, index);
            }
            std::ranges::sort(options_[depth]);
            least_from_[depth] = least_from_[depth + 1] + (options_[depth].empty() ? 0 : options_[depth][0].first);
        }
    }

    [[nodiscard]] std::optional<Picks> search(std::size_t depth, const Picks& picks, KindSet missing, int money) const {
        if (depth == order.size()) return runs_well(picks) ? std::optional(picks) : std::nullopt;
        const Kind kind = order[depth];
        missing.reset(std::to_underlying(kind));
        for (const auto& [price, index] : options_[depth]) {
            if (price + least_from_[depth + 1] > money) break;
            const Picks next = picks.with(kind, index);
            if (kind == Kind::Ssd && storage_gb(next) < terms_.min_storage_gb) continue;
            if (!clashes_in(next, missing).empty()) continue;
            if (auto found = search(depth + 1, next, missing, money - price)) return found;
        }
        return std::nullopt;
    }

private:
    static constexpr std::array order{Kind::Nvme, Kind::Ssd, Kind::Case, Kind::Cpu,    Kind::Motherboard,
                                      Kind::Ram,  Kind::Gpu, Kind::Psu,  Kind::Cooler, Kind::Fan};

    /// By its own line of the spec sheet.
    [[nodiscard]] bool could_do(Kind kind, std::size_t index) const {
        const Picks best = picks_from("u2g3").with(kind, index);
        if (kind == Kind::Ram) return best.ram().gigabytes >= terms_.min_memory_gb;
        if (kind == Kind::Case) return best.enclosure().max_board <= terms_.max_case;
        return estimate(best, genres[2], resolutions[1]).fps >= terms_.min_fps;
    }

    /// By the forecast beside each offer.
    [[nodiscard]] bool runs_well(const Picks& picks) const {
        const Figures figures = figures_of({{picks}});
        return !figures.is_throttling && are_met(check(terms_, {picks}, figures));
    }

    Terms terms_;
    std::array<std::vector<std::pair<int, std::size_t>>, order.size()> options_;
    std::array<int, order.size() + 1> least_from_{};
};

}  // namespace

std::optional<Picks> plan_parts(const Terms& terms, int budget,
                                const std::function<std::optional<int>(Kind, std::size_t)>& cost) {
    return Planner(terms, cost).search(0, {}, KindSet().set(), budget);
}

double Effort::minutes() const {
    return (gestures * gesture_s + words * word_s + purchases * purchase_s + tests * (test_start_s + stress_test_s)) /
           60;
}

Reply ModelPlayer::gesture(const Move& move) {
    ++effort.gestures;
    return career_.play(move);
}

Reply ModelPlayer::read(const Reply& reply) {
    effort.words += words_in(reply.text);
    return reply;
}

/// Picking a part up and placing it is one drag.
void ModelPlayer::carry(Part part) {
    career_.play({Action::Pick, part});
    while (career_.state().held) {
        const Move move = choices_at(bench(), career_.state().held).all.front().move;
        const bool spreads_itself = move.action == Action::ApplyPaste && career_.state().tools[PasteSpreader];
        if (!gesture(spreads_itself ? Move{Action::Place} : move).is_work()) career_.play({Action::PutDown});
    }
    if (is_fan(part) && bench().is_reversed(part)) gesture({Action::Turn, part});
    while (bench().fitting().loose[part] && gesture({Action::Fasten, part}).is_work()) {
    }
}

void ModelPlayer::take_out(Kind kind) {
    while (const auto next = kind_to_take_out(bench(), kind)) gesture({Action::TakeOut, part_for(*next)});
}

/// It fastens and plugs in only what it has had out, so that what came in loose is left to be found.
void ModelPlayer::assemble() {
    career_.play({Action::PutDown});
    if (absent_part(bench()) && bench().is_closed()) gesture({Action::TakeOut, PanelLeft});
    PartSet refitted;
    for (const StepFacts& facts : all_steps()) {
        const Part part = facts.part;
        if (part == CaseFrame || part == Cables || is_panel(part)) continue;
        const bool is_plainly_loose = bench().fitting().loose[part] && part != Card && !is_stick(part);
        while (is_plainly_loose && gesture({Action::Fasten, part}).is_work()) {
        }
        if (bench().is_done(facts.step) || !bench().is_in_tray(part)) continue;
        if (!bench().is_possible(facts.step) && part != CpuCooler) take_out(part_facts[part].kind);
        carry(part);
        refitted.set(part);
    }
    for (const Lead lead : {BoardLead, CpuLead, CardLead, DriveLead}) {
        if (bench().open_leads()[lead] && (refitted[Supply] || refitted[lead_facts[lead].into]))
            gesture({Action::Plug, lead, lead});
    }
    if (bench().fitting().loose[PanelLeft]) gesture({Action::Fasten, PanelLeft});
}

void ModelPlayer::close_case() {
    if (!bench().is_closed() && !career_.state().tools[ServiceStand]) carry(PanelLeft);
}

void ModelPlayer::obtain(Kind kind, std::size_t index) {
    const std::vector<Item>& shelf = career_.state().shelf;
    const auto is_wanted = [&](const Item& item) {
        const bool is_condemned = item.source == Source::Client && condemned_[std::to_underlying(kind)];
        return item.kind == kind && item.index == index && !is_condemned;
    };
    const std::optional<Item> present = career_.machine().item(kind);
    const bool is_there = present && is_wanted(*present);
    auto cheapest = shelf.end();
    for (auto item = shelf.begin(); item != shelf.end(); ++item) {
        if (is_wanted(*item) && (cheapest == shelf.end() || item->value() < cheapest->value())) cheapest = item;
    }
    const bool is_spare = is_there && present->source == Source::Spare;
    const bool has_cheaper = cheapest != shelf.end() && is_there && cheapest->value() < present->value();
    if (is_there && !is_spare && !has_cheaper) return;
    ++effort.purchases;
    if (cheapest != shelf.end()) {
        take_out(kind);
        career_.fit(cheapest - shelf.begin());
        return;
    }
    if (!is_spare) take_out(kind);
    for (std::size_t place = 0; career_.buy(kind, index).cue == Cue::Blocked && place < shelf.size(); ++place)
        career_.sell(place);
}

void ModelPlayer::rebuild_as(const Picks& picks) {
    for (const Kind kind : all_kinds) obtain(kind, picks[kind]);
    assemble();
}

/// Chooses parts that meet the needs, keeping the client's where it can. Returns whether there are any.
bool ModelPlayer::shop() {
    const Job& job = present(career_.state().open).job;
    const Picks& came_with = job.arrival.picks();
    Terms terms = job.terms;
    terms.min_memory_gb = std::max(terms.min_memory_gb, came_with.ram().gigabytes);
    terms.min_storage_gb = std::max(terms.min_storage_gb, storage_gb(came_with));
    const auto cost = [&](Kind kind, std::size_t index) -> std::optional<int> {
        const Picks with = came_with.with(kind, index);
        const bool is_slower = with.cpu().score < came_with.cpu().score || with.gpu().score < came_with.gpu().score;
        const bool is_other_case = kind == Kind::Case && with != came_with;
        if ((is_slower && terms.min_fps == 0) || (is_other_case && terms.max_case == BoardSize::Atx))
            return std::nullopt;
        if (with == came_with && !is_missing(job.arrival, kind) && !condemned_[std::to_underlying(kind)]) return 0;
        int least = Item{kind, index}.list_price();
        for (const Item& item : career_.state().shelf) {
            if (item.kind == kind && item.index == index && item.is_players()) least = std::min(least, item.value());
        }
        const std::optional<Item> present = career_.machine().item(kind);
        return present && present->index == index && present->is_players() ? std::min(least, present->value()) : least;
    };
    const std::optional<Picks> plan = plan_parts(terms, job.budget, cost);
    if (plan) rebuild_as(*plan);
    return plan.has_value();
}

std::string ModelPlayer::test() {
    ++effort.tests;
    return read(gesture({Action::PowerOn})).text;
}

/// Inspects it, and does what that calls for. Returns whether anything did.
bool ModelPlayer::mend_by_eye(Part part) {
    const std::string seen = read(gesture({Action::Inspect, part})).text;
    if (seen.contains("Nothing looks wrong")) return false;
    const Kind kind = part_facts[part].kind;
    if (seen.contains("swollen") || seen.contains("rock on their hub")) {
        condemned_.set(std::to_underlying(kind));
        return shop();
    }
    if (seen.contains("paste") || seen.contains("one channel")) take_out(kind);
    if (seen.contains("dust") || seen.contains("stray wire")) gesture({Action::Clean, part});
    if (seen.contains("wrong way")) gesture({Action::Turn, part});
    // The buttons say which stick or lead it is.
    for (const Choice& choice : choices_at(bench(), std::nullopt).all) {
        const bool is_press = choice.move.action == Action::Fasten && part_facts[choice.move.target].kind == kind;
        if (is_press || (choice.move.action == Action::Plug && part == Cables)) gesture(choice.move);
    }
    assemble();
    return true;
}

/// The client's part is condemned if a spare changes what the machine does.
void ModelPlayer::try_spare(Kind kind, const std::string& report) {
    take_out(kind);
    ++effort.gestures;
    career_.borrow_spare(kind);
    assemble();
    if (test() != report) condemned_.set(std::to_underlying(kind));
}

void ModelPlayer::diagnose(const std::string& report) {
    if (bench().is_closed()) gesture({Action::TakeOut, PanelLeft});
    const std::vector<Part> suspects = suspects_in(report);
    for (const Part part : suspects) {
        if (mend_by_eye(part)) return;
    }
    const bool has_run = report.contains("Under load");
    if (!has_run) try_spare(part_facts[suspects.back()].kind, report);
}

bool ModelPlayer::mend() {
    condemned_.reset();
    const Job job = present(career_.state().open).job;
    effort = {.gestures = 1, .words = words_in(job.words) + words_in(job.note)};
    for (const Requirement& one : career_.requirements()) effort.words += words_in(one.text);
    if (is_finished(bench())) test();
    for (int round = 0; round < max_rounds; ++round) {
        if (!shop()) return false;
        const std::string report = career_.report().empty() ? test() : career_.report();
        if (are_met(career_.requirements())) {
            close_case();
            return true;
        }
        diagnose(report);
    }
    return false;
}

bool ModelPlayer::finish_job() {
    if (!mend() || career_.hand_back().cue != Cue::Booted) return false;
    const Receipt& receipt = present(career_.state().receipt);
    ++effort.gestures;
    effort.words += words_in(receipt.thanks) + words_in(receipt.lesson);
    return true;
}

}  // namespace yard::pc
