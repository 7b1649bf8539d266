#include "games/pc/career/machine.h"

#include "games/pc/sim/handling.h"

namespace yard::pc {
namespace {

constexpr int used_percent = 40;

}  // namespace

int Item::value() const {
    if (source == Source::Used) return list_price() * used_percent / 100;
    return source == Source::New || source == Source::Account ? list_price() : 0;
}

bool Item::is_dead() const {
    return std::ranges::any_of(
        all_faults(), [this](const Fault& fault) { return defects[fault.id()] && fault.remedy == Remedy::Replace; });
}

std::optional<Item> Machine::item(Kind kind) const {
    if (is_missing(bench, kind)) return std::nullopt;
    return Item{kind, bench.picks()[kind], sources[std::to_underlying(kind)], bench.defects_of(kind)};
}

std::optional<Item> Machine::exchange(const Item& next) {
    const std::optional<Item> former = item(next.kind);
    bench.exchange(next.kind, next.index, next.defects);
    sources[std::to_underlying(next.kind)] = next.source;
    is_tested = false;
    return former;
}

int Machine::bill() const {
    int sum = 0;
    for (const Kind kind : all_kinds) sum += item(kind).transform(&Item::value).value_or(0);
    return sum;
}

bool is_missing(const Bench& bench, Kind kind) { return (bench.fitting().missing & parts_of(kind)).any(); }

std::optional<Kind> kind_to_take_out(const Bench& bench, Kind kind) {
    // A case is changed only when it is empty.
    const auto is_in_the_way = [&](Kind other) {
        return (other == kind || kind == Kind::Case) && is_installed(bench, other);
    };
    const auto found = std::ranges::find_if(all_kinds, is_in_the_way);
    if (found == all_kinds.end()) return std::nullopt;
    Kind first = *found;
    while (const auto over = kind_over(bench, first)) first = *over;
    return first;
}

std::optional<Part> absent_part(const Bench& bench) {
    const PartSet fitted = bench.fitted();
    for (const StepFacts& facts : all_steps()) {
        const Part part = facts.part;
        if (fitted[part] || is_panel(part) || part == Cables) continue;
        if (bench.is_in_kit(part) && !bench.is_left_out(part)) return part;
    }
    return std::nullopt;
}

bool is_finished(const Bench& bench) {
    const PartSet unseen = PartSet(all_sticks).set(Card);
    return !absent_part(bench) && bench.is_closed() && (bench.fitting().loose & ~unseen).none();
}

}  // namespace yard::pc
