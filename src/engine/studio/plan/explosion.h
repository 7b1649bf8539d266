// explosion.h: works out how a model comes apart.
//
// Parts are taken off in rounds, each along an axis on which the rest leave it free, so outer ones go first. They are
// then placed from the inside out: each slides just clear of everything that moves after it.
#pragma once

#include "engine/exhibit/sidecar.h"
#include "engine/geometry/model.h"

namespace yard::studio {

/// Sets the vector, stage and order of every part that is not hidden. When they are fully apart, no two of their
/// boxes overlap. model_errors() must find nothing for the two, and the sidecar must be of the latest schema.
void plan_explosion(const Model& model, exhibit::Sidecar& sidecar);

}  // namespace yard::studio
