#include "assembly/exhibit/figure.h"

#include <map>
#include <utility>

#include "core/portable.h"

namespace yard::exhibit {
namespace {

constexpr float spin_up_s = 0.9f;
constexpr float run_down_rate = 2.5f;
constexpr float stopped_speed = 0.002f;
constexpr float light_fade_s = 1;
constexpr Colour unlit_colour = 0x70747c;
constexpr float min_solid_opacity = 0.5f;

std::map<std::string, int> count_names(const Model& model) {
    std::map<std::string, int> counts;
    for (const Model::Node& node : model.nodes) ++counts[cleaned_name(node.name)];
    return counts;
}

void include(Bounds& box, const Bounds& other) {
    box.min = glm::min(box.min, other.min);
    box.max = glm::max(box.max, other.max);
}

}  // namespace

std::string cleaned_name(std::string_view name) {
    std::string cleaned;
    while (!name.empty()) {
        std::size_t size = 1;
        while (size < name.size() && (static_cast<unsigned char>(name[size]) & 0xc0U) == 0x80) ++size;
        const std::string_view character = name.substr(0, size);
        name.remove_prefix(size);
        if (!std::string_view("[].:/").contains(character)) cleaned += is_blank(character) ? "_" : character;
    }
    return cleaned;
}

std::vector<std::string> part_names(const Sidecar& sidecar) {
    std::vector<std::string> names;
    for (const Part& part : sidecar.parts) names.push_back(part.name);
    return names;
}

Problems faults_in(const Model& model, const Sidecar& sidecar) {
    Problems problems;
    std::map<std::string, int> counts = count_names(model);
    for (const Part& part : sidecar.parts) {
        const int count = counts[part.name];
        if (count == 0) problems.push_back("parts." + part.name + " has no node in the model.");
        if (count > 1) problems.push_back(printed("parts.%s has %d nodes in the model.", part.name.c_str(), count));
    }
    if (!problems.empty()) return problems;
    const Figure figure(model, part_names(sidecar));
    for (const Figure::Part& part : figure.parts()) {
        if (part.bounds.min.x > part.bounds.max.x)
            problems.push_back("parts." + part.name + " has no triangles in the model.");
    }
    return problems;
}

Problems doubts_about(const Model& model, const Sidecar& sidecar) {
    Problems problems;
    for (const Model::Node& node : model.nodes) {
        const std::string cleaned = cleaned_name(node.name);
        if (cleaned != node.name) {
            problems.push_back("model has the node " + in_quotes(node.name) + ", which loads as " + in_quotes(cleaned) +
                               ".");
        }
        if (sidecar.procedural_name() && !sidecar.find_part(cleaned)) {
            problems.push_back("parts lacks the model's part " + in_quotes(cleaned) + ".");
        }
    }
    for (const auto& [name, count] : count_names(model)) {
        if (count > 1 && !name.empty())
            problems.push_back(printed("model has %d nodes named %s.", count, in_quotes(name).c_str()));
    }
    return problems;
}

Figure::Figure(const Model& model, std::span<const std::string> names) : parts_(names.size()) {
    std::vector<std::optional<std::size_t>> owners;
    for (const Model::Node& node : model.nodes) {
        std::optional<std::size_t> owner = node.parent ? owners[*node.parent] : std::nullopt;
        if (const auto named = std::ranges::find(names, cleaned_name(node.name)); named != names.end()) {
            const std::size_t index = named - names.begin();
            parts_[index] = {.name = *named, .parent = std::exchange(owner, index)};
        }
        owners.push_back(owner);
        Part& part = owner ? parts_[*owner] : remainder_;
        for (const Model::Piece& piece : node.pieces) {
            part.pieces.push_back(piece);
            piece.add_to(part.bounds);
            if (piece.spin != 0 && rotor_of(piece) == nullptr) rotors_.push_back({piece.spin_delay_s, piece.spin});
        }
    }
    for (const Part& part : parts_) {
        include(bounds_, part.bounds);
        // A part that only holds others takes its box from them.
        for (auto above = part.parent; above; above = parts_[*above].parent) {
            if (parts_[*above].pieces.empty()) include(parts_[*above].bounds, part.bounds);
        }
    }
}

const Figure::Rotor* Figure::rotor_of(const Model::Piece& piece) const {
    const auto found = std::ranges::find_if(rotors_, [&](const Rotor& rotor) {
        return rotor.delay_s == piece.spin_delay_s && rotor.full_speed == piece.spin;
    });
    return found == rotors_.end() ? nullptr : &*found;
}

float Figure::speed_of(const Model::Piece& piece) const {
    const Rotor* rotor = rotor_of(piece);
    return rotor != nullptr ? rotor->speed : 0;
}

void Figure::power(bool is_on, float elapsed_s, bool reduced_motion) {
    seconds_on_ = is_on ? seconds_on_ + elapsed_s : 0;
    const float light = move_toward(light_, is_on ? 1 : 0, reduced_motion ? 1 : elapsed_s / light_fade_s);
    is_still_ = std::exchange(light_, light) == light;
    for (Rotor& rotor : rotors_) {
        const float progress = std::clamp((seconds_on_ - rotor.delay_s) / spin_up_s, 0.0f, 1.0f);
        const float coasting = rotor.speed * portable::exp(-run_down_rate * elapsed_s);
        rotor.speed = reduced_motion ? 0 : std::max(progress * progress, coasting < stopped_speed ? 0 : coasting);
        rotor.angle = glm::fract((rotor.angle + rotor.speed * rotor.full_speed * elapsed_s) / (2 * pi)) * 2 * pi;
        is_still_ &= rotor.speed == 0;
    }
}

std::span<Node> Figure::add(std::vector<Node>& nodes, const Part& part, const Pose& placement) const {
    const std::size_t first = nodes.size();
    for (const Model::Piece& piece : part.pieces) {
        const Rotor* rotor = rotor_of(piece);
        const Pose turned{.rotation = rotation_about(z_axis, rotor != nullptr ? rotor->angle : 0)};
        nodes.push_back({.mesh = piece.mesh,
                         .pose = placement * piece.pose * turned,
                         .opacity = piece.opacity,
                         .casts_shadow = piece.opacity >= min_solid_opacity,
                         .is_sheer = true,
                         .brightness = piece.rgb > 0 ? piece.rgb * light_ : 1,
                         .wash = {.colour = unlit_colour, .dye = piece.rgb > 0 ? 0.85f * (1 - light_) : 0}});
    }
    return std::span(nodes).subspan(first);
}

void Targets::add(const std::vector<Node>& list, std::span<const Node> nodes, std::optional<std::size_t> part) {
    for (std::size_t index = list.size() - nodes.size(); index < list.size(); ++index) {
        if (list[index].opacity >= min_solid_opacity) targets_.push_back({index, part});
    }
}

std::optional<std::size_t> Targets::first_met(const Ray& ray, const std::vector<Node>& list) const {
    std::optional<std::size_t> met;
    float nearest = std::numeric_limits<float>::max();
    for (const Target& target : targets_) {
        if (distance_to_box(ray, list[target.node]).value_or(nearest) >= nearest) continue;
        const float distance = distance_to_surface(ray, list[target.node]).value_or(nearest);
        if (distance >= nearest) continue;
        nearest = distance;
        met = target.part;
    }
    return met;
}

}  // namespace yard::exhibit
