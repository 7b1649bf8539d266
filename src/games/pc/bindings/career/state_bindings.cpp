// What the career's page shows.
#include "engine/core/numerals.h"
#include "games/pc/bindings/bench/lists.h"
#include "games/pc/career/career.h"
#include "games/pc/career/clues.h"
#include "games/pc/career/job_lists.h"
#include "games/pc/sim/sheet.h"
#include "games/pc/sim/spaced_text.h"

namespace yard::pc {
namespace {

struct NeedCard {
    js::Text label, detail;
    Verdict verdict;
};

struct JobCard {
    js::Text client, title, words, note, fee, budget;
    js::Array<NeedCard> needs;
};

struct ReceiptCard {
    js::Text client, title, thanks, lesson, remarks;
    js::Array<Line> sums, stars;
};

/// A part on the shelf or on sale.
struct PartCard {
    int index;  ///< Its place on the shelf, or its index in the catalogue.
    Kind kind;
    js::Text label, name, spec, price, owner;
    js::Text status, word, reason;  ///< Whether it suits the machine on the bench.
    js::Text forecast;
    Source source;
};

/// The machine's part of one kind, which has no name if there is none yet. It says nothing of how the part suits the
/// rest: that is for an inspection to find.
struct StoreRow {
    Kind kind;
    js::Text label, name, spec, price, owner;
    js::Text obstacle;  ///< Why it could not be changed now.
    Source source;
    bool is_out;
    int bought;  ///< The place on the shelf of one that was bought for it, or -1.
};

struct ToolCard {
    js::Text name, effect, price;
    int reputation;  ///< From which it is sold.
    ToolStatus status;
};

struct State {
    js::Text money, rank, chapter, progress, instruction, gesture, report, best_score, spare_price;
    int reputation, next_reputation, cost_of_giving_up;
    Ending ending;
    StoreSnapshot snapshot;
    js::Array<JobCard> offers;
    std::optional<JobCard> job;
    std::optional<ReceiptCard> receipt;
    BenchLists lists;
    js::Array<StoreRow> machine;
    js::Array<PartCard> shelf;
    js::Array<ToolCard> tools;
    js::Array<Line> goals, lessons;
};

JobCard card_of_job(const Job& job, const Requirements& requirements) {
    const auto card_of_need = [](const Requirement& one) { return NeedCard{one.text, one.found, one.verdict}; };
    return {job.client,
            job.title,
            job.words,
            job.note,
            dollars(job.fee()),
            dollars(job.budget),
            js::array_of(requirements, card_of_need)};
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
            receipt.remarks,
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
            item.kind,
            facts_of(item.kind).label,
            item.name(),
            spec_of(item.kind, item.index),
            dollars(item.value()),
            name_of(item.source),
            id_of(worst_of(clashes)),
            word_for(worst_of(clashes)),
            reason,
            forecast_with(bench, item.kind, item.index),
            item.source};
}

StoreRow row_of_kind(const Career& career, Kind kind) {
    const std::optional<Item> item = career.machine().item(kind);
    const std::optional<std::size_t> bought = career.bought_for(kind);
    return {kind,
            facts_of(kind).label,
            item ? item->name() : "",
            item ? spec_of(kind, item->index) : "",
            item ? dollars(item->value()) : "",
            item ? name_of(item->source) : "",
            career.obstacle_to_change(kind),
            item ? item->source : Source::Client,
            career.is_out(kind),
            bought ? static_cast<int>(*bought) : -1};
}

js::Array<PartCard> offers_of_kind(const Career& career, Kind kind) {
    return js::array_of(career.on_sale(kind), [&](std::size_t index) {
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
    page.best_score = state.best_score > 0 ? with_commas(state.best_score) : "";
    page.rank = ranks[rank].name + (rank > 0 ? printed(": tips of %d%%", ranks[rank].tip_percent) : "");
    page.reputation = state.reputation;
    page.next_reputation = rank + 1 < ranks.size() ? ranks[rank + 1].reputation : 0;
    const bool is_story = chapter < chapter_names.size();
    page.chapter = is_story ? printed("Chapter %zu: %s", chapter + 1, chapter_names[chapter]) : "Walk-in trade";
    page.progress = is_story ? printed("%d of %zu jobs done", state.jobs_done, written_jobs().size())
                             : counted(state.jobs_done, "job") + " done";
}

void describe_rewards(State& page, const Career& career) {
    const CareerState& state = career.state();
    std::size_t place = 0;
    page.tools = js::array_of(tool_facts, [&](const ToolFacts& tool) {
        return ToolCard{tool.name, tool.effect, dollars(tool.price), ranks[tool.rank].reputation,
                        career.status_of_tool(place++)};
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

js::Array<Line> part_lines_of(const Career& career) {
    return lines_of(part_facts, [&](const PartFacts& facts, int index) -> std::optional<Line> {
        const auto part = static_cast<Part>(index);
        if (part == CaseFrame) return std::nullopt;
        return line(index, facts.id, facts.label, career.apparent_location(part),
                    career.state().held == part || career.inspected() == part, career.machine().bench.fitted()[part],
                    career.can_pick(part));
    });
}

State state_of(const Career& career) {
    const CareerState& state = career.state();
    const std::optional<Item> spare = career.spare();
    std::size_t place = 0;
    State page{
        .instruction = career.instruction(),
        .gesture = career.gesture(),
        .report = career.report(),
        .spare_price = spare ? dollars(spare->list_price()) : "",
        .cost_of_giving_up = reputation_for_giving_up,
        .ending = career.ending(),
        .snapshot = career.store_snapshot(),
        .offers = js::array_of(career.offers(), card_of_offer),
        .receipt = state.receipt.transform(card_of_receipt),
        .lists = {part_lines_of(career), buttons_for(career.choices())},
        .machine = js::array_of(all_kinds, [&](Kind kind) { return row_of_kind(career, kind); }),
        .shelf = js::array_of(state.shelf, [&](const Item& item) { return card_of_item(career, item, place++); })};
    if (state.open) page.job = card_of_job(state.open->job, career.requirements());
    describe_standing(page, career);
    describe_rewards(page, career);
    return page;
}

}  // namespace

EMSCRIPTEN_BINDINGS(pc_career_state) {
    emscripten::function("stateOf(career)", js::adapt<state_of>);
    emscripten::function("offersOf(career, kind)", js::adapt<offers_of_kind>);
}

}  // namespace yard::pc
