// first_draft.h: an exhibit of any model, with nothing asked of its author.
#pragma once

#include "engine/gltf/loaded_model.h"
#include "engine/studio/exhibit.h"

namespace yard::studio {

/// Parts and groups come from the node tree, and plan_explosion() says where they go. The headline comes from the name
/// of the model's file, without its folder or ending.
[[nodiscard]] Exhibit first_draft(const gltf::LoadedModel& loaded, std::string_view file_stem);

/// What its author might not expect of a first draft, a sentence for each thing.
[[nodiscard]] std::vector<std::string> remarks_on(const exhibit::Sidecar& draft);

}  // namespace yard::studio
