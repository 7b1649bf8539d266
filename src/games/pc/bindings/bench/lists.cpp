#include "games/pc/bindings/bench/lists.h"

#include "games/pc/sim/sheet.h"

namespace yard::pc {
namespace {

/// With no bench, any part can be chosen.
js::Array<Line> part_lines(const Bench* bench, std::optional<Part> chosen) {
    return lines_of(part_facts, [&](const PartFacts& facts, int index) -> std::optional<Line> {
        const auto part = static_cast<Part>(index);
        if (part == CaseFrame) return std::nullopt;
        if (bench == nullptr) return line(index, facts.id, facts.label, "", chosen == part);
        return line(index, facts.id, facts.label, location_of(*bench, part), chosen == part, bench->fitted()[part],
                    bench->is_in_tray(part));
    });
}

}  // namespace

Line line(int index, std::string_view id, std::string_view label, std::string_view detail, bool is_on, bool is_done,
          bool is_usable) {
    return {index, id, label, detail, is_on, is_done, is_usable};
}

js::Array<MoveButton> buttons_for(const Choices& choices) {
    std::size_t count = 0;
    const auto button_for = [&](const Choice& choice) {
        const auto [action, target, option] = choice.move;
        return MoveButton{action, target, option, choice.label, count++ < choices.count_of_progress};
    };
    return js::array_of(choices.all, button_for);
}

BenchLists lists_of(const Bench& bench, std::optional<Part> held) {
    return {part_lines(&bench, held), buttons_for(choices_at(bench, held))};
}

BenchLists lists_for_selecting(std::optional<Part> selected) {
    return {part_lines(nullptr, selected), js::Array<MoveButton>(js::val::array())};
}

SheetSlots sheet_slots(const Build& build, const Findings& findings, int checks) {
    SheetSlots slots(js::val::object());
    for (const auto& [name, text] : sheet_of(build, findings, checks)) slots.set(name, text);
    return slots;
}

}  // namespace yard::pc
