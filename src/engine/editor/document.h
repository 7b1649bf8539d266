// document.h: a draft being edited: its content, which is always valid, its history, what is selected and what was last
// done. Only the content is ever saved. It knows nothing of pointers, drawing or storage.
#pragma once

#include "engine/core/result.h"
#include "engine/editor/history.h"

namespace yard::editor {

/// What was last done, or why it was not.
struct Status {
    std::string text;
    bool is_error = false;
    unsigned serial = 0;  ///< Distinguishes successive reports with the same text.
};

/// A change that has been worked out and checked, but not yet made. A gesture shows one; a document takes it.
template <class Content, class Id>
struct Edit {
    Content content;  ///< As it would be. It can be drawn even if it is not allowed.
    std::unordered_set<Id> affected;
    std::string summary;  ///< "Moved Sedan", with no full stop.
    Result<void> verdict;
    bool selects_affected = true;
};

/// An editor derives from it, to say which ids exist and to keep whatever it works out from the content.
template <class Content, class Id>
class Document {
public:
    using Ids = std::unordered_set<Id>;

    [[nodiscard]] const Content& content() const { return *snapshot(); }
    /// The same pointer for as long as the content is the same, and again when undo or redo comes back to it.
    [[nodiscard]] const std::shared_ptr<const Content>& snapshot() const { return history_.present().content; }
    /// Starts at 1, and goes up whenever the content changes.
    [[nodiscard]] unsigned revision() const { return revision_; }

    /// Makes the edit one step. One that is not allowed is only reported,
    /// and one that changes nothing adds no step. Returns whether it was allowed.
    bool apply(Edit<Content, Id> edit) {
        if (!edit.verdict) {
            refuse(edit.verdict.error());
            return false;
        }
        if (edit.selects_affected && !edit.affected.empty()) selection_ = edit.affected;
        if (edit.content == content()) return true;
        report(edit.summary + ".");
        history_.add(
            {std::make_shared<Content>(std::move(edit.content)), std::move(edit.affected), std::move(edit.summary)});
        follow_history();
        return true;
    }

    /// Other valid content altogether, as one step. Nothing stays selected.
    void replace(Content other, std::string summary) {
        selection_.clear();
        apply({.content = std::move(other), .summary = summary});
        report(std::move(summary) + ".");
    }

    [[nodiscard]] bool can_undo() const { return history_.can_undo(); }
    [[nodiscard]] bool can_redo() const { return history_.can_redo(); }
    /// Each selects what the step affected.
    void undo() {
        if (can_undo()) revisit(history_.undo(), "Undone: ");
    }
    void redo() {
        if (can_redo()) revisit(history_.redo(), "Redone: ");
    }

    [[nodiscard]] const Ids& selection() const { return selection_; }
    /// Ids that name nothing are left out.
    void select(const Ids& ids) { selection_ = existing(ids); }

    [[nodiscard]] const Status& status() const { return status_; }
    void report(std::string text) { status_ = {std::move(text), false, status_.serial + 1}; }
    void refuse(std::string reason) { status_ = {std::move(reason), true, status_.serial + 1}; }

protected:
    /// The content must be valid.
    Document(Content start, Weights<Content> weights) : history_(std::move(start), weights) {}
    ~Document() = default;

private:
    /// Called after every change, and before existing() is asked about the new content.
    virtual void content_changed() = 0;
    /// Those of the ids that name something.
    [[nodiscard]] virtual Ids existing(const Ids& ids) const = 0;

    void follow_history() {
        ++revision_;
        content_changed();
        select(selection_);
    }

    void revisit(const History<Content, Id>::Step& step, std::string_view verb) {
        if (!step.affected.empty()) selection_ = step.affected;
        follow_history();
        report(std::string(verb) + step.summary + ".");
    }

    History<Content, Id> history_;
    unsigned revision_ = 1;
    Ids selection_;
    Status status_;
};

}  // namespace yard::editor
