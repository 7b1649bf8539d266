#include "engine/studio/editor/intake.h"

#include <set>

#include "engine/core/bytes.h"
#include "engine/exhibit/explode_plan.h"
#include "engine/exhibit/model_check.h"
#include "engine/exhibit/node_ids.h"
#include "engine/studio/plan/first_draft.h"

namespace yard::studio {
namespace {

/// What a person may leave unsaid in a sidecar is written out, so that each part can be edited alone.
Result<Exhibit> adopted(Exhibit exhibit, const Model& model) {
    exhibit::Sidecar& sidecar = exhibit.sidecar;
    if (const exhibit::Problems faults = model_errors(model, sidecar); !faults.empty())
        return exhibit::broken_exhibit("sidecar", faults);

    const std::vector<std::string> ids = exhibit::node_ids(model);
    const std::map<std::string, std::size_t> nodes = exhibit::nodes_by_reference(model);
    const exhibit::ExplodePlan plan(sidecar, exhibit::ExhibitModel(model, sidecar));
    for (std::size_t index = 0; index < sidecar.parts.size(); ++index) {
        exhibit::Part& part = sidecar.parts[index];
        part.copy = part.name;
        for (std::string& reference : part.nodes) reference = ids[nodes.find(reference)->second];
        const Vec3 by_group = part.group ? sidecar.groups[*part.group].explode : Vec3(0);
        if (!part.explode) part.explode = plan.offset_of(index, 1) - y_axis * plan.lift(1) - by_group;
    }
    return exhibit;
}

std::set<std::string_view> nodes_listed_in(const Project& project) {
    std::set<std::string_view> ids;
    for (const exhibit::Part& part : project.exhibit.sidecar.parts) ids.insert(part.nodes.begin(), part.nodes.end());
    return ids;
}

}  // namespace

Result<Project> start_project(std::string_view glb, const gltf::LoadedModel& loaded, std::string_view model_name,
                              const std::optional<ExhibitTexts>& texts) {
    const auto adopt = [&](Exhibit exhibit) { return adopted(std::move(exhibit), loaded.model); };
    Result<Exhibit> exhibit = texts ? read_exhibit(*texts).and_then(adopt) : first_draft(loaded, model_name);
    if (!exhibit) return failure(exhibit.error());
    return Project{printed("%016llx-%zu", static_cast<unsigned long long>(hash_bytes(glb)), glb.size()),
                   std::string(model_name), std::move(*exhibit)};
}

std::optional<Project> carried_over(const Project& earlier, const Project& later) {
    const bool is_same_model =
        earlier.model_hash == later.model_hash ||
        (earlier.model_name == later.model_name && nodes_listed_in(earlier) == nodes_listed_in(later));
    if (!is_same_model) return std::nullopt;
    return Project{later.model_hash, earlier.model_name, earlier.exhibit};
}

}  // namespace yard::studio
