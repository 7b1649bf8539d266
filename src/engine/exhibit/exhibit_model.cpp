#include "engine/exhibit/exhibit_model.h"

#include <map>
#include <utility>

#include "engine/core/angles.h"
#include "engine/core/portable.h"
#include "engine/exhibit/node_ids.h"

namespace yard::exhibit {
namespace {

constexpr float spin_up_s = 0.9f;
constexpr float run_down_rate = 2.5f;
constexpr float stopped_speed = 0.002f;
constexpr float light_fade_s = 1;
constexpr Colour unlit_colour = 0xc9ccd4;

/// In the order of `up_names`.
Pose upright_from(std::size_t up) {
    const std::array turns{std::pair(x_axis, 0), std::pair(x_axis, -1), std::pair(z_axis, 1),
                           std::pair(z_axis, 2), std::pair(x_axis, 1),  std::pair(z_axis, -1)};
    return {.rotation = rotation_about(turns[up].first, turns[up].second * pi / 2)};
}

/// By node: the part that lists it, if any does.
std::vector<std::optional<std::size_t>> listing_parts(const Model& model, const Sidecar& sidecar) {
    const std::map<std::string, std::size_t> nodes = nodes_by_reference(model);
    std::vector<std::optional<std::size_t>> listed_by(model.nodes.size());
    for (std::size_t part = 0; part < sidecar.parts.size(); ++part) {
        for (const std::string& reference : sidecar.parts[part].nodes) {
            if (const auto node = nodes.find(reference); node != nodes.end()) listed_by[node->second] = part;
        }
    }
    return listed_by;
}

}  // namespace

ExhibitModel::ExhibitModel(const Model& model, const Sidecar& sidecar) {
    for (const exhibit::Part& part : sidecar.parts) parts_.push_back({part.name});
    const std::vector<std::optional<std::size_t>> listed_by = listing_parts(model, sidecar);
    std::vector<std::optional<std::size_t>> owners;
    for (const Model::Node& node : model.nodes) {
        std::optional<std::size_t> owner = node.parent ? owners[*node.parent] : std::nullopt;
        if (const std::optional<std::size_t> listed = listed_by[owners.size()]) {
            if (sidecar.is_first_schema()) parts_[*listed].parent = owner;
            owner = listed;
        }
        owners.push_back(owner);
        Part& part = owner ? parts_[*owner] : remainder_;
        for (Model::Piece piece : node.pieces) {
            if (sidecar.up != 0) piece.pose = upright_from(sidecar.up) * piece.pose;
            part.pieces.push_back(piece);
            piece.add_to(part.bounds);
            if (piece.spin != 0 && rotor_of(piece) == nullptr) rotors_.push_back({piece.spin_delay_s, piece.spin});
        }
    }
    find_bounds(sidecar);
}

void ExhibitModel::find_bounds(const Sidecar& sidecar) {
    const bool has_shown_part = !std::ranges::all_of(sidecar.parts, &exhibit::Part::is_hidden);
    for (const Part& part : parts_) {
        if (!has_shown_part || !sidecar.parts[&part - parts_.data()].is_hidden) bounds_.include(part.bounds);
        // A part that only holds others takes its box from them.
        for (auto above = part.parent; above; above = parts_[*above].parent) {
            if (parts_[*above].pieces.empty()) parts_[*above].bounds.include(part.bounds);
        }
    }
}

const ExhibitModel::Rotor* ExhibitModel::rotor_of(const Model::Piece& piece) const {
    const auto found = std::ranges::find_if(rotors_, [&](const Rotor& rotor) {
        return rotor.delay_s == piece.spin_delay_s && rotor.full_speed == piece.spin;
    });
    return found == rotors_.end() ? nullptr : &*found;
}

void ExhibitModel::power(bool is_on, float elapsed_s, bool reduced_motion) {
    seconds_on_ = is_on ? seconds_on_ + elapsed_s : 0;
    const float light = move_toward(light_, is_on ? 1 : 0, reduced_motion ? 1 : elapsed_s / light_fade_s);
    is_still_ = std::exchange(light_, light) == light;
    for (Rotor& rotor : rotors_) {
        const float progress = std::clamp((seconds_on_ - rotor.delay_s) / spin_up_s, 0.0f, 1.0f);
        const float coasting = rotor.speed * portable::exp(-run_down_rate * elapsed_s);
        rotor.speed = reduced_motion ? 0 : std::max(progress * progress, coasting < stopped_speed ? 0 : coasting);
        rotor.angle = wrapped(rotor.angle + rotor.speed * rotor.full_speed * elapsed_s);
        is_still_ &= rotor.speed == 0;
    }
}

std::span<Node> ExhibitModel::add(std::vector<Node>& nodes, const Part& part, const Pose& placement) const {
    const std::size_t first = nodes.size();
    for (const Model::Piece& piece : part.pieces) {
        const Rotor* rotor = rotor_of(piece);
        const Pose turned{.rotation = rotation_about(z_axis, rotor != nullptr ? rotor->angle : 0)};
        nodes.push_back({.mesh = piece.mesh,
                         .pose = placement * piece.pose * turned,
                         .opacity = piece.mesh->file_material ? 1 : piece.opacity,  // Its material fades it.
                         .casts_shadow = piece.opacity >= min_solid_opacity,
                         .skips_depth_write = true,
                         .brightness = piece.rgb > 0 ? piece.rgb * light_ : 1,
                         .overlay = {.colour = unlit_colour, .albedo_mix = piece.rgb > 0 ? 0.94f * (1 - light_) : 0}});
    }
    return std::span(nodes).subspan(first);
}

}  // namespace yard::exhibit
