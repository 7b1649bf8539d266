#include "ledger.h"

namespace yard::pc {
namespace {

/// A full shelf says that something has to be sold.
bool buy_with_room(Career& career, Kind kind, std::size_t index) {
    for (std::size_t place = 0; place < max_shelf_in_a_job; ++place) {
        if (career.buy(kind, index).cue == Cue::Picked) return true;
        career.sell(place);
    }
    return false;
}

bool fit_clients_own(Career& career, const std::string& hint) {
    const std::vector<Item>& shelf = career.state().shelf;
    const auto own = std::ranges::find_if(shelf, [&](const Item& item) {
        return item.source == Source::Client && hint.contains(std::string("own ") + item.name() + " would do");
    });
    return own != shelf.end() && career.fit(own - shelf.begin()).cue == Cue::Picked;
}

bool buy_what_is_named(Career& career, const std::string& hint) {
    for (const Kind kind : all_kinds) {
        const std::optional<Item> item = career.machine().item(kind);
        if (hint.contains("Buy the spare") && item && item->source == Source::Spare)
            return buy_with_room(career, kind, item->index);
        if (!hint.starts_with(facts_of(kind).label) && (kind != Kind::Fan || !hint.starts_with("Rear fan"))) continue;
        for (std::size_t index = 0; index < facts_of(kind).count; ++index) {
            const bool is_another = hint.contains("buy another") && index == career.machine().bench.picks()[kind];
            if (is_another || hint.contains(std::string(Item{kind, index}.name()) + " would do"))
                return buy_with_room(career, kind, index);
        }
    }
    return false;
}

void fit_part(Career& career, Part part) {
    career.play({Action::Pick, part});
    for (int move = 0; move < 6 && career.state().held; ++move)
        career.play(choices_at(career.machine().bench, career.state().held).all.front().move);
}

/// Presses the button that the hint names, or carries the part that it names.
void do_as_told(Career& career, const std::string& hint) {
    const Bench& bench = career.machine().bench;
    for (const Choice& choice : choices_at(bench, std::nullopt).all) {
        const bool is_turn = choice.move.action == Action::Turn && hint.starts_with(label_of(choice.move.target));
        if (hint.contains(choice.label + '.') || hint.contains(choice.label + ',') || is_turn) {
            career.play(choice.move);
            return;
        }
    }
    if (fit_clients_own(career, hint) || buy_what_is_named(career, hint)) return;
    if (hint.starts_with("Switch it on")) {
        career.play({Action::PowerOn});
    } else if (hint.contains("Hand it back")) {
        career.hand_back();
    } else if (hint.contains("glass panel on")) {
        fit_part(career, PanelLeft);
    } else if (hint.starts_with("Fit the sticks")) {
        fit_part(career, *std::ranges::find_if(sticks_in_order, [&](Part stick) { return !bench.fitted()[stick]; }));
    } else if (const auto step = bench.current_step(); step && hint == prompt_for(bench, *step).instruction + '.') {
        fit_part(career, facts_of(*step).part);
    }
}

void expect_hints_finish(Career career) {
    const Job job = present(career.state().open).job;
    std::string hint;
    for (int asked = 0; asked < 150 && career.state().open; ++asked) {
        hint = career.play({Action::Hint}).text;
        do_as_told(career, hint);
    }
    EXPECT_FALSE(career.state().open) << job.title << " sticks at: " << hint;
}

TEST(Hints, DoingOnlyAsTheySayFinishesAnyJob) {
    for (std::size_t index = 0; index < written_jobs().size(); ++index)
        expect_hints_finish(career_at(written_job(index)));
    for (std::uint64_t seed = 0; seed < 100; ++seed) expect_hints_finish(career_at(generated_job(seed)));
}

TEST(Hints, LeadOutOfAnyMuddle) {
    for (std::uint64_t seed = 0; seed < 150; ++seed) {
        SCOPED_TRACE(seed);
        Random random(seed);
        Career career = career_somewhere(random);
        Ledger meddler(career, seed);
        for (std::uint32_t steps = random.below(150); steps > 0; --steps) {
            career.accept(0);
            meddler.act();
        }
        career.accept(0);
        career.play({Action::PutDown});
        expect_hints_finish(career);
    }
}

TEST(Hints, CostAStarOnceAuntBeaStopsLeavingNotes) {
    for (const auto& [title, is_free] : {std::pair("Self-raising", true), std::pair("Hot takes", false)}) {
        Career career = career_at(job_titled(title));
        career.play({Action::Hint});
        EXPECT_EQ(present(career.state().open).is_first_try, is_free);
    }
}

}  // namespace
}  // namespace yard::pc
