// piece_cache.h: the models of a track that is being edited. A piece keeps its mesh until its own sections change.
#pragma once

#include "engine/scene/scene.h"
#include "games/rc/editor/document.h"
#include "games/rc/track_view/track_models.h"

namespace yard::rc::editor {

class PieceCache {
public:
    explicit PieceCache(const TrackStyle& style) : style_(style), models_(style) {}

    /// Call when the layout has changed.
    void follow(const TrackLayout& layout);
    /// Builds what is missing and then renews the fittings, but only as much as suits one frame.
    void build_some(const Analysis& analysis);
    [[nodiscard]] bool is_complete() const;

    /// As the scene's frame nodes. A piece that is not built yet is a flat ribbon.
    void add_to(Scene& scene, const TrackLayout& layout, const auto& overlay_of) const {
        for (const Entry& entry : entries_) add_entry(scene, layout, entry, overlay_of(entry.part));
    }

private:
    struct Entry {
        Part part;
        std::uint64_t hash = 0;
        std::optional<Node> deck;
        std::vector<Node> fittings;
        bool are_fittings_stale = true;  ///< They keep clear of the rest of the track, which may have moved.
    };

    void add_entry(Scene& scene, const TrackLayout& layout, const Entry& entry, const ColourOverlay& overlay) const;

    TrackStyle style_;
    TrackModels models_;
    std::vector<Entry> entries_;
};

}  // namespace yard::rc::editor
