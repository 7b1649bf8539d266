// document.h: an exhibit being edited. Parts are selected by name, which renaming one leaves alone.
#pragma once

#include "engine/editor/document.h"
#include "engine/studio/editor/project.h"

namespace yard::studio {

using Edit = editor::Edit<Project, std::string>;
using ProjectDocument = editor::Document<Project, std::string>;
using PartNames = ProjectDocument::Ids;

class Document final : public ProjectDocument {
public:
    explicit Document(Project project);

    [[nodiscard]] const exhibit::Sidecar& sidecar() const { return content().exhibit.sidecar; }
    /// The selected parts' indexes, in order.
    [[nodiscard]] std::vector<std::size_t> selected() const;
    /// The part that is selected alone.
    [[nodiscard]] std::optional<std::size_t> sole_part() const;
    /// The group that every selected part is in.
    [[nodiscard]] std::optional<std::size_t> shared_group() const;
    /// "Piston" or "4 parts".
    [[nodiscard]] std::string selection_label() const;

    /// An edit of the selection that changes nothing yet. Its summary is the verb, and then the selection's label.
    [[nodiscard]] Edit begin_edit(std::string_view verb) const;
    [[nodiscard]] Edit refusal(std::string reason) const { return {content(), {}, {}, failure(std::move(reason))}; }

private:
    void content_changed() override {}
    [[nodiscard]] PartNames existing(const PartNames& names) const override;
};

}  // namespace yard::studio
