#include "engine/assembly/assembly.h"

#include <utility>

namespace yard::assembly {

std::vector<SocketId> Blueprint::sockets_of(std::string_view type) const {
    std::vector<SocketId> found;
    for (SocketId socket = 0; socket < sockets.size(); ++socket) {
        if (sockets[socket].type == type) found.push_back(socket);
    }
    return found;
}

Assembly::Assembly(Blueprint blueprint) : blueprint_(std::move(blueprint)), places_(blueprint_.part_types.size()) {}

void Assembly::pick_up(PartId part) {
    if (state_of(part) != State::Loose) return;
    if (const auto other = carried()) loosen(*other);
    places_[part].state = State::Carried;
}

Fit Assembly::install(PartId part, SocketId socket) {
    const Fit fit = fit_of(part, socket);
    if (fit == Fit::Fits) places_[part] = {State::Installed, socket};
    return fit;
}

std::optional<SocketId> Assembly::socket_of(PartId part) const {
    return state_of(part) == State::Installed ? std::optional(places_[part].socket) : std::nullopt;
}

std::optional<PartId> Assembly::part_in(SocketId socket) const {
    for (PartId part = 0; part < part_count(); ++part) {
        if (socket_of(part) == socket) return part;
    }
    return std::nullopt;
}

std::optional<PartId> Assembly::carried() const {
    const auto found = std::ranges::find(places_, State::Carried, &Place::state);
    return found == places_.end() ? std::nullopt : std::optional<PartId>(found - places_.begin());
}

Fit Assembly::fit_of(PartId part, SocketId socket) const {
    if (blueprint_.part_types[part] != blueprint_.sockets[socket].type) return Fit::WrongType;
    if (part_in(socket)) return Fit::Taken;
    for (RowId row = 0; row < blueprint_.rows.size(); ++row) {
        if (std::ranges::count(blueprint_.rows[row].sockets, socket) > 0 && awaited_by(row)) return Fit::TooSoon;
    }
    return Fit::Fits;
}

std::vector<SocketId> Assembly::open_sockets(PartId part) const {
    std::vector<SocketId> sockets = blueprint_.sockets_of(blueprint_.part_types[part]);
    std::erase_if(sockets, [&](SocketId socket) { return fit_of(part, socket) != Fit::Fits; });
    return sockets;
}

std::optional<SocketId> Assembly::nearest_open_socket(PartId part, const Ray& ray) const {
    const std::vector<SocketId> sockets = open_sockets(part);
    if (sockets.empty()) return std::nullopt;
    return std::ranges::min(sockets, {},
                            [&](SocketId socket) { return gap_between(ray, blueprint_.sockets[socket].position); });
}

std::size_t Assembly::filled(RowId row) const {
    return std::ranges::count_if(blueprint_.rows[row].sockets,
                                 [this](SocketId socket) { return part_in(socket).has_value(); });
}

std::optional<RowId> Assembly::awaited_by(RowId row) const {
    for (const RowId earlier : blueprint_.rows[row].after) {
        if (!is_met(earlier)) return awaited_by(earlier).value_or(earlier);
    }
    return std::nullopt;
}

bool Assembly::is_gate_open() const {
    for (RowId row = 0; row < blueprint_.rows.size(); ++row) {
        if (!is_met(row)) return false;
    }
    return true;
}

}  // namespace yard::assembly
