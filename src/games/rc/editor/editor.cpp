#include "games/rc/editor/editor.h"

#include "games/rc/editor/commands.h"
#include "games/rc/editor/fault_groups.h"
#include "games/rc/editor/palette.h"

namespace yard::rc::editor {
namespace {

constexpr float room_to_build_m = 17;
constexpr float round_a_fault_m = 10;
/// The view is from behind the start and a little aside, so that left is left and slopes show.
constexpr float first_view_turn = 0.45f;

/// Whether the rival would drive the two alike.
bool is_same_course(const Track& one, const Track& other) {
    return one.venue == other.venue && one.car == other.car && one.is_closed == other.is_closed &&
           one.points == other.points && one.shortcuts == other.shortcuts && one.props == other.props;
}

std::uint64_t course_fingerprint(const Document& document, const Track& track) {
    return set_up(track, document.plan_of(track.venue))->venue.fingerprint();
}

/// Whether the edit keeps medal times that were set on a course that it changes.
bool outdates_medals(const Document& document, const Edit& change) {
    const Track& before = document.track();
    const Track& after = change.content;
    return change.verdict && after.medals && after.medals == before.medals && !is_same_course(before, after) &&
           course_fingerprint(document, before) != course_fingerprint(document, after);
}

}  // namespace

Editor::Editor(Track track, PlanOf plan_of) : document_(std::move(track), plan_of) { start_view(); }

Document& Editor::edit() {
    drop_gesture();
    return document_;
}

bool Editor::apply(Edit change) {
    if (outdates_medals(document_, change)) {
        change.content.medals.reset();
        change.summary += ", and took away the old course’s medals";
    }
    return edit().apply(std::move(change));
}

void Editor::replace(Track track, std::string summary) {
    use(Tool::Select);
    check_.reset();
    document_.replace(std::move(track), std::move(summary));
    start_view();
}

void Editor::extend(std::string_view card_id) {
    use(Tool::Select);
    if (apply(extending(document_, card_id))) viewport_.keep_in_view(document_.track().points.back().position);
}

void Editor::offer(std::string_view card_id) {
    offered_card_ = card_id;
    hover();
}

void Editor::use(Tool tool, std::string_view prop_kind) {
    drop_gesture();
    offered_card_.clear();
    tool_ = tool;
    carried_.kind = prop_kind;
    if (tool != Tool::Select) document_.select({});
}

void Editor::turn(float by_degrees) {
    if (tool_ == Tool::Prop) {
        carried_.heading_degrees += by_degrees;
    } else if (!document_.selection().empty()) {
        apply(turning(document_, document_.selection(), by_degrees));
    }
}

void Editor::escape() {
    if (!gesture_ && tool_ == Tool::Select) document_.select({});
    use(Tool::Select);
}

void Editor::start_view() {
    viewport_.look_along(headings_of(document_.track()).front() + first_view_turn);
    fit();
    viewport_.settle();
}

void Editor::fit() {
    Bounds box;
    for (const Section& section : document_.analysis().layout.sections) {
        for (const float side : Section::sides) box.include(section.at(side * section.half_width_m));
    }
    if (const Track& track = document_.track(); !track.is_closed) {
        for (const float side : Section::sides)
            box.include(track.points.back().position + Vec3(side, 0, side) * room_to_build_m);
    }
    viewport_.frame(box);
}

void Editor::focus(Part part) {
    use(Tool::Select);
    document_.select({part});
    if (document_.selection().contains(part)) viewport_.keep_in_view(position_at(document_.track(), part));
}

void Editor::show_fault(std::size_t group) {
    const std::vector<FaultGroup> groups = grouped(document_.analysis().faults);
    if (group >= groups.size()) return;
    const FaultGroup& faults = groups[group];
    auto next = std::ranges::find_if(
        faults, [&](const TrackFault& fault) { return document_.selection().contains(part_at_fault(fault)); });
    if (next == faults.end() || ++next == faults.end()) next = faults.begin();
    use(Tool::Select);
    document_.select({part_at_fault(*next)});
    const Vec3 reach(round_a_fault_m, 0, round_a_fault_m);
    viewport_.frame({next->place - reach, next->place + reach});
}

void Editor::check_lap() {
    if (!document_.track().is_closed) {
        edit().refuse("Close the loop first, so that there is a lap to drive.");
        return;
    }
    const TestLap& lap = check_.emplace(document_.snapshot(), drive_test_lap(test_track(false))).lap;
    if (lap.failure) {
        focus({lap.strand, lap.piece});
    } else {
        fit();
    }
}

const LapCheck* Editor::fresh_check() const {
    return check_ && is_same_course(*check_->track, document_.track()) ? &*check_ : nullptr;
}

RaceTrack Editor::test_track(bool from_selection) const {
    RaceTrack race = *set_up(document_.track(), document_.plan());
    if (!from_selection || document_.selection().empty()) return race;
    const Part part = std::ranges::min(document_.selection());
    if (part.is_prop()) return race;
    const std::uint32_t section = section_of(race.circuit->layout(), piece_owner(race.track, part));
    race.venue.starts.front() = race.circuit->spot_before(section);
    return race;
}

bool Editor::animate(float elapsed_s, bool reduced_motion) {
    const bool has_glided = viewport_.glide(elapsed_s);
    if (reduced_motion) viewport_.settle();
    if (has_glided && pointer_) hover();
    if (!check_) return has_glided;
    const float run_s = static_cast<float>(check_->lap.run.outcome.steps) * step_s;
    const float next_s = reduced_motion ? run_s : std::min(check_->shown_s + elapsed_s, run_s);
    return std::exchange(check_->shown_s, next_s) != next_s || has_glided;
}

}  // namespace yard::rc::editor
