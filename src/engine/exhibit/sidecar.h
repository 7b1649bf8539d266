// sidecar.h: the file that says how a model comes apart. Lengths are in the model's own units.
#pragma once

#include <optional>

#include "engine/core/maths.h"
#include "engine/exhibit/problems.h"

namespace yard::exhibit {

inline constexpr std::size_t max_parts = 500;
inline constexpr std::size_t max_groups = 32;

struct Group {
    std::string id;
    std::string label;
    int stage = 0;
    Vec3 explode{0};
    bool is_xrayed = false;
};

/// Written for the model when it is fully exploded.
struct Viewpoint {
    Vec3 position;
    Vec3 target;
};

struct Part {
    std::string name;  ///< Of its node.
    std::string label;
    std::string copy;
    std::optional<std::size_t> group;
    int stage = 0;  ///< Its own, or else its group's.
    std::optional<Vec3> explode;
    std::optional<float> order;
    bool is_pickable = true;
    std::optional<Viewpoint> view;
};

struct Sidecar {
    std::string model;
    std::optional<Vec3> centre;
    std::optional<float> radius;
    std::optional<int> axis;
    float azimuth = 0.6f;
    float polar = 1.1f;
    float frame = 1;
    float metres_per_unit = 1;
    std::vector<Group> groups;
    std::vector<Part> parts;

    /// The name after "procedural:", unless the model is a file.
    [[nodiscard]] std::optional<std::string_view> procedural_name() const;
    [[nodiscard]] std::optional<std::size_t> find_part(std::string_view name) const;
    [[nodiscard]] std::vector<std::string> part_names() const;
};

[[nodiscard]] Checked<Sidecar> read_sidecar(std::string_view text);

}  // namespace yard::exhibit
