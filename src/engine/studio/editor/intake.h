// intake.h: the project that a newly given model starts.
#pragma once

#include "engine/gltf/loaded_model.h"
#include "engine/studio/editor/project.h"

namespace yard::studio {

/// `loaded` is what `glb` holds. With `texts`, as import_files() gives them, it is that exhibit, and otherwise a first
/// draft.
[[nodiscard]] Result<Project> start_project(std::string_view glb, const gltf::LoadedModel& loaded,
                                            std::string_view model_name, const std::optional<ExhibitTexts>& texts);

/// The earlier project's work on the later one's model, if that is the same model again: it has the same bytes, or the
/// same name and nodes, as when a missing picture has been supplied.
[[nodiscard]] std::optional<Project> carried_over(const Project& earlier, const Project& later);

}  // namespace yard::studio
