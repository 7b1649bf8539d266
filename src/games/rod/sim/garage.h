// garage.h: the rod and its parts: what a click or the checklist does to them, and where the loose ones lie.
#pragma once

#include <optional>
#include <vector>

#include "engine/assembly/assembly.h"
#include "games/rod/sim/car.h"
#include "kits/hotrod/parts/build.h"

namespace yard::rod {

using assembly::PartId;
using assembly::SocketId;

/// A ray in the world, and what the view found along it. The carried part is never found.
struct Pointer {
    Ray ray;
    std::optional<PartId> part;  ///< Set if the nearest hit is a part.
    bool is_on_ghost = false;
    bool is_on_ground = false;
};

class Garage {
public:
    /// A new player's garage.
    Garage();
    /// Unfitted parts lie on the ground. The build must be one that `build_from` could give.
    explicit Garage(const hotrod::Build& build);

    /// Picks up, pops off, installs, drops, or swaps when no socket is free. Returns whether anything changed.
    bool click(const Pointer& pointer);
    /// The carried part goes back to where it lay.
    void put_back();
    /// Fits one more of this kind, in place of another kind if need be. `eye` decides where a middle part lands.
    void fit(hotrod::KindId kind, Vec3 eye);
    void pull_off(hotrod::KindId kind, Vec3 eye);
    void paint(const hotrod::Finish& finish) { finish_ = finish; }

    /// The car cannot drive until its checklist is met. Returns the speed of any collision.
    float step(Input input);
    /// Places the car at rest, and pushes loose parts out of its way.
    void park(Vec2 place, float heading);

    [[nodiscard]] const assembly::Assembly& assembly() const { return assembly_; }
    [[nodiscard]] const Car& car() const { return car_; }
    [[nodiscard]] const hotrod::Finish& finish() const { return finish_; }
    /// Where it lies, or last lay.
    [[nodiscard]] const hotrod::Spot& spot_of(PartId part) const { return spots_[part]; }
    [[nodiscard]] hotrod::Build build() const;
    [[nodiscard]] std::optional<SocketId> ghost_socket(const Ray& ray) const;
    /// A part of this kind that is on the car; `spare` gives one that is not.
    [[nodiscard]] std::optional<PartId> fitted(hotrod::KindId kind) const;
    [[nodiscard]] std::optional<PartId> spare(hotrod::KindId kind) const;

    /// A carried part is saved where it last lay.
    [[nodiscard]] std::string save() const;
    [[nodiscard]] static Result<Garage> load(std::string_view bytes);

private:
    bool place_carried(PartId part, const Pointer& pointer);
    void detach(PartId part, Vec3 eye);
    [[nodiscard]] Vec2 landing_for(PartId part, Vec3 socket, Vec3 eye) const;
    [[nodiscard]] bool has_room_for(PartId part, Vec2 place) const;
    void shove_parts_aside();

    assembly::Assembly assembly_{hotrod::blueprint()};
    std::vector<hotrod::Spot> spots_;
    hotrod::Finish finish_;
    Car car_;
};

}  // namespace yard::rod
