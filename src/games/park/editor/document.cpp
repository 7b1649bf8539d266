#include "games/park/editor/document.h"

#include <utility>

#include "games/park/editor/layers.h"
#include "kits/town/maps/checks.h"

namespace yard::park::editor {
namespace {

void toggle(Ids& marked, const Ids& ids) {
    if (has_all(marked, ids)) {
        for (const std::string& id : ids) marked.erase(id);
    } else {
        marked.insert(ids.begin(), ids.end());
    }
}

}  // namespace

Document::Document(maps::Map map) : history_(std::move(map)) { follow_history(); }

const Item* Document::find(std::string_view id) const {
    const auto found = std::ranges::find(items_, id, &Item::id);
    return found == items_.end() ? nullptr : &*found;
}

bool Document::apply(Edit edit) {
    if (!edit.verdict) {
        refuse(edit.verdict.error());
        return false;
    }
    if (edit.selects_affected && !edit.affected.empty()) selection_ = edit.affected;
    if (edit.map == map()) return true;
    report(edit.summary + ".");
    history_.add({std::make_shared<maps::Map>(std::move(edit.map)), std::move(edit.affected), std::move(edit.summary)});
    follow_history();
    return true;
}

void Document::replace(maps::Map map, std::string summary) {
    selection_ = locked_ = hidden_ = {};
    apply({.map = std::move(map), .summary = summary});
    lock_ground();
    report(std::move(summary) + ".");
}

void Document::undo() {
    if (can_undo()) revisit(history_.undo(), "Undone: ");
}

void Document::redo() {
    if (can_redo()) revisit(history_.redo(), "Redone: ");
}

Items Document::selected_items() const {
    Items selected;
    std::ranges::copy_if(items_, std::back_inserter(selected),
                         [this](const Item& item) { return selection_.contains(item.id); });
    return selected;
}

void Document::select(const Ids& ids) { selection_ = existing(ids); }
void Document::toggle_lock(const Ids& ids) { toggle(locked_, existing(ids)); }
void Document::toggle_hidden(const Ids& ids) { toggle(hidden_, existing(ids)); }

Result<void> Document::check_unlocked(const Item& item) const {
    if (locked_.contains(item.id)) return failure(item.label() + " is locked. Unlock it first.");
    return {};
}

void Document::follow_history() {
    const bool had_ground = std::ranges::any_of(items_, is_ground);
    ++revision_;
    items_ = stack_of(map());
    blocking_errors_ = maps::blocking_errors(map());
    overlaps_ = maps::overlaps(map());
    overlapping_.clear();
    for (const maps::Overlap& overlap : overlaps_) overlapping_.insert(overlap.ids.begin(), overlap.ids.end());
    advisories_ = maps::advisories(map());
    // Ids are used again, and a new item must not inherit the marks of a deleted one.
    for (Ids* ids : {&selection_, &locked_, &hidden_}) {
        const auto is_listed = [ids](const Item& item) { return ids->contains(item.id); };
        if (std::cmp_less(std::ranges::count_if(items_, is_listed), ids->size())) *ids = existing(*ids);
    }
    if (!had_ground) lock_ground();
}

void Document::lock_ground() {
    if (const auto ground = std::ranges::find_if(items_, is_ground); ground != items_.end()) locked_.insert(ground->id);
}

void Document::revisit(const History::Step& step, std::string_view verb) {
    if (!step.affected.empty()) selection_ = step.affected;
    follow_history();
    report(std::string(verb) + step.summary + ".");
}

Ids Document::existing(const Ids& ids) const {
    Ids found;
    for (const Item& item : items_) {
        if (ids.contains(item.id)) found.insert(item.id);
    }
    return found;
}

}  // namespace yard::park::editor
