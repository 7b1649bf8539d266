#include "games/pc/view/power/dirt.h"

#include "engine/core/random.h"
#include "games/pc/view/machine/common.h"

namespace yard::pc {
namespace {

constexpr Colour dust_colour = 0x8f8d8a;
/// The hold clears this much, and the rest flies off by itself once the move is made.
constexpr float held_clearing = 0.65f;
constexpr float clearing_rate = 0.9f;
constexpr std::size_t corners_per_tuft = 36;
constexpr std::size_t max_tufts = 220;

}  // namespace

Dirt::Dirt() {
    using namespace machine;
    const std::vector<Vec3> path = bent(
        {{95, -100, -50}, {-72, -85, -45}, {-50, -20, -42}, {-36, 2, 26}, {-8, 44, 26}, {-28, 36, -30}, {12, 22, -44}},
        25);
    Modeller wire;
    wire.tube({0xff3020, 0.45f}, path, 2.2f, 6);
    wire.tube({0xffd020, 0.45f}, path, 2.2f, 6).at(3.4f, -2.6f, -1);
    wire.box(pale_plastic, 14, 12, 7, 1).at(17, 20, -45);
    wire_ = finish(wire);
}

bool Dirt::advance(const BenchViewState& state, const Hold& hold, float elapsed_s) {
    const std::uint32_t arrived = state.faults & ~std::exchange(faults_, state.faults);
    const auto clear = [&](float& cleared, FaultId fault, Part part) {
        const float by_hand = hold.kind == Gesture::Clean && hold.part == part ? hold.share * held_clearing : 0;
        const float goal = is_in(faults_, fault) ? by_hand : 1;
        const float next = is_in(arrived, fault) ? 0 : move_toward(cleared, goal, clearing_rate * elapsed_s);
        return std::exchange(cleared, next) != next;
    };
    const bool has_dust_moved = clear(dust_cleared_, Dust, CpuCooler);
    return clear(snag_cleared_, SnaggedFan, FanFront) || has_dust_moved;
}

void Dirt::add_dust(Part part, std::span<Node> nodes, std::vector<Sprite>& sprites) const {
    if (dust_cleared_ == 1 || (part != CpuCooler && !is_fan(part))) return;
    Random random(part);
    for (Node& node : nodes) {
        node.overlay = {dust_colour, std::max(0.7f * (1 - dust_cleared_), node.overlay.albedo_mix)};
        node.brightness *= glm::mix(0.4f, 1.0f, dust_cleared_);
        const Mesh& mesh = *node.mesh;
        for (std::size_t left = std::min(mesh.indices.size() / corners_per_tuft, max_tufts); left > 0; --left) {
            // On an edge, which is where air leaves it.
            const std::size_t first = std::size_t{3} * random.below(mesh.indices.size() / 3);
            const Vec3 place = glm::mix(mesh.vertices[mesh.indices[first]].position,
                                        mesh.vertices[mesh.indices[first + 1]].position, random.between(0, 1));
            const float flown = std::clamp((dust_cleared_ - random.between(0, 0.6f)) / 0.4f, 0.0f, 1.0f);
            const Vec3 drift{random.between(-1.6f, -0.3f), random.between(-0.2f, 0.9f), random.between(-0.7f, 0.7f)};
            sprites.push_back({.centre = node.pose.to_world(place * node.scale) + drift * flown,
                               .across = x_axis * random.between(0.025f, 0.085f) * (1 + 4 * flown),
                               .colour = blend(dust_colour, 0x5c5b5c, random.between(0, 1)),
                               .opacity = 0.9f * (1 - flown) * (1 - flown)});
        }
    }
}

void Dirt::add_snag(std::vector<Node>& nodes, Vec3 front_fan) const {
    if (snag_cleared_ == 1) return;
    const Vec3 pull = Vec3(-0.2f, -0.5f, -0.6f) * snag_cleared_;
    nodes.push_back({.mesh = wire_,
                     .pose = {front_fan + pull},
                     .opacity = std::min((1 - snag_cleared_) / (1 - held_clearing), 1.0f)});
}

}  // namespace yard::pc
