#include "engine/studio/files/upgrade.h"

#include "engine/exhibit/explode_plan.h"
#include "engine/exhibit/model_check.h"

namespace yard::studio {
namespace {

bool move_alike(const exhibit::Sidecar& before, const exhibit::Sidecar& after, const Model& model) {
    const exhibit::ExhibitModel split(model, before);
    const exhibit::ExplodePlan old_plan(before, split);
    const exhibit::ExplodePlan new_plan(after, exhibit::ExhibitModel(model, after));
    const float tolerance = 1e-4f * glm::length(split.bounds().size());
    constexpr int steps = 100;
    for (int step = 0; step <= steps; ++step) {
        const float amount = static_cast<float>(step) / steps;
        for (std::size_t part = 0; part < before.parts.size(); ++part) {
            if (glm::distance(old_plan.offset_of(part, amount), new_plan.offset_of(part, amount)) > tolerance)
                return false;
        }
    }
    return true;
}

}  // namespace

Result<exhibit::Sidecar> upgraded(const exhibit::Sidecar& first, const Model& model) {
    if (const exhibit::Problems errors = model_errors(model, first); !errors.empty())
        return exhibit::broken_exhibit("sidecar", errors);
    exhibit::Sidecar latest = first;
    latest.schema = exhibit::latest_schema;
    if (model_errors(model, latest).empty() && move_alike(first, latest, model)) return latest;
    return failure(
        "This sidecar is of schema 1, and its plan would change in schema 2, where a part does not move with the one "
        "that holds it, nothing sinks under the floor, and a still stage takes no time. It can still be shown as it "
        "is. To edit it anyway, set its \"schema\" to 2, or open the model alone.");
}

}  // namespace yard::studio
