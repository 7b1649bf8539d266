// editor.h: the track editor without a screen. Pointer events and actions go in; a document and what to show come out.
#pragma once

#include "games/rc/editor/picking.h"
#include "games/rc/rivals/test_lap.h"

namespace yard::rc::editor {

enum class Tool : std::uint8_t {
    Select,    ///< On an open track, a click on the ground also adds a point.
    Prop,      ///< Places one.
    Shortcut,  ///< Takes two points of the lap.
};

struct Press {
    Vec2 pixel;
    bool extends = false;  ///< Adds to the selection, or takes from it.
    bool pans = false;
};

/// An edit that is allowed, as it would turn out.
struct Preview {
    Edit edit;
    Analysis analysis;
};

/// A few words on what the pointer is doing, or on why it cannot.
struct Readout {
    std::string text;
    bool is_refused = false;
};

/// The rival's answer to "Can it be driven?".
struct LapCheck {
    std::shared_ptr<const Track> track;  ///< That it drove.
    TestLap lap;
    float shown_s = 0;  ///< How much of its run has been played back.
};

class Editor {
public:
    Editor(Track track, PlanOf plan_of);

    [[nodiscard]] const Document& document() const { return document_; }
    /// For a command. Cancels any gesture, which refers to the track that is about to change.
    [[nodiscard]] Document& edit();
    /// A change to the course takes its medals away in the same step. Returns whether it was allowed.
    bool apply(Edit change);
    /// Starts again from another valid track, as one step.
    void replace(Track track, std::string summary);
    /// Adds a piece from the palette, and follows the end.
    void extend(std::string_view card_id);
    /// Shows what that would add. An empty id shows nothing.
    void offer(std::string_view card_id);

    void press(const Press& press);
    /// Returns whether there is anything new to draw.
    bool move(Vec2 pixel);
    void release();
    /// The pointer has left the canvas, or the browser has taken it away. A gesture is dropped.
    void lose_pointer();
    /// Shows what a click would do now. Call it after a command.
    void hover();

    [[nodiscard]] Tool tool() const { return tool_; }
    /// Its kind is empty unless the tool is a prop.
    [[nodiscard]] const TrackProp& carried() const { return carried_; }
    void use(Tool tool, std::string_view prop_kind = {});
    /// Turns what is carried, or else the selection.
    void turn(float by_degrees);
    /// Drops the gesture and the tool; with neither, the selection.
    void escape();

    [[nodiscard]] const Viewport& viewport() const { return viewport_; }
    [[nodiscard]] Viewport& viewport() { return viewport_; }
    /// Cuts to the view that a track opens in.
    void start_view();
    /// Frames the track, and room to go on if it is open.
    void fit();
    /// Selects the part and brings it into view.
    void focus(Part part);
    /// Selects the next piece with a fault of that group, and looks closely at the place.
    void show_fault(std::size_t group);

    /// Sends the best rival round.
    void check_lap();
    void clear_check() { check_.reset(); }
    [[nodiscard]] const std::optional<LapCheck>& check() const { return check_; }
    /// Null unless the rival drove the course as it is now.
    [[nodiscard]] const LapCheck* fresh_check() const;
    /// The track in its venue, with the first car's start just before the selection, or else on the grid.
    [[nodiscard]] RaceTrack test_track(bool from_selection) const;

    /// Moves the view and the rival on. Returns whether there is anything new to draw.
    bool animate(float elapsed_s, bool reduced_motion);

    [[nodiscard]] const std::optional<Preview>& preview() const { return preview_; }
    /// The preview's, or else the document's.
    [[nodiscard]] const Track& shown_track() const { return preview_ ? preview_->edit.content : document_.track(); }
    [[nodiscard]] const Analysis& shown_analysis() const {
        return preview_ ? preview_->analysis : document_.analysis();
    }
    [[nodiscard]] const Readout& readout() const { return readout_; }
    [[nodiscard]] std::optional<Vec2> pointer() const { return pointer_; }
    [[nodiscard]] const std::optional<Handle>& hovered() const { return hovered_; }
    [[nodiscard]] bool is_dragging() const { return gesture_ && gesture_->has_travelled; }
    /// The corner of a selection box that is across from the pointer.
    [[nodiscard]] std::optional<Vec2> box_corner() const;

private:
    struct Gesture {
        enum class Role : std::uint8_t { Pan, Look, Box, Drag };

        Role role;
        Press press;
        std::optional<Handle> handle;  ///< That was pressed.
        bool has_travelled = false;
    };

    void follow(const Gesture& gesture, Vec2 pixel, Vec2 by_px);
    void drag(const Handle& handle, Vec2 from, Vec2 to);
    void click(const Gesture& gesture);
    void pick_for_shortcut(const Handle& handle);
    /// The prop or the point that a click there would add, if any.
    [[nodiscard]] std::optional<Edit> addition_at(Vec2 pixel, bool is_on_part) const;
    /// One that is refused leaves the last that was allowed in view.
    void show(Edit change, std::string note = {});
    void drop_gesture();

    Document document_;
    Viewport viewport_;
    Tool tool_ = Tool::Select;
    TrackProp carried_;
    std::string offered_card_;
    std::optional<LapCheck> check_;

    std::optional<Vec2> pointer_;
    std::optional<Gesture> gesture_;
    std::optional<Handle> hovered_;
    std::optional<Preview> preview_;
    Readout readout_;
};

}  // namespace yard::rc::editor
