#include "games/rod/sim/garage.h"

#include "games/rod/sim/layout.h"

namespace yard::rod {
namespace {

using assembly::State;

constexpr float pop_distance_m = 2.6f;
/// A part this near the middle line lands on the player's side, where it can be seen.
constexpr float middle_m = 0.25f;

}  // namespace

Garage::Garage() {
    for (PartId part = 0; const hotrod::Part& listed : hotrod::parts()) {
        spots_.push_back(listed.start);
        if (listed.start_socket >= 0) assembly_.install(part, listed.start_socket);
        ++part;
    }
}

Garage::Garage(const hotrod::Build& build) : Garage() {
    finish_ = build.finish;
    for (PartId part = 0; part < assembly_.part_count(); ++part) {
        const std::optional<SocketId> socket = assembly_.socket_of(part);
        if (socket && build.fitted[*socket] != hotrod::parts()[part].kind) detach(part, -z_axis);
    }
    for (SocketId socket = 0; socket < build.fitted.size(); ++socket) {
        const auto part = build.fitted[socket].and_then([this](hotrod::KindId kind) { return spare(kind); });
        if (part) assembly_.install(*part, socket);
    }
}

bool Garage::click(const Pointer& pointer) {
    if (const auto carried = assembly_.carried()) return place_carried(*carried, pointer);
    if (!pointer.part) return false;
    if (assembly_.state_of(*pointer.part) == State::Loose) {
        assembly_.pick_up(*pointer.part);
    } else {
        detach(*pointer.part, pointer.ray.origin);
    }
    return true;
}

bool Garage::place_carried(PartId part, const Pointer& pointer) {
    if (const auto ghost = ghost_socket(pointer.ray)) {
        const assembly::Socket& socket = hotrod::blueprint().sockets[*ghost];
        if (pointer.is_on_ghost || gap_between(pointer.ray, car_.pose().to_world(socket.position)) <= socket.reach) {
            assembly_.install(part, *ghost);
            return true;
        }
    }
    if (const auto taken = pointer.part.and_then([this](PartId other) { return assembly_.socket_of(other); });
        taken && pointer.part && assembly_.open_sockets(part).empty() &&
        assembly_.fit_of(part, *taken) == assembly::Fit::Taken) {
        detach(*pointer.part, pointer.ray.origin);
        assembly_.install(part, *taken);
        return true;
    }
    const std::optional<float> distance = distance_to_ground(pointer.ray);
    if (!pointer.is_on_ground || !distance) return false;
    const Vec2 place = on_ground(pointer.ray.at(*distance));
    if (glm::length(place) > dropping_radius_m) return false;
    spots_[part].place = place + escape_from_fixtures(place, hotrod::kind_of(part).radius_m);
    put_back();
    return true;
}

void Garage::put_back() {
    if (const auto carried = assembly_.carried()) assembly_.loosen(*carried);
    shove_parts_aside();
}

void Garage::fit(hotrod::KindId kind, Vec3 eye) {
    const std::optional<PartId> part = spare(kind);
    if (!part) return;
    put_back();
    for (const SocketId socket : hotrod::blueprint().sockets_of(hotrod::kinds()[kind].type)) {
        const std::optional<PartId> other = assembly_.part_in(socket);
        if (other && hotrod::parts()[*other].kind != kind && assembly_.open_sockets(*part).empty()) detach(*other, eye);
    }
    if (const auto sockets = assembly_.open_sockets(*part); !sockets.empty()) assembly_.install(*part, sockets.front());
}

void Garage::pull_off(hotrod::KindId kind, Vec3 eye) {
    if (const auto part = fitted(kind)) detach(*part, eye);
}

void Garage::detach(PartId part, Vec3 eye) {
    const std::optional<SocketId> socket = assembly_.socket_of(part);
    if (!socket) return;
    spots_[part] = {landing_for(part, hotrod::blueprint().sockets[*socket].position, eye),
                    car_.heading / radians(1) + 15};
    assembly_.loosen(part);
    if (!assembly_.is_gate_open()) car_.speed_mps = 0;
}

Vec2 Garage::landing_for(PartId part, Vec3 socket, Vec3 eye) const {
    const Pose pose = car_.pose();
    const float side = (std::abs(socket.z) > middle_m ? socket.z : pose.to_local(eye).z) < 0 ? -1 : 1;
    const auto beside = [&](float shift, float out) {
        return on_ground(pose.to_world({socket.x + shift, 0, side * out * pop_distance_m}));
    };
    // Further out, and then the other side, are for a car that is hemmed in.
    for (const float out : {1.0f, 1.6f, -1.0f, 2.2f, -1.6f, -2.2f, 3.0f, -3.0f}) {
        for (int tried = 0; tried <= 28; ++tried) {
            const int strides = tried % 2 == 0 ? tried / 2 : -(tried + 1) / 2;
            if (const Vec2 place = beside(strides * 0.3f, out); has_room_for(part, place)) return place;
        }
    }
    return beside(0, 1);
}

bool Garage::has_room_for(PartId part, Vec2 place) const {
    const float radius = hotrod::kind_of(part).radius_m;
    for (PartId other = 0; other < spots_.size(); ++other) {
        const bool is_near = glm::distance(place, spots_[other].place) < radius + hotrod::kind_of(other).radius_m;
        if (is_near && assembly_.state_of(other) != State::Installed) return false;
    }
    return glm::length(place) + radius < fence_radius_m && escape_from_fixtures(place, radius) == Vec2(0);
}

float Garage::step(Input input) {
    if (!assembly_.is_gate_open()) input.pedal = 0;
    const float impact_mps = car_.step(input, build().tuning());
    if (car_.speed_mps != 0) shove_parts_aside();
    return impact_mps;
}

void Garage::park(Vec2 place, float heading) {
    car_ = {.place = place, .heading = heading};
    shove_parts_aside();
}

/// Loose parts never slow the car, so a lap's time does not depend on where they lie.
void Garage::shove_parts_aside() {
    for (PartId part = 0; part < spots_.size(); ++part) {
        if (assembly_.state_of(part) != State::Loose) continue;
        const float radius = hotrod::kind_of(part).radius_m;
        Vec2& place = spots_[part].place;
        const Vec2 push = car_.escape_from_body(place, radius);
        if (push == Vec2(0)) continue;
        // A part that is hit squarely is still sent off to one side, and not carried along.
        const Vec2 rightward(-car_.onward().y, car_.onward().x);
        place += push + rightward * glm::length(push) * (glm::dot(push, rightward) < 0 ? -0.4f : 0.4f);
        place += escape_from_fixtures(place, radius);
        place *= std::min(1.0f, dropping_radius_m / glm::length(place));
    }
}

hotrod::Build Garage::build() const {
    hotrod::Build build{.finish = finish_};
    for (PartId part = 0; part < assembly_.part_count(); ++part) {
        if (const auto socket = assembly_.socket_of(part)) build.fitted[*socket] = hotrod::parts()[part].kind;
    }
    return build;
}

std::optional<SocketId> Garage::ghost_socket(const Ray& ray) const {
    return assembly_.carried().and_then(
        [&](PartId part) { return assembly_.nearest_open_socket(part, ray.in_frame_of(car_.pose())); });
}

std::optional<PartId> Garage::fitted(hotrod::KindId kind) const {
    for (PartId part = assembly_.part_count(); part-- > 0;) {
        if (hotrod::parts()[part].kind == kind && assembly_.state_of(part) == State::Installed) return part;
    }
    return std::nullopt;
}

std::optional<PartId> Garage::spare(hotrod::KindId kind) const {
    std::optional<PartId> found;
    for (PartId part = 0; part < assembly_.part_count(); ++part) {
        const State state = assembly_.state_of(part);
        if (hotrod::parts()[part].kind != kind || state == State::Installed) continue;
        if (!found || state == State::Carried) found = part;
    }
    return found;
}

}  // namespace yard::rod
