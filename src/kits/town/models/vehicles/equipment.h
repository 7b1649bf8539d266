// equipment.h: the liveries, loads and equipment that are particular to each vehicle.
#pragma once

#include "kits/town/models/vehicles/body_shell.h"

namespace yard::models::vehicles {

void equip_sedan(Modeller& model, const BodyShell& shell);
void equip_suv(Modeller& model, const BodyShell& shell);
void equip_luxury_suv(Modeller& model, const BodyShell& shell);
void equip_taxi(Modeller& model, const BodyShell& shell);
void equip_police(Modeller& model, const BodyShell& shell);
void equip_hatchback(Modeller& model, const BodyShell& shell);
void equip_sports_sedan(Modeller& model, const BodyShell& shell);
void equip_van(Modeller& model, const BodyShell& shell);

void equip_pickup(Modeller& model, const BodyShell& shell);
void equip_flatbed(Modeller& model, const BodyShell& shell);
void equip_delivery(Modeller& model, const BodyShell& shell);
void equip_ambulance(Modeller& model, const BodyShell& shell);
void equip_fire_engine(Modeller& model, const BodyShell& shell);
void equip_garbage_truck(Modeller& model, const BodyShell& shell);

/// Stands on the cabin's roof, with a colour at each end.
void add_light_bar(Modeller& model, const BodyShell& shell, const Material& left, const Material& right);

}  // namespace yard::models::vehicles
