// document.h: a map being edited, with its items, its faults, and what is locked and hidden.
#pragma once

#include "games/park/editor/edit.h"
#include "kits/town/maps/overlaps.h"

namespace yard::park::editor {

using MapDocument = yard::editor::Document<maps::Map, std::string>;

class Document final : public MapDocument {
public:
    /// The map must be valid, as one that read_map() gives is.
    explicit Document(maps::Map map);

    [[nodiscard]] const maps::Map& map() const { return content(); }

    /// From back to front.
    [[nodiscard]] const Items& items() const { return items_; }
    /// Null if there is none.
    [[nodiscard]] const Item* find(std::string_view id) const;
    [[nodiscard]] const std::vector<maps::Issue>& blocking_errors() const { return blocking_errors_; }
    [[nodiscard]] const std::vector<maps::Overlap>& overlaps() const { return overlaps_; }
    [[nodiscard]] bool is_overlapping(const std::string& id) const { return overlapping_.contains(id); }
    [[nodiscard]] const std::vector<maps::Issue>& advisories() const { return advisories_; }

    /// Another valid map altogether, as one step. Nothing stays selected, locked or hidden.
    void replace(maps::Map map, std::string summary);

    /// From back to front.
    [[nodiscard]] Items selected_items() const;

    [[nodiscard]] const Ids& locked() const { return locked_; }
    [[nodiscard]] const Ids& hidden() const { return hidden_; }
    [[nodiscard]] Result<void> check_unlocked(const Item& item) const;
    /// Each sets its mark on all of the items, or clears it if all have it.
    void toggle_lock(const Ids& ids);
    void toggle_hidden(const Ids& ids);

private:
    void content_changed() override;
    [[nodiscard]] Ids existing(const Ids& ids) const override;
    void lock_ground();

    Items items_;
    std::vector<maps::Issue> blocking_errors_;
    std::vector<maps::Overlap> overlaps_;
    Ids overlapping_;
    std::vector<maps::Issue> advisories_;
    Ids locked_;
    Ids hidden_;
};

}  // namespace yard::park::editor
