// scenery.h: everything that a map file places, as nodes. Only the models that the map uses are built.
#pragma once

#include <array>
#include <vector>

#include "engine/scene/box_factory.h"
#include "engine/scene/camera.h"
#include "kits/town/maps/ground.h"
#include "kits/town/models/looks/floaters.h"
#include "kits/town/models/model_cache.h"

namespace yard::models {

/// The paint along a bay's two sides and its rear.
[[nodiscard]] std::array<Node, 3> bay_lines(const BoxFactory& box_factory, const Footprint& bay, float y);

class Scenery {
public:
    /// Appends the map's nodes to the list.
    Scenery(const maps::Map& map, const maps::Layout& layout, ModelCache& model_cache, std::vector<Node>& nodes);

    [[nodiscard]] const maps::Ground& ground() const { return ground_; }

    [[nodiscard]] const Floaters& floaters() const { return floaters_; }
    /// The level of the largest stretch of water, if there is one large enough to be worth a reflection.
    [[nodiscard]] std::optional<float> water_height() const { return water_height_; }

    /// The index of the node that draws an obstacle or a prop of the layout.
    [[nodiscard]] std::size_t node_of(const maps::Obstacle& obstacle) const;
    [[nodiscard]] std::size_t node_of(const maps::Prop& prop) const { return node_of_object(prop.index); }
    [[nodiscard]] std::size_t node_of_object(std::size_t index) const { return first_object_ + index; }

    /// The plain around the map, wide enough that this camera sees no end to it.
    [[nodiscard]] Node plain_under(const Camera& camera) const;

    /// Paints a bay's lines `lift_m` above the ground.
    void add_bay_lines(std::vector<Node>& nodes, const Footprint& bay, float lift_m) const;

private:
    [[nodiscard]] maps::Box grounded(const maps::Box& box, float sunk_m) const;
    [[nodiscard]] Node grounded_box(const maps::Box& box, Colour colour) const;
    void add_surfaces(std::vector<Node>& nodes, const maps::Map& map);
    void add_footings(std::vector<Node>& nodes, const maps::Map& map);
    [[nodiscard]] Node object_node(const maps::Object& object, const maps::Map& map, const maps::Layout& layout,
                                   ModelCache& model_cache) const;

    maps::Ground ground_;
    BoxFactory box_factory_;
    BoxFactory lawn_factory_;
    BoxFactory plain_factory_;
    Floaters floaters_;
    std::optional<float> water_height_;
    std::vector<std::size_t> node_of_surface_;
    std::size_t first_object_ = 0;
    std::size_t first_wall_ = 0;
    std::vector<std::size_t> wheel_stop_of_bay_;
};

}  // namespace yard::models
