// What the build game's page shows.
#include "engine/core/numerals.h"
#include "games/pc/bindings/bench/lists.h"
#include "games/pc/sim/bests.h"
#include "games/pc/sim/prompts.h"
#include "games/pc/sim/session.h"
#include "games/pc/sim/sheet.h"

namespace yard::pc {
namespace {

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
    js::Array<Line> modes, tiers, briefs, needs, steps, faults, stars, bests;
    js::Text instruction, gesture, advice, money, par, hint_cost, next_step_cost, next_step_note, spare_cost, name,
        best_id;
    js::Text previous;  ///< The name of the round that the player can go back to, if there is one.
    bool is_over_budget, can_swap, can_undo, can_fit_the_rest, is_shipped;
    int mistakes;
    std::optional<Score> score;
    SheetSlots sheet;
    js::Array<js::Array<Offer>> shelves;
    js::Array<std::optional<Fix>> fixes;
};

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
    state.spare_cost = printed("+%d s", spare_cost_s);
}

std::string money_text(const Brief& brief, const Build& build) {
    const int left = brief.budget - build.total();
    return "Budget " + dollars(brief.budget) + ": " + dollars(std::abs(left)) + (left < 0 ? " over" : " left");
}

void describe_brief(State& state, const Setup& setup, const Build& build) {
    const Brief& brief = briefs[setup.brief];
    state.briefs = lines_of(briefs, [&](const Brief& other, int index) {
        return line(index, other.id, other.name, other.request, &other == &brief);
    });
    state.needs = lines_of(brief.needs(build), [](const Need& need, int index) {
        return line(index, "", need.text, "", false, need.is_met);
    });
    state.is_over_budget = build.total() > brief.budget;
    state.money = money_text(brief, build);
}

std::string advice_for(const Round& round, std::optional<Step> current) {
    const Setup& setup = round.setup();
    if (setup.mode == Mode::Brief)
        return money_text(briefs[setup.brief], round.bench().build()) + ". Shop on the spec sheet.";
    if (setup.mode == Mode::Free) return "Any order that works will do. Swap parts on the spec sheet.";
    return current && setup.mode == Mode::Guided ? facts_of(*current).reason : "";
}

/// Nothing once there is no star for it to lose.
std::string next_step_note(const Round& round) {
    const Setup& setup = round.setup();
    const int left = max_clean_assists - round.assists();
    if (!setup.is_timed() || left < 0 || (round.mistakes() > 0 && !setup.is_gentle())) return "";
    if (left == 0) return "one more costs a star";
    return printed(left == 1 ? "%d use keeps the star" : "%d uses keep the star", left);
}

void describe_work(State& state, const Round& round) {
    const Bench& bench = round.bench();
    const std::optional<Step> current = round.shown_step();
    state.steps = lines_of(all_steps(), [&](const StepFacts& facts, int index) {
        const bool is_done = facts.step == Step::PowerOn ? round.has_booted() : bench.is_done(facts.step);
        const char* const note = bench.is_in_kit(facts.part) ? "optional" : "not in this kit";
        const Line entry =
            line(index, "", facts.label, facts.is_optional() ? note : "", current == facts.step, is_done);
        return facts.step == Step::Paste ? std::nullopt : std::optional(entry);
    });
    const Prompt prompt = current ? prompt_for(bench, *current) : Prompt{"", ""};
    state.instruction = prompt.instruction;
    state.gesture = prompt.gesture;
    state.advice = advice_for(round, current);
    state.next_step_note = next_step_note(round);
    state.faults = lines_of(round.faults(), [&](const Round::ActiveFault& active, int index) {
        return line(index, "",
                    active.is_fixed ? std::string(active.fault->name) + '.' : active.fault->clue(round.setup().tier),
                    "", false, active.is_fixed);
    });
}

void describe_shop(State& state, const Round& round) {
    const Build& build = round.bench().build();
    state.sheet = sheet_slots(build, round.visible_findings(build), round.visible_checks());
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

/// The choices at a machine that will not boot would give its faults away.
BenchLists round_lists(const Round& round) {
    return round.is_building() ? lists_of(round.bench(), round.chosen()) : lists_for_selecting(round.chosen());
}

}  // namespace

EMSCRIPTEN_BINDINGS(pc_state) {
    emscripten::function("stateOf(session)", js::adapt<state_of>);
    emscripten::function("listsOf(round)", js::adapt<round_lists>);
    emscripten::function("isNewBest(round, best)", js::adapt<is_new_best>);
    emscripten::function("starsText(score)", js::adapt<&Score::stars_text>);
    emscripten::function("scoreText(score)", js::adapt<&Score::text>);
    emscripten::constant("maxStars", max_stars);
    emscripten::function("scoreFrom(stars, seconds)", js::adapt<score_from>);
    emscripten::function("timeText(seconds)", &clock_text);
}

}  // namespace yard::pc
