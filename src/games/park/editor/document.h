// document.h: a draft being edited: its map, which is always valid, its history, and what is selected, locked and
// hidden. Only the map is ever saved. It knows nothing of pointers, drawing or storage.
#pragma once

#include "games/park/editor/edit.h"
#include "games/park/editor/history.h"
#include "kits/town/maps/overlaps.h"

namespace yard::park::editor {

/// What was last done, or why it was not.
struct Status {
    std::string text;
    bool is_error = false;
    unsigned serial = 0;  ///< Distinguishes successive reports with the same text.
};

class Document {
public:
    /// The map must be valid, as one that read_map() gives is.
    explicit Document(maps::Map map);

    [[nodiscard]] const maps::Map& map() const { return *snapshot(); }
    /// The same pointer for as long as the map is the same, and again when undo or redo comes back to it.
    [[nodiscard]] const std::shared_ptr<const maps::Map>& snapshot() const { return history_.present().map; }
    /// Goes up whenever the map changes.
    [[nodiscard]] unsigned revision() const { return revision_; }

    /// From back to front.
    [[nodiscard]] const Items& items() const { return items_; }
    /// Null if there is none.
    [[nodiscard]] const Item* find(std::string_view id) const;
    [[nodiscard]] const std::vector<maps::Issue>& blocking_errors() const { return blocking_errors_; }
    [[nodiscard]] const std::vector<maps::Overlap>& overlaps() const { return overlaps_; }
    [[nodiscard]] bool is_overlapping(const std::string& id) const { return overlapping_.contains(id); }
    [[nodiscard]] const std::vector<maps::Issue>& advisories() const { return advisories_; }

    /// Makes the edit one step. One that is not allowed is only reported,
    /// and one that changes nothing adds no step. Returns whether it was allowed.
    bool apply(Edit edit);
    /// Another valid map altogether, as one step. Nothing stays selected, locked or hidden.
    void replace(maps::Map map, std::string summary);

    [[nodiscard]] bool can_undo() const { return history_.can_undo(); }
    [[nodiscard]] bool can_redo() const { return history_.can_redo(); }
    void undo();
    void redo();

    [[nodiscard]] const Ids& selection() const { return selection_; }
    /// From back to front.
    [[nodiscard]] Items selected_items() const;
    /// Ids that name nothing are left out.
    void select(const Ids& ids);

    [[nodiscard]] const Ids& locked() const { return locked_; }
    [[nodiscard]] const Ids& hidden() const { return hidden_; }
    [[nodiscard]] Result<void> check_unlocked(const Item& item) const;
    /// Each sets its mark on all of the items, or clears it if all have it.
    void toggle_lock(const Ids& ids);
    void toggle_hidden(const Ids& ids);

    [[nodiscard]] const Status& status() const { return status_; }
    void report(std::string text) { status_ = {std::move(text), false, status_.serial + 1}; }
    void refuse(std::string reason) { status_ = {std::move(reason), true, status_.serial + 1}; }

private:
    void follow_history();
    void lock_ground();
    void revisit(const History::Step& step, std::string_view verb);
    [[nodiscard]] Ids existing(const Ids& ids) const;

    History history_;
    unsigned revision_ = 0;
    Items items_;
    std::vector<maps::Issue> blocking_errors_;
    std::vector<maps::Overlap> overlaps_;
    Ids overlapping_;
    std::vector<maps::Issue> advisories_;
    Ids selection_;
    Ids locked_;
    Ids hidden_;
    Status status_;
};

}  // namespace yard::park::editor
