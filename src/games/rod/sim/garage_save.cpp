#include <cmath>

#include "engine/core/bytes.h"
#include "engine/core/checksum.h"
#include "games/rod/sim/garage.h"
#include "games/rod/sim/layout.h"

namespace yard::rod {
namespace {

constexpr std::uint32_t format_version = 1;

void write_placement(ByteWriter& file, Vec2 place, float angle) {
    for (const float value : {place.x, place.y, angle}) file.f32(value);
}

/// Empty if it is outside the yard, or NaN.
std::optional<hotrod::Spot> read_placement(ByteReader& file) {
    const hotrod::Spot spot{Vec2{file.f32(), file.f32()}, file.f32()};
    const bool is_sound = glm::length(spot.place) <= ground_radius_m && std::abs(spot.yaw_degrees) <= 360;
    return is_sound ? std::optional(spot) : std::nullopt;
}

}  // namespace

std::string Garage::save() const {
    ByteWriter file;
    file.varint(format_version);
    file.varint(finish_.paint);
    file.varint(finish_.rust_percent);
    write_placement(file, car_.place, car_.heading);
    file.varint(spots_.size());
    for (PartId part = 0; part < spots_.size(); ++part) {
        file.varint(assembly_.socket_of(part).transform([](SocketId socket) { return socket + 1; }).value_or(0));
        write_placement(file, spots_[part].place, spots_[part].yaw_degrees);
    }
    return with_checksum(file.bytes());
}

Result<Garage> Garage::load(std::string_view bytes) {
    const auto from_later_release = failure("It was saved by a later release of Rod.");
    const auto damaged = failure("It is damaged.");
    const std::optional<std::string_view> content = without_checksum(bytes);
    if (!content) return damaged;

    ByteReader file(*content);
    if (file.varint() > format_version) return from_later_release;

    Garage garage;
    garage.finish_ = {file.varint(0xffffff), static_cast<int>(file.varint(100))};
    const std::optional<hotrod::Spot> car = read_placement(file);
    // Parts that were added to the game since the save lie where they start.
    const std::size_t count = file.varint();
    if (count > garage.spots_.size()) return from_later_release;
    for (PartId part = 0; part < count; ++part) garage.assembly_.loosen(part);
    for (PartId part = 0; part < count; ++part) {
        const std::uint32_t socket = file.varint(hotrod::blueprint().sockets.size());
        const std::optional<hotrod::Spot> spot = read_placement(file);
        if (!spot || (socket > 0 && garage.assembly_.install(part, socket - 1) != assembly::Fit::Fits)) return damaged;
        garage.spots_[part] = *spot;
    }
    if (!car || !file.ok() || file.remaining() > 0) return damaged;
    garage.car_ = {.place = car->place, .heading = car->yaw_degrees};
    return garage;
}

}  // namespace yard::rod
