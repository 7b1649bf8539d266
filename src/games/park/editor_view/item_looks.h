// item_looks.h: one item by itself as nodes, with the game's own models, on no ground but its own height.
#pragma once

#include "engine/scene/slab.h"
#include "games/park/editor/item.h"
#include "kits/town/models/kit.h"

namespace yard::park::builder {

class ItemLooks {
public:
    /// The kit must outlive it.
    explicit ItemLooks(models::Kit& kit);

    /// Appends none for the zone. Parked cars keep clear of the paint of the player's vehicle.
    void add(std::vector<Node>& nodes, const Item& item, const maps::Asset& players_vehicle);
    /// An arrow over the roof, if the item is a vehicle.
    void add_direction(std::vector<Node>& nodes, const Item& item) const;

    [[nodiscard]] const Slabs& slabs() const { return slabs_; }

private:
    const MeshHandle& target_of(DVec3 size);

    models::Kit* kit_;
    Slabs slabs_;
    MeshHandle arrow_;
    MeshHandle target_;
    DVec3 target_size_{0};
};

}  // namespace yard::park::builder
