#include "games/park/editor/commands.h"

#include <utility>

#include "games/park/editor/copies.h"
#include "games/park/editor/fields.h"
#include "games/park/editor/palette.h"
#include "games/park/editor/transforms.h"

namespace yard::park::editor {
namespace {

Result<void> check_command(const Document& document, const Item& item, CommandKind command) {
    if (command.suits != nullptr && !(item.*command.suits)()) {
        return failure((item.label() + " cannot be ").append(command.participle) + ".");
    }
    return document.check_unlocked(item);
}

/// Reports why there is no value, or else goes on with it.
template <class Value>
void with(Document& document, Result<Value> result, const auto& go_on) {
    if (result) {
        go_on(std::move(*result));
    } else {
        document.refuse(result.error());
    }
}

/// What was left out of the change stays selected too.
void change(Document& document, const Items& items, std::string_view verb) {
    Edit edit = putting(items, document.map(), verb);
    edit.selects_affected = false;
    document.apply(std::move(edit));
}

void add_copies(Document& document, Items originals, const Snap& snap, std::string_view verb) {
    const maps::Map& map = document.map();
    with(document, clear_of_roads(with_fresh_ids(std::move(originals), map), snap, map),
         [&](const Items& copies) { document.apply(putting(copies, map, verb)); });
}

void erase(Document& document, const Items& items, const char* verb) {
    const Ids ids = ids_of(items);
    document.apply({without_items(document.map(), ids), ids, verb + label_of(items)});
}

}  // namespace

Result<Items> eligible_items(const Document& document, CommandKind command) {
    Items items = document.selected_items();
    if (items.empty()) return failure("Nothing is selected.");
    const Result<void> first = check_command(document, items.front(), command);
    std::erase_if(items, [&](const Item& item) { return !check_command(document, item, command); });
    if (items.empty()) return failure(first.error());
    return items;
}

void nudge(Document& document, DVec2 direction, const Snap& snap) {
    with(document, eligible_items(document, changing),
         [&](const Items& items) { change(document, moved(items, direction * snap.step_m(items)), "Moved"); });
}

void turn_a_quarter(Document& document) {
    with(document, eligible_items(document, turning),
         [&](const Items& items) { change(document, rotated(items, 90), "Rotated"); });
}

void remove(Document& document) {
    with(document, eligible_items(document, deleting), [&](const Items& items) { erase(document, items, "Deleted "); });
}

void duplicate(Document& document, const Snap& snap) {
    with(document, eligible_items(document, copying), [&](const Items& items) {
        add_copies(document, moved(items, DVec2(has_road(items) ? 0 : snap.step_m(items))), snap, "Duplicated");
    });
}

void restack(Document& document, Restack way) {
    constexpr std::array verbs{"Brought forward: ", "Sent backward: ", "Brought to front: ", "Sent to back: "};
    with(document, eligible_items(document, changing), [&](const Items& items) {
        with(document, restacked(document.map(), ids_of(items), way), [&](maps::Map map) {
            document.apply({std::move(map), document.selection(), verbs[std::to_underlying(way)] + label_of(items)});
        });
    });
}

std::string copy(Document& document) {
    std::string clipboard;
    with(document, eligible_items(document, copying), [&](const Items& items) {
        clipboard = clipboard_text_of(items, document.map());
        document.report("Copied " + label_of(items) + ".");
    });
    return clipboard;
}

std::string cut(Document& document) {
    std::string clipboard = copy(document);
    with(document, eligible_items(document, copying), [&](const Items& items) { erase(document, items, "Cut "); });
    return clipboard;
}

void paste(Document& document, std::string_view clipboard, DVec2 point, const Snap& snap) {
    with(document, read_clipboard_text(clipboard), [&](Items items) {
        add_copies(document, dragged_to(std::move(items), point, snap, document.map()), snap, "Pasted");
    });
}

void add_or_select_zone(Document& document) {
    if (!document.map().zone) document.apply(putting({new_zone()}, document.map(), "Added"));
    document.select({std::string(maps::zone_id)});
}

void enter(Document& document, std::string_view item_id, Entry entry) {
    const Item* found = document.find(item_id);
    if (found == nullptr) return;
    Item item = *found;
    Form form(entry);
    fill_in(form, item, document.map());
    const Result<void> allowed = check_command(document, item, changing).and_then([&] { return form.verdict(); });
    if (allowed) {
        change(document, {item}, std::string("Set ").append(entry.label) + " of");
    } else {
        document.refuse(allowed.error());
    }
}

Result<void> enter_setting(Document& document, Entry entry) {
    Edit edit{.content = document.map(), .summary = std::string("Set ").append(entry.label)};
    Form form(entry);
    fill_in(form, edit.content);
    edit.verdict = form.verdict().and_then([&] { return check_edited(edit.content, {}); });
    const Result<void> verdict = edit.verdict;
    document.apply(std::move(edit));
    return verdict;
}

void name_as_copy(Document& document) {
    Edit edit{.content = document.map(), .summary = "Made a copy"};
    edit.content.name += " (copy)";
    if (check_label(edit.content.name)) document.apply(std::move(edit));
}

}  // namespace yard::park::editor
