// item_models.h: one item by itself as nodes, with the game's own models, at its own height and not on the ground.
#pragma once

#include <unordered_map>

#include "engine/scene/box_factory.h"
#include "games/park/editor/item.h"
#include "kits/town/models/looks/look_models.h"
#include "kits/town/models/model_cache.h"

namespace yard::park::editor {

class ItemModels {
public:
    /// The cache must outlive it.
    explicit ItemModels(models::ModelCache& model_cache);

    /// Call before adding the items of a map, so that a model takes in its parts.
    void start_on(const maps::Map& map);

    /// Appends none for the zone, or for a part of a model.
    /// Parked cars keep clear of the paint of the player's vehicle.
    void add(std::vector<Node>& nodes, const Item& item, const maps::Asset& players_vehicle);
    /// An arrow over the roof, if the item is a vehicle.
    void add_direction(std::vector<Node>& nodes, const Item& item) const;

    [[nodiscard]] const BoxFactory& box_factory() const { return box_factory_; }

private:
    void add_surface(std::vector<Node>& nodes, const Item& item);
    const MeshHandle& target_of(DVec3 size);

    models::ModelCache* model_cache_;
    BoxFactory box_factory_;
    models::LookModels look_models_;
    /// By id, for the surfaces in groups: the box of a model, and none for a part.
    std::unordered_map<std::string, std::optional<maps::Box>> grouped_;
    MeshHandle arrow_;
    MeshHandle target_;
    DVec3 target_size_{0};
};

}  // namespace yard::park::editor
