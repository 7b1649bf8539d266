// editor.h: the builder without a screen. Pointer events and actions go in; a document and what to show come out.
#pragma once

#include "games/park/editor/drags.h"
#include "games/park/editor/picking.h"
#include "games/park/editor/viewport.h"

namespace yard::park::editor {

enum class Tool : std::uint8_t {
    Select,
    Card,   ///< Places a card's item at every click.
    Carry,  ///< Places a copy of the selection, once.
    Brush,
};

enum class Cursor : std::uint8_t { Arrow, Move, Resize, Rotate, Place, Grab, Grabbing };

struct Press {
    DVec2 pixel;
    bool extends = false;  ///< Adds to the selection, or takes from it.
    bool pans = false;
};

class Editor {
public:
    explicit Editor(maps::Map map);

    [[nodiscard]] const Document& document() const { return document_; }
    /// For a command. Cancels any gesture, which refers to the map that is about to change.
    [[nodiscard]] Document& edit();
    /// Starts again from another valid map, as one step.
    void replace(maps::Map map, std::string summary);

    void press(const Press& press);
    /// Returns whether there is anything new to draw.
    bool move(DVec2 pixel);
    void release();
    /// The pointer has left the canvas, or the browser has taken it away. A gesture is dropped.
    void lose_pointer();
    /// Selects what a menu opened at this pixel is about. Returns whether there is anything.
    bool aim_menu(DVec2 pixel);

    [[nodiscard]] Tool tool() const { return tool_; }
    /// Empty unless the tool is a card.
    [[nodiscard]] std::string_view card_id() const { return card_id_; }
    void use_select();
    void use_brush();
    void use_card(std::string_view id);
    /// Picks up a copy of the selection.
    void carry_copy();
    /// Turns what is carried, or else the selection.
    void turn_a_quarter();
    /// Drops the gesture and the tool; with neither, the selection.
    void escape();

    [[nodiscard]] const Viewport& viewport() const { return viewport_; }
    void resize(DVec2 size_px) { viewport_.resize(size_px); }
    void zoom(double factor, DVec2 pixel);
    /// Frames everything but the ground.
    void fit();
    /// Selects the items and centres the view on them.
    void focus(const Ids& ids);
    void toggle_3d();

    [[nodiscard]] std::optional<DVec2> pointer() const { return pointer_; }
    /// The ground under the pointer, or in the middle of the view if the pointer is elsewhere.
    [[nodiscard]] DVec2 aim() const { return pointer_ ? viewport_.ground_at(*pointer_) : viewport_.centre(); }
    /// Null unless an edit is being previewed.
    [[nodiscard]] const EditPreview* preview() const { return preview_ ? &*preview_ : nullptr; }
    [[nodiscard]] const std::optional<Footprint>& selection_box() const { return selection_box_; }
    /// The id of what a click would select, if that is not locked.
    [[nodiscard]] const std::string& hovered() const { return hovered_; }
    [[nodiscard]] Cursor cursor() const { return cursor_; }
    /// Shows what a click would do now. Call it after a command.
    void hover();

    Snap snap;

private:
    struct Gesture {
        enum class Role : std::uint8_t { Pan, Swing, Box, Drag, Place };

        Role role;
        DVec2 start;  ///< On the ground.
        Drag drag;
        Ids selection_before;      ///< What a box adds to.
        std::optional<Ids> click;  ///< The selection, if the pointer is let go where it was pressed.
        bool has_travelled = false;
    };

    [[nodiscard]] Gesture grab_handle(const Handle& handle, DVec2 point) const;
    [[nodiscard]] Gesture grab_item(DVec2 point, bool extends);
    void follow(Gesture& gesture, DVec2 by_px);
    void hover_to_select();
    void drop_gesture();
    void take_tool(Tool tool, Items carried = {});

    Document document_;
    Viewport viewport_;
    Tool tool_ = Tool::Select;
    std::string_view card_id_;
    Items carried_;

    std::optional<DVec2> pointer_;
    std::optional<Gesture> gesture_;
    std::optional<EditPreview> preview_;
    std::optional<Footprint> selection_box_;
    /// The readout of what was just placed. No preview is drawn over it, so that it can be seen.
    std::string placed_at_;
    std::string hovered_;
    Cursor cursor_ = Cursor::Arrow;
};

}  // namespace yard::park::editor
