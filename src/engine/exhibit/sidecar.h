// sidecar.h: the file that says how a model comes apart. Lengths are in the model's own units.
#pragma once

#include <array>
#include <optional>

#include "engine/core/maths.h"
#include "engine/exhibit/problems.h"

namespace yard::exhibit {

inline constexpr int latest_schema = 2;
inline constexpr std::size_t max_parts = 500;
inline constexpr std::size_t max_groups = 32;

/// Which of the model's axes is its top. The model is turned upright before anything in a sidecar applies to it.
inline constexpr auto up_names = std::to_array<std::string_view>({"y", "z", "x", "-y", "-z", "-x"});

struct Group {
    std::string id;
    std::string label;
    int stage = 0;
    Vec3 explode{0};
    bool is_xrayed = false;

    bool operator==(const Group&) const = default;
};

/// Written for the model when it is fully exploded.
struct Viewpoint {
    Vec3 position;
    Vec3 target;

    bool operator==(const Viewpoint&) const = default;
};

struct Part {
    std::string name;  ///< In addresses.
    std::string label;
    std::string copy;
    std::optional<std::size_t> group;
    int stage = 0;  ///< Its own, or else its group's.
    std::optional<Vec3> explode;
    std::optional<float> order;
    bool is_pickable = true;
    std::optional<Viewpoint> view;
    std::vector<std::string> nodes;  ///< Their ids, as node_ids.h gives them.
    bool is_hidden = false;          ///< Neither drawn nor listed.

    [[nodiscard]] bool can_be_picked() const { return is_pickable && !is_hidden; }
    bool operator==(const Part&) const = default;
};

struct Sidecar {
    int schema = latest_schema;
    std::string model;
    std::optional<Vec3> centre;
    std::optional<float> radius;
    std::optional<int> axis;
    std::size_t up = 0;  ///< Of `up_names`.
    float azimuth = 0.6f;
    float polar = 1.1f;
    float frame = 1;
    float metres_per_unit = 1;
    std::vector<Group> groups;
    std::vector<Part> parts;

    bool operator==(const Sidecar&) const = default;

    /// In the first schema a part is one node, moves with the part that it is nested in, and may sink into the floor.
    [[nodiscard]] bool is_first_schema() const { return schema == 1; }
    /// The name after "procedural:", unless the model is a file.
    [[nodiscard]] std::optional<std::string_view> procedural_name() const;
    [[nodiscard]] std::optional<std::size_t> find_part(std::string_view name) const;
};

/// Whether it may be the name of a part or the id of a group.
[[nodiscard]] bool is_key(std::string_view text);

/// A field that this learns to read must be listed in typos.cpp too.
[[nodiscard]] Checked<Sidecar> read_sidecar(std::string_view text);

}  // namespace yard::exhibit
