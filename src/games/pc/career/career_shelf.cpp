// Buying, borrowing and selling, and moving parts between the shelf and the desk.
#include "engine/core/text.h"
#include "games/pc/career/career.h"
#include "games/pc/sim/prompts.h"

namespace yard::pc {
namespace {

Reply short_of(int price, int money) { return {"You need " + dollars(price - money) + " more.", Cue::Blocked}; }

}  // namespace

std::string Career::obstacle_to_change(Kind kind) const {
    if (kind == Kind::Case && state_.open && state_.open->job.terms.max_case == BoardSize::Atx)
        return "The client wants to keep this case.";
    const std::optional<Kind> first = kind_to_take_out(machine().bench, kind);
    return first ? "First: " + removal_label(*first) + '.' : "";
}

bool Career::is_shelf_full() const {
    const auto is_not_clients = [](const Item& item) { return item.source != Source::Client; };
    return std::cmp_greater_equal(std::ranges::count_if(state_.shelf, is_not_clients), shelf_size);
}

Reply Career::put_on_desk(const Item& item) {
    std::string text = printed("The %s is on the desk.", item.name());
    const std::optional<Item> former = on_bench().exchange(item);
    clear_hands();
    if (former) {
        const bool is_returned = former->source == Source::Account || former->source == Source::Spare;
        if (!is_returned) state_.shelf.push_back(*former);
        text += printed(" The %s that was there %s.", former->name(),
                        is_returned ? "goes back, at no cost" : "is on the shelf");
    }
    for (const Finding& finding : clashes_with(machine().bench, item.kind, item.index)) text += ' ' + finding.reason;
    return {text, Cue::Picked};
}

Reply Career::buy(Kind kind, std::size_t index) {
    if (index >= facts_of(kind).count) return {};
    const Item item{kind, index, state_.open ? Source::Account : Source::New};
    const std::optional<Item> present = machine().item(kind);
    if (present && present->source == Source::Spare && present->index == index) {
        on_bench().sources[std::to_underlying(kind)] = item.source;
        return {printed("The %s stays, on the job’s account.", item.name()), Cue::Picked};
    }
    const std::string obstacle = obstacle_to_change(kind);
    const bool needs_room = !obstacle.empty() || (present && present->is_players());
    if (needs_room && is_shelf_full()) return {"The shelf is full. Sell something first.", Cue::Blocked};
    if (!state_.open) {
        if (item.value() > state_.money) return short_of(item.value(), state_.money);
        state_.money -= item.value();
    }
    if (obstacle.empty()) return put_on_desk(item);
    state_.shelf.push_back(item);
    return {printed("The %s waits on the shelf. ", item.name()) + obstacle, Cue::Picked};
}

std::optional<Item> Career::spare() const {
    for (const Kind kind : all_kinds) {
        if (std::optional<Item> item = machine().item(kind); item && item->source == Source::Spare) return item;
    }
    return std::nullopt;
}

Reply Career::buy_spare() {
    const std::optional<Item> item = spare();
    return item ? buy(item->kind, item->index) : Reply{};
}

std::optional<std::size_t> Career::bought_for(Kind kind) const {
    for (std::size_t place = state_.shelf.size(); place-- > 0;) {
        const Item& item = state_.shelf[place];
        if (item.kind == kind && (item.source == Source::Account || item.source == Source::New)) return place;
    }
    return std::nullopt;
}

std::vector<std::size_t> Career::on_sale(Kind kind) const {
    const auto order_of = [&](std::size_t index) {
        const bool is_misfit = worst_of(clashes_with(machine().bench, kind, index)) == Severity::Block;
        return std::pair(is_misfit, Item{kind, index}.list_price());
    };
    // A row has only a few, and a stable sort would add to the download.
    std::vector<std::size_t> indexes;
    for (std::size_t index = 0; index < facts_of(kind).count; ++index)
        indexes.insert(std::ranges::upper_bound(indexes, order_of(index), {}, order_of), index);
    return indexes;
}

Reply Career::fit(std::size_t place) {
    if (place >= state_.shelf.size()) return {};
    const Item item = state_.shelf[place];
    if (std::string obstacle = obstacle_to_change(item.kind); !obstacle.empty())
        return {std::move(obstacle), Cue::Blocked};
    state_.shelf.erase(state_.shelf.begin() + static_cast<std::ptrdiff_t>(place));
    return put_on_desk(item);
}

Reply Career::sell(std::size_t place) {
    if (place >= state_.shelf.size()) return {};
    const Item item = state_.shelf[place];
    if (item.source == Source::Client) return {"That is the client’s.", Cue::Blocked};
    state_.shelf.erase(state_.shelf.begin() + static_cast<std::ptrdiff_t>(place));
    if (!item.is_players()) return {printed("The %s goes back, at no cost.", item.name()), Cue::Removed};
    add_to(state_.money, item.value());
    return {printed("The %s is %s for %s.", item.name(), item.source == Source::New ? "returned" : "sold",
                    dollars(item.value()).c_str()),
            Cue::Removed};
}

Reply Career::borrow_spare(Kind kind) {
    const std::optional<Item> suspect = machine().item(kind);
    if (!suspect || suspect->source != Source::Client || kind == Kind::Case)
        return {"Spares are lent only to test a client’s part.", Cue::Blocked};
    if (std::string obstacle = obstacle_to_change(kind); !obstacle.empty()) return {std::move(obstacle), Cue::Blocked};
    put_on_desk({kind, suspect->index, Source::Spare});
    return {printed("A spare %s is on the desk, and the client’s is on the shelf.", suspect->name()), Cue::Picked};
}

ToolStatus Career::status_of_tool(std::size_t tool) const {
    if (state_.tools[tool]) return ToolStatus::Owned;
    if (rank_for(state_.reputation) < tool_facts[tool].rank) return ToolStatus::NotSold;
    return tool_facts[tool].price > state_.money ? ToolStatus::TooDear : ToolStatus::Affordable;
}

Reply Career::buy_tool(std::size_t tool) {
    if (tool >= tool_facts.size()) return {};
    const ToolFacts& facts = tool_facts[tool];
    switch (status_of_tool(tool)) {
        case ToolStatus::Owned: return {};
        case ToolStatus::NotSold:
            return {printed("It is sold only to a shop with a reputation of %d.", ranks[facts.rank].reputation),
                    Cue::Blocked};
        case ToolStatus::TooDear: return short_of(facts.price, state_.money);
        case ToolStatus::Affordable: break;
    }
    state_.money -= facts.price;
    state_.tools.set(tool);
    return {printed("%s: bought. %s", facts.name, facts.effect), Cue::Picked};
}

}  // namespace yard::pc
