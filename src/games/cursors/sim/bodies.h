// bodies.h: solids that slide on a rough floor, on Box2D, which no other file sees.
#pragma once

#include <memory>

#include "games/cursors/common/geometry.h"

namespace yard::cursors {

class Bodies {
public:
    /// At rest, where the geometry has them.
    explicit Bodies(const Geometry& geometry);
    Bodies(Bodies&& other) noexcept;
    Bodies& operator=(Bodies&& other) noexcept;
    ~Bodies();

    /// For the next step. `pull` is in units of mass.
    void pull(std::size_t body, Vec2 point, Vec2 pull);
    /// One tick.
    void step();

    [[nodiscard]] Placement placement_of(std::size_t body) const;

private:
    struct Simulation;
    std::unique_ptr<Simulation> simulation_;
};

}  // namespace yard::cursors
