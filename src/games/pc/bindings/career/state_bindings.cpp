// What the career's page shows.
#include "engine/core/numerals.h"
#include "games/pc/bindings/bench/lists.h"
#include "games/pc/career/career.h"
#include "games/pc/career/clues.h"
#include "games/pc/career/job_lists.h"
#include "games/pc/sim/prompts.h"
#include "games/pc/sim/sheet.h"
#include "games/pc/sim/spaced_text.h"

namespace yard::pc {
namespace {

struct JobCard {
    js::Text client, title, words, note, fee, budget;
    js::Array<Line> needs;  ///< The id of each is "untested", "met" or "unmet".
};

struct ReceiptCard {
    js::Text client, title, thanks, lesson, salvage;
    js::Array<Line> sums, stars;
};

/// A part in the machine, on the shelf or on sale.
struct PartCard {
    int index;  ///< Its kind, its place on the shelf, or its index in the catalogue.
    js::Text label, name, spec, price, owner;
    js::Text status, word, reason;  ///< Whether it suits the machine on the bench.
    js::Text forecast;
    js::Text obstacle;  ///< Why it could not go on the desk now.
    Source source;
};

struct State {
    js::Text money, rank, chapter, progress, summary, instruction, gesture, report, inspection, hand_back_obstacle,
        best_score;
    int reputation, next_reputation;
    int next_part;  ///< Of those on the desk, the one to pick up first, or -1.
    js::Array<JobCard> offers;
    std::optional<JobCard> job;
    std::optional<ReceiptCard> receipt;
    BenchLists lists;
    js::Array<PartCard> machine, shelf;
    js::Array<Line> tools, goals, lessons;
};

JobCard card_of_job(const Job& job, const Requirements& requirements) {
    const auto describe = [](const Requirement& one, int index) {
        const char* id = std::array{"untested", "met", "unmet"}[std::to_underlying(one.verdict)];
        // A symptom is a sentence, which the test's report already has.
        return line(index, id, one.text, one.found.ends_with('.') ? "" : one.found, false, one.verdict == Verdict::Met);
    };
    return {job.client,
            job.title,
            job.words,
            job.note,
            dollars(job.fee()),
            dollars(job.budget),
            lines_of(requirements, describe)};
}

/// It leaves out what every client wants.
JobCard card_of_offer(const Job& job) {
    Requirements wishes = check(job.terms, {}, std::nullopt);
    for (Requirement& wish : wishes) wish = {wish.text, Verdict::Untested};
    return card_of_job(job, wishes);
}

ReceiptCard card_of_receipt(const Receipt& receipt) {
    const std::array sums{std::pair("Fee", receipt.fee), std::pair("Tip", receipt.tip),
                          std::pair("Less parts", receipt.parts), std::pair("You make", receipt.takings())};
    return {receipt.client,
            receipt.title,
            receipt.thanks,
            receipt.lesson,
            receipt.salvage,
            lines_of(sums,
                     [](const auto& sum, int index) {
                         return sum.second == 0 ? std::nullopt
                                                : std::optional(line(index, "", sum.first, dollars(sum.second), false));
                     }),
            lines_of(star_reasons,
                     [&](const char* reason, int index) { return line(index, "", reason, "", receipt.stars[index]); })};
}

PartCard card_of_item(const Career& career, const Item& item, std::size_t index) {
    const Bench& bench = career.machine().bench;
    const Findings clashes = clashes_with(bench, item.kind, item.index);
    std::string reason;
    for (const Finding& finding : clashes) append_spaced(reason, finding.reason);
    return {static_cast<int>(index),
            facts_of(item.kind).label,
            item.name(),
            spec_of(item.kind, item.index),
            dollars(item.value()),
            name_of(item.source),
            id_of(worst_of(clashes)),
            word_for(worst_of(clashes)),
            reason,
            forecast_with(bench, item.kind, item.index),
            career.obstacle_to_change(item.kind),
            item.source};
}

/// It says nothing of how the part suits the rest: that is for an inspection to find.
PartCard card_of_kind(const Career& career, Kind kind) {
    const std::optional<Item> item = career.machine().item(kind);
    return {std::to_underlying(kind),
            facts_of(kind).label,
            item ? item->name() : "",
            item ? spec_of(kind, item->index) : "",
            item ? dollars(item->value()) : "",
            item ? name_of(item->source) : "",
            "",
            "",
            "",
            "",
            career.obstacle_to_change(kind),
            item ? item->source : Source::Client};
}

js::Array<PartCard> offers_of_kind(const Career& career, unsigned kind_index) {
    const Kind kind = all_kinds[kind_index % all_kinds.size()];
    return js::array_of(std::views::iota(std::size_t{0}, facts_of(kind).count), [&](std::size_t index) {
        PartCard card = card_of_item(career, {kind, index, Source::New}, index);
        card.owner = "";
        return card;
    });
}

void describe_standing(State& page, const Career& career) {
    const CareerState& state = career.state();
    const std::size_t rank = rank_for(state.reputation);
    const std::size_t chapter = career.chapter();
    page.money = dollars(state.money);
    page.summary = state.summary();
    page.best_score = state.best_score > 0 ? with_commas(state.best_score) : "";
    page.rank = ranks[rank].name + (rank > 0 ? printed(": tips of %d%%", ranks[rank].tip_percent) : "");
    page.reputation = state.reputation;
    page.next_reputation = rank + 1 < ranks.size() ? ranks[rank + 1].reputation : 0;
    const bool is_story = chapter < chapter_names.size();
    page.chapter = is_story ? printed("Chapter %zu: %s", chapter + 1, chapter_names[chapter]) : "Walk-in trade";
    page.progress = is_story ? printed("%d of %zu jobs done", state.jobs_done, written_jobs().size())
                             : counted(state.jobs_done, "job") + " done";
}

void describe_rewards(State& page, const CareerState& state) {
    page.tools = lines_of(tool_facts, [&](const ToolFacts& tool, int index) {
        const bool is_sold = rank_for(state.reputation) >= tool.rank;
        const std::string price =
            is_sold ? dollars(tool.price) : printed("At reputation %d", ranks[tool.rank].reputation);
        return line(index, price, tool.name, tool.effect, false, state.tools[index],
                    is_sold && !state.tools[index] && tool.price <= state.money);
    });
    page.goals = lines_of(goals, [&](const Goal& goal, int index) {
        std::string terms;
        for (const Requirement& one : check(goal.terms, {}, std::nullopt)) append_spaced(terms, one.text + '.');
        return line(index, "", goal.name, terms, false, state.goals_met[index]);
    });
    page.lessons = lines_of(written_jobs(), [&](const JobSpec& spec, int index) {
        return state.written_done[index] ? std::optional(line(index, "", spec.title, spec.lesson, false))
                                         : std::nullopt;
    });
}

int next_part_in(const Career& career) {
    const Bench& bench = career.machine().bench;
    const std::optional<Step> step = assembly_step(bench);
    return step && !career.state().held && bench.is_in_tray(facts_of(*step).part) ? facts_of(*step).part : -1;
}

/// How to go on with the hands.
std::string gesture_in(const Career& career) {
    const Bench& bench = career.machine().bench;
    const CareerState& state = career.state();
    if (missing_kinds(bench).any()) return {};
    if (const std::optional<Step> step = assembly_step(bench)) return prompt_for(bench, *step).gesture;
    if (bench.is_closed()) {
        if (bench.fitting().loose[PanelLeft]) return "Hold on a screw until they are all in.";
        const bool is_ready = state.open && (!state.open->was_switched_on || are_met(career.requirements()));
        return is_ready ? "" : "Hold on the glass to open the case.";
    }
    if (state.open && are_met(career.requirements())) return {};
    if (career.instruction().contains("Plug in")) return "Drag the plug to the connector that it fits.";
    return "Tap a part to inspect it. Hold on it to mend it or take it out.";
}

State state_of(const Career& career) {
    const CareerState& state = career.state();
    const std::optional<Part> inspected = career.inspected();
    std::size_t place = 0;
    State page{
        .instruction = career.instruction(),
        .gesture = gesture_in(career),
        .report = career.report(),
        .inspection = inspected ? inspection_of(career.machine(), *inspected) : "",
        .hand_back_obstacle = career.obstacle_to_hand_back(),
        .next_part = next_part_in(career),
        .offers = js::array_of(career.offers(), card_of_offer),
        .receipt = state.receipt.transform(card_of_receipt),
        .lists = lists_of(career.machine().bench, state.held),
        .machine = js::array_of(all_kinds, [&](Kind kind) { return card_of_kind(career, kind); }),
        .shelf = js::array_of(state.shelf, [&](const Item& item) { return card_of_item(career, item, place++); })};
    if (state.open) page.job = card_of_job(state.open->job, career.requirements());
    describe_standing(page, career);
    describe_rewards(page, state);
    return page;
}

}  // namespace

EMSCRIPTEN_BINDINGS(pc_career_state) {
    emscripten::function("stateOf(career)", js::adapt<state_of>);
    emscripten::function("offersOf(career, kind)", js::adapt<offers_of_kind>);
}

}  // namespace yard::pc
