// ledger.h: a player who does anything at all, and an account of parts and money that is kept apart from the career's.
#pragma once

#include <map>

#include "careers.h"
#include "games/pc/sim/prompts.h"

namespace yard::pc {

/// How many there are of each model, by whose they are.
using Stock = std::map<std::tuple<Kind, std::size_t, Source>, int>;

inline void count(Stock& stock, const Item& item, int change = 1) {
    // Running a new part makes it used, and it stays the player's.
    const std::tuple key(item.kind, item.index, item.is_players() ? Source::Used : item.source);
    if ((stock[key] += change) == 0) stock.erase(key);
}

inline std::vector<Item> items_in(const Machine& machine) {
    std::vector<Item> items;
    for (const Kind kind : all_kinds) {
        if (const auto item = machine.item(kind)) items.push_back(*item);
    }
    return items;
}

/// Lent parts and those on account belong to neither the player nor the client.
inline Stock stock_of(const CareerState& state) {
    std::vector<Item> items = items_in(state.own);
    std::ranges::copy(state.shelf, std::back_inserter(items));
    if (state.open) std::ranges::copy(items_in(state.open->machine), std::back_inserter(items));
    Stock stock;
    for (const Item& item : items) {
        if (item.is_players() || item.source == Source::Client) count(stock, item);
    }
    return stock;
}

/// Does anything that a player can, and keeps its own account of what each success should have cost and moved.
class Ledger {
public:
    Ledger(Career& career, std::uint64_t seed)
        : money(career.state().money), stock(stock_of(career.state())), career_(career), random_(seed) {}

    void act() {
        const std::uint32_t roll = random_.below(100);
        if (roll < 60) return handle_something();
        if (roll < 70) return buy();
        if (roll < 75) return sell();
        if (roll < 94) return move_parts(roll);
        if (roll < 95) return give_up();
        if (roll < 97) return hand_back();
        if (roll < 98) return buy_tool();
        accept();
    }

    void accept() {
        const std::size_t offer = random_.below(4);
        const std::vector<Job> offers = career_.offers();
        if (career_.accept(offer).cue != Cue::Seated) return;
        for (const Item& item : items_in({offers.at(offer).arrival})) count(stock, item);
    }

    void hand_back() {
        const CareerState before = career_.state();
        end_job(before, true, career_.hand_back());
    }

    int money;
    Stock stock;

private:
    Kind any_kind() { return all_kinds[random_.below(all_kinds.size())]; }
    std::size_t any_place() { return random_.below(career_.state().shelf.size() + 1); }

    void handle_something() {
        const Choices choices = choices_at(career_.machine().bench, career_.state().held);
        const std::uint32_t roll = random_.below(10);
        if (roll < 6 && !choices.all.empty()) {
            career_.play(choices.all[random_.below(roll < 3 ? 1 : choices.all.size())].move);
        } else if (roll < 8) {
            career_.play({Action::Pick, random_.below(part_count)});
        } else {
            career_.play({static_cast<Action>(random_.below(std::to_underlying(last_action) + 1)), random_.below(22),
                          random_.below(5)});
        }
    }

    void buy() {
        const Item item{any_kind(), random_.below(7), Source::New};
        if (career_.buy(item.kind, item.index).cue != Cue::Picked || career_.state().open) return;
        money -= item.list_price();
        count(stock, item);
    }

    void sell() {
        const std::size_t place = any_place();
        const std::vector<Item> shelf = career_.state().shelf;
        if (career_.sell(place).cue == Cue::Removed && shelf.at(place).is_players()) note_sale(shelf[place]);
    }

    void note_sale(const Item& item) {
        money += item.source == Source::New ? item.list_price() : item.list_price() * 2 / 5;
        count(stock, item, -1);
    }

    void move_parts(std::uint32_t roll) {
        if (roll < 85) {
            career_.fit(any_place());
        } else {
            career_.borrow_spare(any_kind());
        }
    }

    void buy_tool() {
        const std::size_t tool = random_.below(tool_facts.size() + 1);
        if (career_.buy_tool(tool).cue == Cue::Picked) money -= tool_facts.at(tool).price;
    }

    void give_up() {
        const CareerState before = career_.state();
        end_job(before, false, career_.give_up());
    }

    void end_job(const CareerState& before, bool is_paid, const Reply& reply) {
        if (reply.cue != (is_paid ? Cue::Booted : Cue::Removed)) return;
        const OpenJob& open = present(before.open);
        std::erase_if(stock, [](const auto& entry) { return std::get<Source>(entry.first) == Source::Client; });
        std::vector<Item> kept;
        for (const Item& item : before.shelf) {
            const int new_price = Item{item.kind, open.machine.bench.picks()[item.kind]}.list_price();
            if (item.is_players()) kept.push_back(item);
            if (is_paid && item.source == Source::Client && !item.is_dead() && item.list_price() <= new_price)
                count(stock, kept.emplace_back(item.kind, item.index, Source::Used));
        }
        for (const Item& item : items_in(open.machine)) {
            if (item.is_players() && is_paid) count(stock, item, -1);
            if (item.is_players() && !is_paid) kept.push_back(item);
            if (item.source == Source::Account && is_paid) money -= item.list_price();
        }
        if (is_paid) money += open.job.fee() + open.job.labour * ranks[rank_for(before.reputation)].tip_percent / 100;
        for (std::size_t place = 0; place + shelf_size < kept.size(); ++place) note_sale(kept[place]);
    }

    Career& career_;
    Random random_;
};

/// Anywhere in the story or past it, rich or penniless, and with a bare shelf or a full one.
inline Career career_somewhere(Random& random) {
    CareerState state = Career(random.next()).state();
    const std::size_t done = std::min<std::size_t>(random.below(42), written_jobs().size());
    for (std::size_t index = 0; index < done; ++index) state.written_done.set(index);
    state.money = std::array{0, 300, 20'000}[random.below(3)];
    state.reputation = static_cast<int>(random.below(100));
    state.tools = random.next();
    state.shelf.resize(std::array{0UZ, 5UZ, shelf_size}[random.below(3)]);
    for (Item& item : state.shelf) {
        item.kind = all_kinds[random.below(all_kinds.size())];
        item.index = random.below(facts_of(item.kind).count);
    }
    return career_from(state);
}

}  // namespace yard::pc
