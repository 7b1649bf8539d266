#include "games/pc/view/leads.h"

namespace yard::pc {
namespace {

constexpr float following_rate = 30;
constexpr float settling_rate = 9;
constexpr float spring_rate = 14;  ///< Radians a second.
constexpr float spring_damping = 7;
constexpr float max_spring_step_s = 0.05f;
constexpr float resting_mm = 0.3f;

}  // namespace

void Leads::show(const BenchViewState& view_state) {
    const bool is_new = code_ != view_state.code || leads_.empty();
    if (is_new) {
        code_ = view_state.code;
        const machine::Layout at{picks_from(code_)};
        leads_.clear();
        for (const Lead lead : all_leads) leads_.push_back({{at, lead}});
    }
    plugged_ = view_state.plugged;
    // They come out together, when the first can go in. Until then they would only be in the way.
    const bool were_out =
        std::exchange(are_out_, is_in(view_state.fitted, Supply) && (view_state.open_leads | plugged_) != 0);
    if (!is_new && were_out == are_out_) return;
    for (std::size_t lead = 0; Moving & moving : leads_) {
        moving.tip = moving.trailing = is_new || is_in(plugged_, lead) ? goal_of(lead) : moving.cable.root();
        moving.pieces = moving.cable.reaching(moving.tip);
        ++lead;
    }
}

void Leads::drag(Lead lead, const Ray& ray) {
    constexpr float clearance_mm = 50;
    const machine::Cable& cable = leads_[lead].cable;
    const Ray scaled{ray.origin / machine::units_per_mm, ray.direction};
    const float behind = gap_between(scaled, cable.hanging());
    const float share = behind / (behind + gap_between(scaled, cable.connector()) + resting_mm);
    const float depth = glm::dot(glm::mix(cable.hanging(), cable.connector(), share) - scaled.origin, ray.direction);
    // On the way it is lifted toward the eye, over whatever lies between.
    hand_ = scaled.at(depth - clearance_mm * (0.3f + 4 * share * (1 - share)));
    dragged_ = lead;
}

Vec3 Leads::goal_of(std::size_t lead) const {
    if (is_in(plugged_, lead)) return leads_[lead].cable.connector();
    return dragged_ == lead ? hand_ : leads_[lead].cable.hanging();
}

bool Leads::advance(float elapsed_s) {
    bool has_moved = false;
    for (std::size_t lead = 0; are_out_ && lead < lead_count; ++lead) {
        auto& [cable, tip, trailing, velocity, pieces] = leads_[lead];
        const Vec3 goal = goal_of(lead);
        if (tip == goal && trailing == goal) continue;
        tip = glm::mix(tip, goal, ease_share(dragged_ == lead ? following_rate : settling_rate, elapsed_s));
        const float step_s = std::min(elapsed_s, max_spring_step_s);
        velocity += ((tip - trailing) * (spring_rate * spring_rate) - velocity * spring_damping) * step_s;
        trailing += velocity * step_s;
        const float unrest = glm::distance(tip, goal) + glm::distance(trailing, goal) + glm::length(velocity) * step_s;
        if (unrest < resting_mm || elapsed_s >= 1) {
            tip = trailing = goal;
            velocity = Vec3(0);
        }
        pieces = cable.reaching(tip, (trailing - tip) * 0.3f);
        has_moved = true;
    }
    return has_moved;
}

std::span<Node> Leads::add(std::vector<Node>& nodes, Lead lead) const {
    if (!are_out_) return {};
    for (const Model::Piece& piece : leads_[lead].pieces) nodes.push_back({piece.mesh, piece.pose});
    return std::span(nodes).last(leads_[lead].pieces.size());
}

Vec3 Leads::plug(Lead lead) const {
    const Model::Piece& piece = leads_[lead].pieces.back();
    return piece.pose.to_world(piece.mesh->bounds.centre());
}

Vec3 Leads::hanging(Lead lead) const { return leads_[lead].cable.hanging() * machine::units_per_mm; }

Vec3 Leads::connector(Lead lead) const { return leads_[lead].cable.connector() * machine::units_per_mm; }

}  // namespace yard::pc
