// models.h: a model for each kind of thing in the kitchen, on its own origin and fitted to its solids.
#pragma once

#include "engine/geometry/modeller.h"

namespace yard::rc::kitchen {

// food.cpp
void build_cereal(Modeller& model);
void build_tunnel(Modeller& model);
void build_pancakes(Modeller& model);
void build_milk(Modeller& model);
void build_ice(Modeller& model);
void build_flour(Modeller& model);
void build_crate(Modeller& model);
void build_fruit_bowl(Modeller& model);
/// These two are loose, so they are centred on their origins.
void build_orange(Modeller& model);
void build_ice_cube(Modeller& model);

// kitchenware.cpp
void build_mug(Modeller& model);
void build_toaster(Modeller& model);
void build_tap(Modeller& model);
void build_kettle(Modeller& model);
void build_saucepan(Modeller& model);
void build_jar(Modeller& model);
void build_bottle(Modeller& model);
void build_teapot(Modeller& model);
void build_pet_bowl(Modeller& model);

// furnishings.cpp
void build_chair(Modeller& model);
void build_rug(Modeller& model);
void build_fridge(Modeller& model);
void build_table(Modeller& model);
void build_dresser(Modeller& model);
void build_radiator(Modeller& model);
void build_bin(Modeller& model);
void build_plant(Modeller& model);
void build_boot(Modeller& model);

// cat.cpp
void build_cat(Modeller& model);

}  // namespace yard::rc::kitchen
