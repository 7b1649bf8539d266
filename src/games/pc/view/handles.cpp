#include "games/pc/view/handles.h"

#include "games/pc/view/power/dirt.h"

namespace yard::pc {
namespace {

constexpr float snap_radii = 1.6f;

class HandleList {
public:
    HandleList(const Staging& staging, const PartPoses& poses, const Leads& leads)
        : staging_(staging), state_(staging.state), poses_(poses) {
        const Fixings& fixings = staging.model.fixings;
        for (std::size_t index = PanelLeft; index < Cables; ++index) {
            const auto part = static_cast<Part>(index);
            if (is_in(state_.pickable, part)) add_waiting(part);
            if (is_in(state_.loose, part) && (is_panel(part) || !is_closed(state_))) add_loose(part);
        }
        if (state_.can_power_on) add_small(Gesture::Tap, CaseFrame, {Action::PowerOn}, fixings.power_button, 0.3f);
        if (is_closed(state_)) return;

        add_socket();
        for (std::uint32_t lead = 0; lead < lead_count; ++lead) {
            if (is_in(state_.open_leads, lead))
                add_small(Gesture::Plug, Cables, {Action::Plug, lead, lead}, leads.plug(static_cast<Lead>(lead)),
                          0.45f);
        }
        add_dirt();
    }

    std::vector<Handle> handles;

private:
    Handle& add_whole(Gesture gesture, Part part, Action action) {
        const Bounds box = staging_.model.box(part, poses_.placement(part));
        return handles.emplace_back(gesture, part, Move{action, part}, box.centre(), box,
                                    rides_on_board(part) && gesture != Gesture::Carry);
    }

    void add_small(Gesture gesture, Part part, const Move& move, Vec3 point, float size) {
        handles.emplace_back(gesture, part, move, point, cube_round(point, size), true);
    }

    void add_waiting(Part part) {
        if (part == Processor && is_cpu_over_socket(state_)) {
            add_whole(Gesture::Twist, part, Action::Turn);
        } else {
            add_whole(Gesture::Carry, part, Action::Pick);
        }
    }

    void add_loose(Part part) {
        const Pose& placement = poses_.placement(part);
        const std::span<const Screw> screws = staging_.model.screws(part);
        if (part == Processor) return;
        if (screws.empty()) {
            Handle& handle = add_whole(Gesture::Press, part, Action::Fasten);
            // On the edge that a thumb would push.
            if (!is_panel(part))
                handle.point += placement.rotation * x_axis * (0.02f - staging_.model.box(part).size().x / 2);
        } else if (part == NvmeDrive && state_.is_drive_tilted) {
            add_whole(Gesture::Tilt, part, Action::Fasten).point = placement.to_world(screws[0].pose.position);
        } else {
            const auto next = static_cast<std::size_t>(poses_.fastened(part) * screws.size() + 1e-3f);
            const Pose seat = staging_.seat(part);
            // The next screw comes first, since it is the one to point at.
            for (std::size_t index = 0; index < screws.size(); ++index) {
                const Vec3 head = seat.to_world(screws[(next + index) % screws.size()].pose.position);
                add_small(Gesture::Screw, part, {Action::Fasten, part}, head, 0.1f);
            }
            add_whole(Gesture::Screw, part, Action::Fasten).is_small = false;
        }
    }

    void add_dirt() {
        const std::uint32_t fastened = state_.fitted & ~state_.loose;
        const bool is_dusty = is_in(state_.faults, Dust) && is_in(fastened, CpuCooler);
        for (const Part part : {CpuCooler, FanFront, FanRear}) {
            if (!is_in(fastened, part)) continue;
            if (part == FanFront && is_in(state_.faults, SnaggedFan)) {
                Handle& snag = add_whole(Gesture::Clean, part, Action::Clean);
                snag.box.include(Bounds{snag.point + snag_reach.min, snag.point + snag_reach.max});
            } else if (is_dusty) {
                // It lies on the fans too, but the rules know it as the cooler's.
                Handle& dust = add_whole(Gesture::Clean, part, Action::Clean);
                dust.part = CpuCooler;
                dust.move.target = CpuCooler;
            }
        }
    }

