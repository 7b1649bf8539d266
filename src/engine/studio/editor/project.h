// project.h: what a draft of the studio holds, and the text that it is stored as. The model is stored apart.
#pragma once

#include "engine/studio/exhibit.h"

namespace yard::studio {

struct Project {
    std::string model_hash;  ///< Of its GLB. It never changes within a draft, so undo needs no other model.
    std::string model_name;  ///< Of the file that the author gave, without its ending.
    Exhibit exhibit;

    /// It has no model yet, and so no parts either.
    [[nodiscard]] bool is_blank() const { return model_hash.empty(); }
    bool operator==(const Project&) const = default;
};

/// Reading gives back the same.
[[nodiscard]] std::string write_project(const Project& project);
[[nodiscard]] Result<Project> read_project(std::string_view text);

}  // namespace yard::studio
