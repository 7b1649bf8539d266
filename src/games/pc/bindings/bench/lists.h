// lists.h: any bench as the lists that its page shows, for the build game's module and the career's.
#pragma once

#include "engine/bindings/js.h"
#include "games/pc/sim/prompts.h"

namespace yard::pc {

/// One entry of any of a page's lists.
struct Line {
    int index;
    js::Text id, label, detail;
    bool is_on;    ///< Chosen, held, current or earned.
    bool is_done;  ///< Fitted, met or fixed.
    bool is_usable;
};

[[nodiscard]] Line line(int index, std::string_view id, std::string_view label, std::string_view detail, bool is_on,
                        bool is_done = false, bool is_usable = true);

/// Lists `items`, leaving out those that `describe(item, index)` gives nothing for.
template <class Items, class Describe>
js::Array<Line> lines_of(const Items& items, Describe describe) {
    std::vector<Line> lines;
    for (int index = 0; const auto& item : items) {
        if (std::optional<Line> entry = describe(item, index)) lines.push_back(std::move(*entry));
        ++index;
    }
    return lines;
}

/// A gesture, as a button.
struct MoveButton {
    Action action;
    unsigned target, option;
    js::Text label;
    bool is_progress;
};

/// What a player who makes no gestures works from.
struct BenchLists {
    js::Array<Line> parts;
    js::Array<MoveButton> choices;
};

[[nodiscard]] js::Array<MoveButton> buttons_for(const Choices& choices);
/// Each part with where it is, and choices_at().
[[nodiscard]] BenchLists lists_of(const Bench& bench, std::optional<Part> held);
/// For a machine that is only looked at: the parts say nothing of themselves, and there are no choices.
[[nodiscard]] BenchLists lists_for_selecting(std::optional<Part> selected);

using SheetSlots = js::Typed<"Record<string, string>">;

/// As sheet_of().
[[nodiscard]] SheetSlots sheet_slots(const Build& build, const Findings& findings, int checks);

}  // namespace yard::pc