    void add_socket() {
        const Pose& board = poses_.placement(Board);
        const Vec3 lid = board.to_world(staging_.model.fixings.cpu_lid);
        const bool is_loose = is_in(state_.loose, Processor);
        // On a board that is waiting to be carried, a hand near the lever means the board.
        const bool can_free_cpu =
            is_in(state_.removable, Processor) && !staging_.has(CpuCooler) && !is_in(state_.pickable, Board);
        if (state_.can_add_paste && !is_loose) add_small(Gesture::Paste, CpuCooler, {Action::ApplyPaste}, lid, 0.4f);
        if (!state_.can_lift_lever && !is_loose && !can_free_cpu) return;

        Move move{is_loose ? Action::Fasten : Action::TakeOut, Processor};
        if (state_.can_lift_lever) move = {Action::LiftLever};
        add_small(Gesture::Swing, Processor, move, board.to_world(staging_.model.lever_handle(is_loose ? 1 : 0)),
                  0.25f);
        // Anywhere on the socket will do, unless that would take the CPU out.
        if (move.action != Action::TakeOut) handles.back().box.include(at_least(staging_.seat_box(Processor), 0.6f));
    }

    const Staging& staging_;
    const BenchViewState& state_;
    const PartPoses& poses_;
};

/// Keeps the candidate with the lowest score.
template <class Candidate>
struct Best {
    std::optional<Candidate> candidate;
    float score = std::numeric_limits<float>::max();

