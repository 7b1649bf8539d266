#include "games/park/editor/document.h"

#include <utility>

#include "games/park/editor/layers.h"
#include "kits/town/maps/checks.h"

namespace yard::park::editor {
namespace {

/// A map with no items takes about as much memory as this many items.
constexpr std::size_t bare_map_weight = 20;
constexpr yard::editor::Weights<maps::Map> map_weights{
    .of = [](const maps::Map& map) { return map.item_count() + bare_map_weight; },
    .heaviest = maps::max_items + bare_map_weight};

void toggle(Ids& marked, const Ids& ids) {
    if (has_all(marked, ids)) {
        for (const std::string& id : ids) marked.erase(id);
    } else {
        marked.insert(ids.begin(), ids.end());
    }
}

}  // namespace

Document::Document(maps::Map map) : MapDocument(std::move(map), map_weights) { content_changed(); }

const Item* Document::find(std::string_view id) const {
    const auto found = std::ranges::find(items_, id, &Item::id);
    return found == items_.end() ? nullptr : &*found;
}

void Document::replace(maps::Map map, std::string summary) {
    locked_ = hidden_ = {};
    MapDocument::replace(std::move(map), std::move(summary));
    lock_ground();
}

Items Document::selected_items() const {
    Items selected;
    std::ranges::copy_if(items_, std::back_inserter(selected),
                         [this](const Item& item) { return selection().contains(item.id); });
    return selected;
}

void Document::toggle_lock(const Ids& ids) { toggle(locked_, existing(ids)); }
void Document::toggle_hidden(const Ids& ids) { toggle(hidden_, existing(ids)); }

Result<void> Document::check_unlocked(const Item& item) const {
    if (locked_.contains(item.id)) return failure(item.label() + " is locked. Unlock it first.");
    return {};
}

void Document::content_changed() {
    const bool had_ground = std::ranges::any_of(items_, is_ground);
    items_ = stack_of(map());
    blocking_errors_ = maps::blocking_errors(map());
    overlaps_ = maps::overlaps(map());
    overlapping_.clear();
    for (const maps::Overlap& overlap : overlaps_) overlapping_.insert(overlap.ids.begin(), overlap.ids.end());
    advisories_ = maps::advisories(map());
    // Ids are used again, and a new item must not inherit the marks of a deleted one.
    for (Ids* ids : {&locked_, &hidden_}) {
        const auto is_listed = [ids](const Item& item) { return ids->contains(item.id); };
        if (std::cmp_less(std::ranges::count_if(items_, is_listed), ids->size())) *ids = existing(*ids);
    }
    if (!had_ground) lock_ground();
}

void Document::lock_ground() {
    if (const auto ground = std::ranges::find_if(items_, is_ground); ground != items_.end()) locked_.insert(ground->id);
}

Ids Document::existing(const Ids& ids) const {
    Ids found;
    for (const Item& item : items_) {
        if (ids.contains(item.id)) found.insert(item.id);
    }
    return found;
}

}  // namespace yard::park::editor
