// wire.h: a writer and a reader with the same methods, so that one function describes a format in both directions.
#pragma once

#include <cmath>
#include <cstdlib>
#include <utility>

#include "engine/core/bytes.h"
#include "games/cursors/common/plane.h"

namespace yard::cursors {

/// Places are sent in quarter px, which fits the world, or anywhere on a body, in 16 bits.
inline constexpr float steps_per_px = 4;
inline constexpr float steps_per_radian = 65536 / (2 * pi);
/// A place no further than this from its origin, along either axis, fits in 12 bits for each.
inline constexpr float near_px = 511;
inline constexpr int near_steps = 2048;

class WireWriter {
public:
    void number(std::uint32_t& value, std::uint32_t /*max*/ = UINT32_MAX) { bytes_.varint(value); }
    void signed_number(std::int32_t& value) { bytes_.signed_varint(value); }
    void text(std::string& value) { bytes_.text(value); }
    void exact(float& value) { bytes_.f32(value); }
    void amount(float& value, float /*max*/) { exact(value); }

    /// Keeps 16 bits of the nearest whole number of steps.
    void unsigned_steps(float& value, float steps_per_unit) { bytes_.u16(std::lround(value * steps_per_unit)); }
    void signed_steps(float& value, float steps_per_unit) { unsigned_steps(value, steps_per_unit); }
    void near_place(Vec2& point) {
        const auto steps = [](float px) {
            return static_cast<std::uint32_t>(std::lround(px * steps_per_px) + near_steps);
        };
        const auto bytes = std::bit_cast<std::array<char, 4>>(steps(point.x) + 2 * near_steps * steps(point.y));
        bytes_.raw({bytes.data(), 3});
    }

    [[nodiscard]] std::string bytes() const { return bytes_.bytes(); }

private:
    ByteWriter bytes_;
};

class WireReader {
public:
    explicit WireReader(std::string_view bytes) : bytes_(bytes) {}

    void number(std::uint32_t& value, std::uint32_t max = UINT32_MAX) { value = bytes_.varint(max); }
    void signed_number(std::int32_t& value) { value = bytes_.signed_varint(); }
    void text(std::string& value) { value = bytes_.text(); }
    void exact(float& value) { value = bytes_.f32(); }
    void amount(float& value, float max) {
        exact(value);
        is_in_range_ = is_in_range_ && value >= 0 && value <= max;
    }

    void unsigned_steps(float& value, float steps_per_unit) { value = bytes_.u16() / steps_per_unit; }
    void signed_steps(float& value, float steps_per_unit) {
        value = static_cast<std::int16_t>(bytes_.u16()) / steps_per_unit;
    }
    void near_place(Vec2& point) {
        std::array<char, 4> bytes{};
        bytes_.raw(3).copy(bytes.data(), 3);
        const std::div_t steps = std::div(std::bit_cast<std::int32_t>(bytes), 2 * near_steps);
        point = Vec2(steps.rem - near_steps, steps.quot - near_steps) / steps_per_px;
    }

    /// Whether the bytes held just what was read.
    [[nodiscard]] bool is_finished() const { return is_in_range_ && bytes_.ok() && bytes_.remaining() == 0; }

private:
    ByteReader bytes_;
    bool is_in_range_ = true;
};

// Each of these leaves its value as it was when writing, and fills it in when reading.

void exact_point(auto& wire, Vec2& point) {
    wire.exact(point.x);
    wire.exact(point.y);
}

void exact_placement(auto& wire, Placement& placement) {
    Vec2 position = placement.position();
    float angle = placement.angle();
    exact_point(wire, position);
    wire.exact(angle);
    placement = {position, std::isfinite(angle) ? angle : 0};
}

/// Several in one number, the first in its lowest bit.
void flags(auto& wire, auto&... values) {
    std::uint32_t bits = 0;
    unsigned at = 0;
    ((bits |= (values ? 1U : 0U) << at++), ...);
    wire.number(bits, (1U << sizeof...(values)) - 1);
    at = 0;
    ((values = ((bits >> at++) & 1U) != 0), ...);
}

template <class Enum>
void enumerator(auto& wire, Enum& value, Enum last) {
    std::uint32_t number = std::to_underlying(value);
    wire.number(number, std::to_underlying(last));
    value = static_cast<Enum>(number);
}

/// Sent as one more than its value, so that none is 0.
void optional_number(auto& wire, std::optional<std::uint32_t>& value, std::uint32_t max) {
    std::uint32_t number = value ? *value + 1 : 0;
    wire.number(number, max + 1);
    value = number == 0 ? std::nullopt : std::optional(number - 1);
}

template <class Entry>
void list(auto& wire, std::vector<Entry>& entries, std::uint32_t max_size, const auto& describe) {
    auto size = static_cast<std::uint32_t>(entries.size());
    wire.number(size, max_size);
    entries.resize(size);
    for (Entry& entry : entries) describe(entry);
}

}  // namespace yard::cursors