    void offer(const Candidate& other, float its_score) {
        if (its_score >= score) return;
        candidate = other;
        score = its_score;
    }
};

/// A memory slot is long and thin, and close to the next, so it is the distance across it that counts.
float pixels_across(const Staging& staging, std::size_t slot, const Sight& sight, Vec2 pixel) {
    const Vec3 mouth = mouth_of(staging, slot);
    const Vec2 middle = sight.pixel_of(mouth);
    const Vec2 along = glm::normalize(sight.pixel_of(mouth + staging.seat(slot).rotation * y_axis * 0.5f) - middle);
    return std::abs(glm::dot(pixel - middle, Vec2(along.y, -along.x)));
}

/// A panel's place lies over or behind all the others, and one beyond the motherboard's tray cannot be seen.
bool could_be_meant(std::size_t slot, Part part, const Ray& ray) {
    return (is_panel(part) || !is_panel(slot)) && (way_out(slot).x > 0) == (ray.direction.x < 0);
}

}  // namespace

bool Sight::is_on(Vec2 pixel, const Bounds& box) const {
    const float depth = glm::distance(box.centre(), camera.target + camera.offset);
    const float units_per_px = 2 * camera.half_height_m / height_px * depth / glm::length(camera.offset);
    return distance_to_box(ray_through(pixel), at_least(box, least_target_px * units_per_px)).has_value();
}

std::vector<Handle> handles_in(const Staging& staging, const PartPoses& poses, const Leads& leads) {
    return HandleList(staging, poses, leads).handles;
}

std::optional<Handle> handle_at(std::span<const Handle> handles, const Work& work, const Sight& sight, Vec2 pixel) {
    constexpr float behind_small_px = 1e4f;
    Best<Handle> best;
    for (const Handle& handle : handles) {
        if (!sight.is_on(pixel, handle.box)) continue;
        const bool comes_first = handle.is_small || (handle.part == work.part && handle.part != Board);
        best.offer(handle, glm::distance(pixel, sight.pixel_of(handle.point)) + (comes_first ? 0 : behind_small_px));
    }
    return best.candidate;
}

std::optional<Handle> wanted_handle(std::span<const Handle> handles, const Staging& staging) {
    const auto [task, part, lead] = staging.work;
    Move move{Action::Fasten, part};
    switch (task) {
        case Task::Place: move.action = Action::Pick; break;
        case Task::Align: move.action = Action::Turn; break;
        case Task::Lever: move = {Action::LiftLever}; break;
        case Task::Paste: move = {Action::ApplyPaste}; break;
        case Task::Plug: move = {Action::Plug, lead, lead}; break;
        case Task::PowerOn: move = {Action::PowerOn}; break;
        case Task::Fasten: break;
        default: return std::nullopt;
    }
    // Where fans cannot be chosen, one that faces the wrong way is a slip.
    if (task == Task::Fasten && is_reversed(staging.state, part) && staging.state.next_slot >= 0)
        return Handle{Gesture::Tap, part, {Action::Turn, part}, staging.seat_box(part).centre()};
    const auto found = std::ranges::find(handles, move, &Handle::move);
    return found == handles.end() ? std::nullopt : std::optional(*found);
}

Vec3 mouth_of(const Staging& staging, std::size_t slot) {
    if (!is_stick(slot)) return staging.seat_box(slot).centre();
    const Bounds& stick = staging.model.box(slot);
    return staging.seat(slot).to_world({stick.max.x - 0.05f, stick.centre().y, stick.centre().z});
}

float miss_of(const Staging& staging, std::size_t slot, const Ray& ray) {
    return gap_between(ray, mouth_of(staging, slot)) /
           (part_facts[part_in(slot)].slot_radius_mm * machine::units_per_mm);
}

std::optional<std::size_t> slot_at(const Staging& staging, Part part, const Sight& sight, Vec2 pixel) {
    const Ray ray = sight.ray_through(pixel);
    const std::size_t own = staging.slot_of(part);
    Best<std::size_t> right;
    Best<std::size_t> wrong;
    for (std::size_t slot = PanelLeft; slot < slot_count; ++slot) {
        if (slot != own && (!is_in(staging.state.open, slot) || slot == Cables)) continue;
        const float miss = miss_of(staging, slot, ray);
        if (!is_place_for(staging, part, slot)) {
            if (miss <= snap_radii && could_be_meant(slot, part, ray)) wrong.offer(slot, miss);
        } else if (miss <= snap_radii || sight.is_on(pixel, staging.seat_box(slot))) {
            // A big part reaches well beyond its slot's radius, and a drop on its shape plainly means it.
            right.offer(slot, is_stick(slot) ? pixels_across(staging, slot, sight, pixel) : 0);
        }
    }
    if (right.candidate) return right.candidate;
    if (spare_drive_slot_at(staging, part, sight, pixel)) return own;
    if (staging.state.is_forgiving && distance_to_box(ray, staging.model.box(CaseFrame))) return own;
    // Putting it back where it lay is no mistake, whatever is behind that.
    return sight.is_on(pixel, staging.model.box(part, staging.rest(part))) ? std::nullopt : wrong.candidate;
}

std::optional<Vec3> spare_drive_slot_at(const Staging& staging, Part part, const Sight& sight, Vec2 pixel) {
    if (part != NvmeDrive) return std::nullopt;
    const Bounds first = at_least(staging.seat_box(part), 0.3f);
    Best<Vec3> best{.score = glm::distance(pixel, sight.pixel_of(first.centre()))};
    for (const Vec3 on_board : staging.model.fixings.spare_drive_slots) {
        const Vec3 way = staging.seat(part).rotation * on_board;
        if (sight.is_on(pixel, {first.min + way, first.max + way}))
            best.offer(way, glm::distance(pixel, sight.pixel_of(first.centre() + way)));
    }
    return best.candidate;
}

std::optional<Part> small_part_at(const Staging& staging, const Sight& sight, Vec2 pixel) {
    Best<Part> best;
    for (const Part part : {NvmeDrive, Ram1, Ram2, Ram3, Ram4}) {
        if (staging.has(part) && sight.is_on(pixel, staging.seat_box(part)))
            best.offer(part, is_stick(part) ? pixels_across(staging, part, sight, pixel) : 0);
    }
    return best.candidate;
}

std::optional<Lead> connector_at(const Staging& staging, const Leads& leads, Lead lead, const Sight& sight,
                                 Vec2 pixel) {
    if (sight.is_on(pixel, cube_round(leads.connector(lead), 0.6f))) return lead;
    for (const Lead other : {BoardLead, CpuLead, CardLead}) {
        // The drive's is on the other side of the tray from the rest.
        const bool is_free = lead != DriveLead && is_in(staging.state.open_leads, other);
        if (is_free && sight.is_on(pixel, cube_round(leads.connector(other), 0.3f))) return other;
    }
    return std::nullopt;
}

}  // namespace yard::pc
