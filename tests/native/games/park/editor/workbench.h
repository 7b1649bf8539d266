// workbench.h: an editor on the empty lot, worked in the map's metres.
#pragma once

#include <gmock/gmock.h>

#include "games/park/editor/actions.h"
#include "games/park/editor/commands.h"
#include "games/park/editor/palette.h"

namespace yard::park::editor {

struct Workbench {
    explicit Workbench(maps::Map start = empty_lot()) : editor(std::move(start)) { editor.resize({1000, 1000}); }

    [[nodiscard]] const Document& document() const { return editor.document(); }
    [[nodiscard]] const maps::Map& map() const { return document().map(); }
    [[nodiscard]] const Item& item(std::string_view id) const { return *document().find(id); }
    [[nodiscard]] std::string refusal() const { return document().status().is_error ? document().status().text : ""; }

    [[nodiscard]] DVec2 pixel_of(DVec2 point) const {
        const Viewport& view = editor.viewport();
        return (point - view.centre()) / view.metres_per_pixel() + view.size_px() / 2.0;
    }

    void hold(std::initializer_list<DVec2> path, bool extends = false) {
        editor.press({pixel_of(*path.begin()), extends});
        for (const DVec2 point : path) editor.move(pixel_of(point));
    }

    void drag(std::initializer_list<DVec2> path, bool extends = false) {
        hold(path, extends);
        editor.release();
    }

    void click(DVec2 point, bool extends = false) { drag({point}, extends); }

    void place(std::string_view card, DVec2 point) {
        editor.use_card(card);
        click(point);
        editor.use_select();
    }

    void run(std::string_view action) { perform(editor, action); }
    void select(const Ids& ids) { editor.edit().select(ids); }
    void type(std::string_view id, std::string_view label, std::string_view text) {
        enter(editor.edit(), id, {label, text});
    }
    void set(std::string_view label, std::string_view text) {
        std::ignore = enter_setting(editor.edit(), {label, text});
    }

    [[nodiscard]] DVec2 rotation_handle() const {
        return handles_of(document(), editor.viewport().metres_per_pixel()).back().position;
    }

    /// Undoes everything, and counts the steps.
    int steps_back() {
        int steps = 0;
        for (; document().can_undo(); ++steps) run("undo");
        return steps;
    }

    Editor editor;
};

class Builder : public testing::Test, public Workbench {};

}  // namespace yard::park::editor
