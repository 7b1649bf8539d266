#include "games/rod/view/lap_view.h"

#include <utility>

#include "engine/geometry/footprint.h"
#include "engine/geometry/modeller.h"
#include "games/rod/sim/layout.h"
#include "kits/palette/palette.h"

namespace yard::rod {
namespace {

constexpr Material beacon = palette::lit(0x2fe673, 0.34f);

MeshHandle arch() {
    std::vector<Vec3> path;
    for (const Vec2 point : arc({0, 0}, gate_width_m / 2, 0, 180, 24)) path.emplace_back(point.x, point.y * 0.85f, 0);
    Modeller model;
    model.tube(beacon, path, 0.15f);
    model.light(
        {.position = y_axis * 2.5f, .colour = beacon.colour, .strength = 1.3f, .range_m = 7, .lamp = Lamp::Night});
    return model.finish();
}

MeshHandle arrow() {
    Modeller model;
    model.plan(beacon, {{0, 0.55f}, {-0.36f, -0.3f}, {0, -0.08f}, {0.36f, -0.3f}}, 0.09f, 0.025f);
    return model.finish();
}

Node facing(const MeshHandle& mesh, Vec3 position, Vec2 way) {
    return {.mesh = mesh, .pose = {position, heading_rotation(heading_of(way))}, .casts_shadow = false};
}

}  // namespace

LapView::LapView() : arch_(arch()), arrow_(arrow()) {}

void LapView::update(const Session& session, const hotrod::models::RodMeshes& rod_meshes, const Camera& camera,
                     std::vector<Node>& nodes, Cues& cues) {
    add_cues(session, cues);
    const std::optional<Lap>& lap = session.lap();
    if (!lap) return;
    const Gate& gate = gates()[lap->next_gate()];
    const Vec3 car = session.car_pose().position;
    nodes.push_back(facing(arch_, at_height(gate.place, 0), gate.onward));
    nodes.push_back(facing(arrow_, car + y_axis * 2.9f, gate.just_beyond() - on_ground(car)));
    // Lying flat it would be seen edge on, so it is tipped toward the eye like a dial.
    Quat& turn = nodes.back().pose.rotation;
    turn = rotation_about(glm::normalize(glm::cross(y_axis, camera.offset)), radians(55)) * turn;
    nodes.back().outline = palette::charcoal;

    const std::optional<Pose> rival = session.rival_pose();
    const std::optional<Run>& best = session.best();
    if (!rival || !best) return;
    // It fades as it nears the player, whom it would otherwise hide.
    const float opacity = 0.45f * glm::smoothstep(0.3f, 3.5f, glm::distance(rival->position, car));
    for (Node& node : rod_meshes.add_rod(nodes, best->build, {.pose = *rival})) {
        node.opacity = opacity;
        node.casts_shadow = false;
        node.overlay = {.colour = 0xbfe4ff, .albedo_mix = 1, .unlit_mix = 0.35f};
    }
}

void LapView::add_cues(const Session& session, Cues& cues) {
    const std::optional<Lap>& lap = session.lap();
    const int countdown = lap ? lap->countdown() : 0;
    if (std::exchange(countdown_, countdown) != countdown && lap) cues.push_back(countdown > 0 ? Cue::Count : Cue::Go);
    const std::size_t passed = lap ? lap->gates_passed() : 0;
    if (std::exchange(gates_passed_, passed) < passed) cues.push_back(Cue::Gate);
    const std::optional<LapResult>& result = session.result();
    if (!std::exchange(had_result_, result.has_value()) && result)
        cues.push_back(result->is_best ? Cue::Best : Cue::Finish);
}

}  // namespace yard::rod
