// commands.h: changes to the selected parts and to their groups. Each is worked out and checked, and not yet made.
#pragma once

#include "engine/gltf/loaded_model.h"
#include "engine/scene/orbit_camera.h"
#include "engine/studio/editor/document.h"

namespace yard::studio {

/// The first part takes the others' nodes, and their words where it has none. At least one must be selected.
[[nodiscard]] Edit merging(const Document& document);
/// A part for each node of each selected part. They go where it went, and the first keeps its label and words.
[[nodiscard]] Edit separating(const Document& document, const gltf::LoadedModel& loaded);
[[nodiscard]] Edit hiding(const Document& document, bool is_hidden);

// A group that loses its last part is removed, and no part goes anywhere else for changing its group.
[[nodiscard]] Edit grouping_anew(const Document& document);
/// Into a group by its index, or out of any.
[[nodiscard]] Edit grouping(const Document& document, std::optional<std::size_t> group);

/// Gives each selected part, in order, a vector. Each is rounded to suit a model of that size, since people read it.
[[nodiscard]] Edit moving(const Document& document, std::span<const Vec3> vectors, float model_size);
/// The selected parts' vectors as they are, in order.
[[nodiscard]] std::vector<Vec3> selected_vectors(const Document& document);
[[nodiscard]] Edit planning(const Document& document, const Model& model);
/// Puts the next of the model's sides on top. The old plan and views would make no sense there.
[[nodiscard]] Edit turning_over(const Document& document, const Model& model);

/// For the selected parts, or with nothing, back to the view that is worked out.
[[nodiscard]] Edit setting_view(const Document& document, const std::optional<exhibit::Viewpoint>& view);
/// Only the angle is kept, so that the model fills a screen of any shape.
[[nodiscard]] Edit setting_opening_view(const Document& document, const Orbit& orbit);
[[nodiscard]] Edit clearing_opening_view(const Document& document);
[[nodiscard]] bool has_opening_view(const exhibit::Sidecar& sidecar);

[[nodiscard]] Edit naming_as_copy(const Document& document);

}  // namespace yard::studio
