#include "games/park/editor/commands.h"

#include <utility>

#include "games/park/editor/copies.h"
#include "games/park/editor/fields.h"
#include "games/park/editor/palette.h"
#include "games/park/editor/transforms.h"

namespace yard::park::builder {
namespace {

Result<void> check_treatment(const Document& document, const Item& item, Treatment treatment) {
    if (treatment.suits != nullptr && !(item.*treatment.suits)()) {
        return failure((item.label() + " cannot be ").append(treatment.participle) + ".");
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
    edit.selects_subjects = false;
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

Result<Items> subjects_for(const Document& document, Treatment treatment) {
    Items items = document.selected_items();
    if (items.empty()) return failure("Nothing is selected.");
    const Result<void> first = check_treatment(document, items.front(), treatment);
    std::erase_if(items, [&](const Item& item) { return !check_treatment(document, item, treatment); });
    if (items.empty()) return failure(first.error());
    return items;
}

void nudge(Document& document, DVec2 direction, const Snap& snap) {
    with(document, subjects_for(document, changing),
         [&](const Items& items) { change(document, moved(items, direction * snap.step_m(items)), "Moved"); });
}

void turn_a_quarter(Document& document) {
    with(document, subjects_for(document, turning),
         [&](const Items& items) { change(document, rotated(items, 90), "Rotated"); });
}

void remove(Document& document) {
    with(document, subjects_for(document, deleting), [&](const Items& items) { erase(document, items, "Deleted "); });
}

void duplicate(Document& document, const Snap& snap) {
    with(document, subjects_for(document, copying), [&](const Items& items) {
        add_copies(document, moved(items, DVec2(has_road(items) ? 0 : snap.step_m(items))), snap, "Duplicated");
    });
}

void restack(Document& document, Restack way) {
    constexpr std::array verbs{"Brought forward: ", "Sent backward: ", "Brought to front: ", "Sent to back: "};
    with(document, subjects_for(document, changing), [&](const Items& items) {
        with(document, restacked(document.map(), ids_of(items), way), [&](maps::Map map) {
            document.apply({std::move(map), document.selection(), verbs[std::to_underlying(way)] + label_of(items)});
        });
    });
}

std::string copy(Document& document) {
    std::string clipping;
    with(document, subjects_for(document, copying), [&](const Items& items) {
        clipping = clipping_of(items, document.map());
        document.report("Copied " + label_of(items) + ".");
    });
    return clipping;
}

std::string cut(Document& document) {
    std::string clipping = copy(document);
    with(document, subjects_for(document, copying), [&](const Items& items) { erase(document, items, "Cut "); });
    return clipping;
}

void paste(Document& document, std::string_view clipping, DVec2 point, const Snap& snap) {
    with(document, read_clipping(clipping), [&](Items items) {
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
    const Result<void> allowed = check_treatment(document, item, changing).and_then([&] { return form.verdict(); });
    if (allowed) {
        change(document, {item}, std::string("Set ").append(entry.label) + " of");
    } else {
        document.refuse(allowed.error());
    }
}

Result<void> enter_setting(Document& document, Entry entry) {
    Edit edit{.map = document.map(), .summary = std::string("Set ").append(entry.label)};
    Form form(entry);
    fill_in(form, edit.map);
    edit.verdict = form.verdict().and_then([&] { return check_edited(edit.map, {}); });
    const Result<void> verdict = edit.verdict;
    document.apply(std::move(edit));
    return verdict;
}

void name_as_copy(Document& document) {
    Edit edit{.map = document.map(), .summary = "Made a copy"};
    edit.map.name += " (copy)";
    if (maps::limits::check_text(edit.map.name)) document.apply(std::move(edit));
}

}  // namespace yard::park::builder
