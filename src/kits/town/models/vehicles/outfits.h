// outfits.h: the liveries, loads and equipment that make each vehicle itself.
#pragma once

#include "kits/town/models/vehicles/shell.h"

namespace yard::models::vehicles {

void outfit_sedan(Modeller& model, const Shell& shell);
void outfit_suv(Modeller& model, const Shell& shell);
void outfit_luxury_suv(Modeller& model, const Shell& shell);
void outfit_taxi(Modeller& model, const Shell& shell);
void outfit_police(Modeller& model, const Shell& shell);
void outfit_hatchback(Modeller& model, const Shell& shell);
void outfit_sports_sedan(Modeller& model, const Shell& shell);
void outfit_van(Modeller& model, const Shell& shell);

void outfit_pickup(Modeller& model, const Shell& shell);
void outfit_flatbed(Modeller& model, const Shell& shell);
void outfit_delivery(Modeller& model, const Shell& shell);
void outfit_ambulance(Modeller& model, const Shell& shell);
void outfit_fire_engine(Modeller& model, const Shell& shell);
void outfit_garbage_truck(Modeller& model, const Shell& shell);

/// Stands on the cabin's roof, with a colour at each end.
void add_light_bar(Modeller& model, const Shell& shell, const Material& left, const Material& right);

}  // namespace yard::models::vehicles
