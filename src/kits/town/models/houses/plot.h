// plot.h: the garden that fills a house's box wherever the house does not, so that a car never hits thin air.
#pragma once

#include "engine/geometry/modeller.h"
#include "kits/town/models/houses/plan.h"

namespace yard::models::houses {

class Plot {
public:
    /// Lays the lawn.
    Plot(Modeller& model, Vec2 size);

    /// Keeps plants off the area.
    void reserve(const Area& area) { reserved_.push_back(area); }
    /// Paves from a door to the street.
    void path_from(Vec2 door, float width);
    /// Adds the plan's feature, its boundary, and shrubs where there is room. Call it last.
    void landscape(const Plan& plan);

private:
    [[nodiscard]] bool is_clear(Vec2 point, float radius) const;
    void enclose(const Scheme& scheme, Vec2 from, Vec2 to, float heading_degrees);
    void plant(int seed);

    Modeller& model_;
    Vec2 half_;
    std::vector<Area> reserved_;
};

/// Over a table and two stools.
void parasol(Modeller& model, const Material& canvas, float x, float y, float z);

}  // namespace yard::models::houses
