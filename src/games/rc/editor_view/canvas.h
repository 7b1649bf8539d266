// canvas.h: draws an editor's track in its venue, and the pictures on the palette's cards.
#pragma once

#include "games/rc/editor_view/cutaway.h"
#include "games/rc/editor_view/markers.h"
#include "games/rc/editor_view/piece_cache.h"
#include "games/rc/track_view/prop_models.h"

namespace yard::rc::editor {

/// As `art_of`, but the venue that was last asked for keeps its models, so that a test drive starts at once.
[[nodiscard]] VenueArt kept_art_of(VenueId venue);

class Canvas {
public:
    struct Thumbnails {
        Scene scene;
        std::vector<Camera> cameras;
    };

    /// Brings the scene up to date. It costs what has changed, and leaves what is too much for later frames.
    const Scene& show(const Editor& editor);
    /// Whether another frame would show more.
    [[nodiscard]] bool is_building() const { return place_ && !place_->pieces.is_complete(); }

    /// Each id is a piece card's, or the kind of one of the venue's props.
    [[nodiscard]] Thumbnails thumbnails_of(VenueId venue, std::span<const std::string> ids);

private:
    struct Place {
        explicit Place(VenueId venue);

        VenueArt art;
        Scene scene;
        Cutaway cutaway;
        PieceCache pieces{art.style};
        PropModels props{art};
        Track shown;
    };

    Place& place_for(VenueId venue);
    static void add_pieces(Place& place, const Editor& editor);
    static void add_props(Place& place, const Editor& editor);

    std::unique_ptr<Place> place_;
    Markers markers_;
};

}  // namespace yard::rc::editor
