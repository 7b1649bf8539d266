// workbench.h: an editor in a furnished hall, worked in the venue's metres.
#pragma once

#include <gmock/gmock.h>

#include "games/rc/editor/actions.h"
#include "games/rc/editor/commands.h"
#include "games/rc/editor/fields.h"
#include "games/rc/editor/palette.h"
#include "games/rc/track/test_tracks.h"

namespace yard::rc::editor {

/// The shop is an empty hall. Any other venue has a dozen cupboards, one of them in the middle, and only crates.
inline const VenuePlan& test_plan(VenueId venue) {
    const auto furnished = [](VenueId id) {
        VenuePlan plan = test::empty_hall();
        plan.id = id;
        plan.bounds = {{-50, 0, -40}, {50, 20, 40}};
        plan.props.resize(1);
        plan.solids.push_back({{10, 3, 10}, {{0, 1.5f, 0}}});
        Random random(std::to_underlying(id));
        for (int count = 0; count < 11; ++count) {
            const Vec3 size(random.between(2, 12), random.between(1, 14), random.between(2, 8));
            const Vec3 place(random.between(-45, 45), size.y / 2, random.between(-35, 35));
            plan.solids.push_back({size, {place, facing(random.between(0, pi))}});
        }
        return plan;
    };
    static const std::array plans{test::empty_hall(), furnished(VenueId::Kitchen), furnished(VenueId::Garden)};
    return plans[std::to_underlying(venue)];
}

struct Workbench {
    explicit Workbench(Track start = new_track(test_plan(VenueId::Shop)), PlanOf plans = test_plan)
        : editor(std::move(start), plans) {
        editor.viewport().resize({1200, 900});
    }

    [[nodiscard]] const Document& document() const { return editor.document(); }
    [[nodiscard]] const Track& track() const { return document().track(); }
    [[nodiscard]] const std::vector<TrackFault>& faults() const { return document().analysis().faults; }
    [[nodiscard]] std::string refusal() const { return document().status().is_error ? document().status().text : ""; }
    [[nodiscard]] Vec2 pixel_of(Vec3 place) const { return editor.viewport().pixel_of(place); }

    void hold(Vec2 from, Vec2 to, bool extends = false) {
        editor.press({from, extends});
        editor.move(to);
    }
    void drag(Vec3 from, Vec3 to, bool extends = false) {
        hold(pixel_of(from), pixel_of(to), extends);
        editor.release();
    }
    void click(Vec3 place, bool extends = false) { drag(place, place, extends); }

    void extend(std::initializer_list<std::string_view> cards) {
        for (const std::string_view card : cards) editor.extend(card);
    }
    void run(std::string_view action) {
        perform(editor, action);
        editor.viewport().settle();
    }
    void select(const Parts& parts) { editor.edit().select(parts); }
    void type(std::string_view label, std::string_view text) { editor.apply(entering(document(), {label, text})); }
    void set(std::string_view label, std::string_view text) {
        editor.apply(entering_setting(document(), {label, text}));
    }

    /// Undoes everything, and counts the steps.
    int steps_back() {
        int steps = 0;
        for (; document().can_undo(); ++steps) run("undo");
        return steps;
    }

    Editor editor;
};

class NewTrack : public testing::Test, public Workbench {};

class OvalTrack : public testing::Test, public Workbench {
protected:
    OvalTrack() : Workbench(test::oval()) {}
};

}  // namespace yard::rc::editor
