// assembly.h: where each part of a blueprint is, and what its checklist says. Every part is in exactly one state,
// because each has one place and all else is worked out from those.
#pragma once

#include <cstdint>
#include <optional>

#include "engine/assembly/blueprint.h"
#include "engine/geometry/ray.h"

namespace yard::assembly {

enum class State : std::uint8_t { Loose, Carried, Installed };

enum class Fit : std::uint8_t { Fits, WrongType, Taken, TooSoon };

class Assembly {
public:
    /// Every part starts loose.
    explicit Assembly(Blueprint blueprint);

    /// Only a loose part can be carried. Whatever was carried before is loose again.
    void pick_up(PartId part);
    /// From any state. Unless it fits, nothing changes.
    Fit install(PartId part, SocketId socket);
    void loosen(PartId part) { places_[part] = {}; }
    /// Changes the rules, and leaves every part where it is.
    void set_rows(std::vector<Row> rows) { blueprint_.rows = std::move(rows); }

    [[nodiscard]] const Blueprint& blueprint() const { return blueprint_; }
    [[nodiscard]] std::size_t part_count() const { return places_.size(); }
    [[nodiscard]] State state_of(PartId part) const { return places_[part].state; }
    [[nodiscard]] std::optional<SocketId> socket_of(PartId part) const;
    [[nodiscard]] std::optional<PartId> part_in(SocketId socket) const;
    [[nodiscard]] std::optional<PartId> carried() const;

    [[nodiscard]] Fit fit_of(PartId part, SocketId socket) const;
    /// Those that the part would fit now.
    [[nodiscard]] std::vector<SocketId> open_sockets(PartId part) const;
    /// The one of them that the ray, in the blueprint's frame, passes closest.
    [[nodiscard]] std::optional<SocketId> nearest_open_socket(PartId part, const Ray& ray) const;

    [[nodiscard]] std::size_t filled(RowId row) const;
    [[nodiscard]] bool is_met(RowId row) const { return filled(row) >= blueprint_.rows[row].needs; }
    /// Of all that this row waits for, however indirectly, the first that can itself be done now.
    [[nodiscard]] std::optional<RowId> awaited_by(RowId row) const;
    /// Whether every row is met.
    [[nodiscard]] bool is_gate_open() const;

private:
    struct Place {
        State state = State::Loose;
        SocketId socket = 0;
    };

    Blueprint blueprint_;
    std::vector<Place> places_;
};

}  // namespace yard::assembly
