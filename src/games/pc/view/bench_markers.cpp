// The bench's handles as points on the screen, for the page's marker and for tests.
#include "games/pc/view/bench_view.h"

namespace yard::pc {

Vec3 BenchView::destination_of(const Handle& handle) const {
    if (handle.gesture == Gesture::Plug) return leads_.connector(static_cast<Lead>(handle.move.target));
    return handle.gesture == Gesture::Carry ? mouth_of(staging(), staging().slot_of(handle.part)) : handle.point;
}

Marker BenchView::marker_of(const Handle& handle) const {
    return {handle.gesture, handle.move, camera().to_screen(handle.point), camera().to_screen(destination_of(handle))};
}

Marker BenchView::wanted() const {
    const std::optional<Handle> handle = wanted_handle(handles(), staging());
    return handle ? marker_of(*handle) : Marker{};
}

Marker BenchView::marker() const {
    const Gesture kind = hold().kind;
    if (kind == Gesture::Screw) {
        // It goes from screw to screw.
        const std::vector<Handle> all = handles();
        const auto next = std::ranges::find(all, handle_.move, &Handle::move);
        return marker_of(next == all.end() ? handle_ : *next);
    }
    if (is_hold(kind)) return hold().share > 0 ? marker_of(handle_) : Marker{};
    if (!state_.held_slot_glows) return {};
    if (!gesture_.is_dragging()) return kind == Gesture::None ? suggestion() : Marker{};

    const bool has_arrived = aimed_slot_ && is_place_for(staging(), handle_.part, *aimed_slot_);
    Marker place = has_arrived ? Marker{} : marker_of(handle_);
    place.at = place.to;
    return place;
}

Marker BenchView::suggestion() const {
    Marker marker = wanted();
    if (marker.gesture == Gesture::Carry && state_.held >= 0) marker.at = marker.to;
    if (marker.gesture == Gesture::Plug && tapped_plug_) marker.at = marker.to;
    if (marker.gesture == Gesture::Screw && work_.part == CpuCooler && effects_.is_cooler_clear()) return {};
    if (marker.gesture == Gesture::Screw && state_.has_power_tools) marker.gesture = Gesture::Tap;
    if (marker.gesture != Gesture::Twist || state_.cpu_turns != 0) return marker;
    return drops_cpu_ ? Marker{} : Marker{Gesture::Tap, {Action::PlaceIn, Processor}, marker.at, marker.to};
}

std::vector<Marker> BenchView::markers() const {
    std::vector<Marker> all;
    for (const Handle& handle : handles()) all.push_back(marker_of(handle));
    return all;
}

}  // namespace yard::pc
