// What the build game's page shows.
#include "engine/bindings/js.h"
#include "engine/core/numerals.h"
#include "games/pc/sim/bests.h"
#include "games/pc/sim/handling.h"
#include "games/pc/sim/prompts.h"
#include "games/pc/sim/session.h"
#include "games/pc/sim/sheet.h"

namespace yard::pc {
namespace {

using SheetSlots = js::Typed<"Record<string, string>">;

/// One entry of any of the page's lists.
struct Line {
    int index;
    js::Text id, label, detail;
    bool is_on;    ///< Chosen, held, current or earned.
    bool is_done;  ///< Fitted, met or fixed.
    bool is_usable;
};

struct Offer {
    js::Text name, spec, price, status, word;
    bool is_picked;
};

struct Fix {
    int kind;
    unsigned index;
    js::Text name, change;
};

struct State {
    js::Array<Line> modes, tiers, briefs, needs, tray, steps, faults, stars, bests;
    js::Text instruction, reason, money, par, hint_cost, next_step_cost, name, best_id;
    js::Text previous;  ///< The name of the round that the player can go back to, if there is one.
    bool is_over_budget, can_paste, can_power_on, can_swap, can_undo, can_fit_the_rest, is_shipped;
    int mistakes;
    std::optional<Score> score;
    SheetSlots sheet;
    js::Array<js::Array<Offer>> shelves;
    js::Array<std::optional<Fix>> fixes;
};

/// Lists `items`, leaving out those that `describe` gives nothing for.
template <class Items, class Describe>
js::Array<Line> lines_of(const Items& items, Describe describe) {
    std::vector<Line> lines;
    for (int index = 0; const auto& item : items) {
        if (std::optional<Line> line = describe(item, index)) lines.push_back(std::move(*line));
        ++index;
    }
    return lines;
}

Line line(int index, std::string_view id, std::string_view label, std::string_view detail, bool is_on,
          bool is_done = false, bool is_usable = true) {
    return {index, id, label, detail, is_on, is_done, is_usable};
}

void describe_setup(State& state, const Setup& setup) {
    const ModeFacts& mode = facts_of(setup.mode);
    state.modes = lines_of(mode_facts, [&](const ModeFacts& facts, int index) {
        return line(index, facts.id, facts.name, facts.blurb, &facts == &mode);
    });
    state.tiers = lines_of(tier_facts, [&](const TierFacts& facts, int index) {
        const Setup other{setup.mode, static_cast<Tier>(index)};
        return other.is_offered()
                   ? std::optional(line(index, facts.id, facts.name, other.tier_blurb(), other.tier == setup.tier))
                   : std::nullopt;
    });
    state.bests = lines_of(best_categories(setup), [](const BestCategory& category, int index) {
        return line(index, category.id, category.name, "", category.is_current);
    });
    state.name = setup.name();
    state.best_id = best_id_of(setup);
    state.par = setup.is_timed() ? clock_text(setup.par_s()) : "";
    state.hint_cost = setup.is_gentle() ? "" : printed("+%d s", hint_cost_s);
    state.next_step_cost = setup.is_gentle() ? "" : printed("+%d s", next_step_cost_s);
}

void describe_brief(State& state, const Setup& setup, const Build& build) {
    const Brief& brief = briefs[setup.brief];
    state.briefs = lines_of(briefs, [&](const Brief& other, int index) {
        return line(index, other.id, other.name, other.request, &other == &brief);
    });
    state.needs = lines_of(brief.needs(build), [](const Need& need, int index) {
        return line(index, "", need.text, "", false, need.is_met);
    });
    const int left = brief.budget - build.total();
    state.is_over_budget = left < 0;
    state.money = "Budget " + dollars(brief.budget) + ": " + dollars(std::abs(left)) + (left < 0 ? " over" : " left");
}

void describe_work(State& state, const Round& round) {
    const Bench& bench = round.bench();
    const bool is_diagnosis = round.setup().mode == Mode::WontBoot;
    state.tray = lines_of(part_facts, [&](const PartFacts& facts, int index) {
        const auto part = static_cast<Part>(index);
        const bool is_usable = !round.has_booted() && (is_diagnosis || bench.is_in_tray(part));
        const Line entry = line(index, facts.id, facts.label, is_diagnosis ? "" : location_of(bench, part),
                                round.chosen() == part, !is_diagnosis && bench.fitted()[part], is_usable);
        return part == CaseFrame ? std::nullopt : std::optional(entry);
    });
    const std::optional<Step> current = round.has_booted() ? std::nullopt : bench.current_step();
    state.steps = lines_of(all_steps(), [&](const StepFacts& facts, int index) {
        const bool is_done = facts.step == Step::PowerOn ? round.has_booted() : bench.is_done(facts.step);
        const Line entry = line(index, "", facts.label, facts.is_optional() ? "optional" : "", current == facts.step,
                                is_done, bench.is_in_kit(facts.part));
        return facts.step == Step::Paste ? std::nullopt : std::optional(entry);
    });
    state.instruction = current ? prompt_for(bench, *current).instruction : "";
    state.reason = current && round.setup().mode == Mode::Guided ? facts_of(*current).reason : "";
    state.faults = lines_of(round.faults(), [&](const Round::ActiveFault& active, int index) {
        return line(index, "",
                    active.is_fixed ? std::string(active.fault->name) + '.' : active.fault->clue(round.setup().tier),
                    "", false, active.is_fixed);
    });
    state.can_paste = can_add_paste(bench);
    state.can_power_on = round.can_power_on();
}

void describe_shop(State& state, const Round& round) {
    const Build& build = round.bench().build();
    state.sheet = SheetSlots(js::val::object());
    for (const auto& [name, text] : sheet_of(build, round.visible_findings(build), round.visible_checks()))
        state.sheet.set(name, text);
    state.shelves = js::array_of(all_kinds, [&](Kind kind) {
        std::vector<Offer> offers;
        for (std::size_t index = 0; index < facts_of(kind).count; ++index) {
            const Build other = build.with(kind, index);
            const Severity status = worst_of(concerning(kind, round.visible_findings(other)));
            offers.push_back({other.picks.listing(kind).name, spec_line(other, kind), dollars(other.price_of(kind)),
                              id_of(status), word_for(status), other == build});
        }
        return js::array_of(offers);
    });
    state.fixes = js::array_of(all_kinds, [&](Kind kind) {
        return round.fix_for(kind).transform([&](const Swap& swap) {
            const Build fixed = build.with(swap.kind, swap.index);
            const int change = fixed.total() - build.total();
            return Fix{std::to_underlying(swap.kind), swap.index, fixed.picks.listing(swap.kind).name,
                       (change < 0 ? "−" : "+") + dollars(std::abs(change))};
        });
    });
}

State state_of(const Session& session) {
    const Round& round = session.round();
    State state{.previous = session.previous() ? session.previous()->setup().name() : "",
                .can_swap = round.can_swap(),
                .can_undo = round.can_undo(),
                .can_fit_the_rest = round.can_fit_the_rest(),
                .is_shipped = round.bench().picks() == Picks{},
                .mistakes = round.mistakes()};
    describe_setup(state, round.setup());
    describe_brief(state, round.setup(), round.bench().build());
    describe_work(state, round);
    describe_shop(state, round);
    const std::optional<Outcome> outcome = round.outcome();
    state.score = outcome.transform([](const Outcome& ended) { return ended.score; });
    state.stars =
        lines_of(outcome ? std::span<const Star>(outcome->stars) : std::span<const Star>(),
                 [](const Star& star, int index) { return line(index, "", star.reason, "", star.is_earned); });
    return state;
}

}  // namespace

EMSCRIPTEN_BINDINGS(pc_state) {
    emscripten::function("stateOf(session)", js::adapt<state_of>);
    emscripten::function("isNewBest(round, best)", js::adapt<is_new_best>);
    emscripten::function("starsText(score)", js::adapt<&Score::stars_text>);
    emscripten::function("scoreText(score)", js::adapt<&Score::text>);
    emscripten::constant("maxStars", max_stars);
    emscripten::function("scoreFrom(stars, seconds)", js::adapt<score_from>);
    emscripten::function("timeText(seconds)", &clock_text);
}

}  // namespace yard::pc
