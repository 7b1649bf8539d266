#include "engine/gltf/flat_colours.h"

#include <map>
#include <utility>

namespace yard::gltf {
namespace {

class ColourFlattener {
public:
    explicit ColourFlattener(Surfaces whole) : whole_(std::move(whole)) {}

    Surfaces flatten() {
        while (!gather()) colour_step_ *= 2;
        std::vector<Surfaces::Material> materials(indices_.size());
        for (const auto& [key, index] : indices_) {
            Surfaces::Material& material = materials[index] = whole_.materials[key.first];
            if (std::exchange(material.has_vertex_colours, false)) material.colour = linear_colour(key.second);
        }
        for (Surfaces::Node& node : whole_.nodes) {
            for (Surfaces::Surface& surface : std::exchange(node.surfaces, {}))
                split(std::move(surface), node.surfaces);
        }
        whole_.materials = std::move(materials);
        return std::move(whole_);
    }

private:
    using Key = std::pair<std::size_t, Surfaces::Tint>;

    /// Returns whether the materials are few enough.
    bool gather() {
        indices_.clear();
        for (std::size_t material = 0; material < whole_.materials.size(); ++material) {
            if (!whole_.materials[material].has_vertex_colours) index_of({material, {}});
        }
        const std::size_t limit = colour_step_ < coarsest_colour_step ? indices_.size() + max_flat_colours : SIZE_MAX;
        for (const Surfaces::Node& node : whole_.nodes) {
            for (const Surfaces::Surface& surface : node.surfaces) {
                if (!whole_.materials[surface.material].has_vertex_colours) continue;
                for (std::size_t first = 0; first < surface.indices.size(); first += 3) {
                    if (index_of(key_of(surface, first)) >= limit) return false;
                }
            }
        }
        return true;
    }

    void split(Surfaces::Surface surface, std::vector<Surfaces::Surface>& into) {
        if (!whole_.materials[surface.material].has_vertex_colours) {
            surface.material = index_of({surface.material, {}});
            into.push_back(std::move(surface));
            return;
        }
        std::map<std::size_t, std::vector<Surfaces::Point>> corners_by_material;
        for (std::size_t first = 0; first < surface.indices.size(); first += 3) {
            std::vector<Surfaces::Point>& corners = corners_by_material[index_of(key_of(surface, first))];
            for (const std::uint32_t index : std::span(surface.indices).subspan(first, 3)) {
                corners.emplace_back(surface.points[index]).tint = {};
            }
        }
        for (auto& [material, corners] : corners_by_material) into.push_back(welded(material, std::move(corners)));
    }

    [[nodiscard]] Key key_of(const Surfaces::Surface& surface, std::size_t first_corner) const {
        Surfaces::Tint mean{};
        for (std::size_t channel = 0; channel < mean.size(); ++channel) {
            int sum = 0;
            for (const std::uint32_t index : std::span(surface.indices).subspan(first_corner, 3)) {
                sum += surface.points[index].tint[channel];
            }
            // To the nearest step, so that black, white and opaque stay so.
            mean[channel] = std::min((sum / 3 + colour_step_ / 2) / colour_step_ * colour_step_, 255);
        }
        return {surface.material, mean};
    }

    std::size_t index_of(const Key& key) { return indices_.try_emplace(key, indices_.size()).first->second; }

    Surfaces whole_;
    int colour_step_ = 1;
    std::map<Key, std::size_t> indices_;
};

}  // namespace

Surfaces with_flat_colours(Surfaces whole) { return ColourFlattener(std::move(whole)).flatten(); }

}  // namespace yard::gltf
