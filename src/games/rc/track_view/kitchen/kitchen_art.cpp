#include <utility>

#include "games/rc/track_view/kitchen/finishes.h"
#include "games/rc/track_view/kitchen/models.h"
#include "games/rc/track_view/kitchen/room_models.h"
#include "games/rc/track_view/venue_art.h"
#include "games/rc/venues/kitchen/room.h"
#include "games/rc/venues/venues.h"

namespace yard::rc {
namespace kitchen {
namespace {

/// In the order of Kind.
constexpr std::array<void (*)(Modeller&), kind_count> builders{
    build_cereal,  build_tunnel,   build_cat,      build_chair, build_mug,    build_toaster,  build_pancakes,
    build_milk,    build_ice,      build_flour,    build_rug,   build_orange, build_fridge,   build_table,
    build_dresser, build_radiator, build_bin,      build_crate, build_plant,  build_pet_bowl, build_boot,
    build_tap,     build_kettle,   build_saucepan, build_jar,   build_bottle, build_teapot,   build_fruit_bowl};

MeshHandle mesh_from(void (*build)(Modeller&)) {
    Modeller model;
    build(model);
    return model.finish();
}

MeshHandle mesh_of(Kind kind) { return mesh_from(builders[std::to_underlying(kind)]); }

VenueScene kitchen_scene() {
    constexpr std::array glazes{tomato, mint, cornflower, butter, tangerine};
    VenueScene venue_scene;
    light_for_morning(venue_scene);
    lay_floor(venue_scene.nodes);
    raise_walls(venue_scene.nodes);
    fit_units(venue_scene.nodes);
    std::array<MeshHandle, kind_count> meshes;
    for (std::size_t index = 0; const Item& item : fixed_items()) {
        MeshHandle& mesh = meshes[std::to_underlying(item.kind)];
        if (!mesh) mesh = mesh_of(item.kind);
        // The sun hardly reaches the worktops, or what is under its windows.
        venue_scene.nodes.push_back({.mesh = mesh,
                                     .pose = item.pose(),
                                     .scale = item.scale,
                                     .tint = glazes[index++ % glazes.size()],
                                     .casts_shadow = item.place.y < worktop_m && item.kind != Kind::Radiator,
                                     .coarseness = 2});
    }
    return venue_scene;
}

PropModel prop_model(std::string_view id) {
    const Kind kind = kind_of_prop(id);
    const Node node{.mesh = mesh_of(kind), .tint = kind == Kind::Mug ? cornflower : mint, .coarseness = 1.5f};
    const std::size_t loose = loose_things_of(kind).size();
    if (kind == Kind::Oranges) return {.loose = std::vector(loose, node)};
    if (kind == Kind::Ice) return {{node}, std::vector(loose, Node{.mesh = mesh_from(build_ice_cube)})};
    return {{node}};
}

}  // namespace
}  // namespace kitchen

const VenueArt& kitchen_art() {
    static constexpr VenueArt art{
        kitchen_plan,
        kitchen::kitchen_scene,
        kitchen::prop_model,
        {.track = 0xf46c44, .shortcut = 0xa45cf0, .rail = 0xfff4dc, .marking = 0xffffff, .darkness = 0.4f}};
    return art;
}

}  // namespace yard::rc
