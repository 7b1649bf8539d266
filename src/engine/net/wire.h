// wire.h: a writer and a reader with the same methods, so that one function describes a format in both directions.
#pragma once

#include <array>
#include <cmath>
#include <optional>
#include <span>
#include <utility>
#include <variant>
#include <vector>

#include "engine/core/bytes.h"

namespace yard::net {

/// For an angle in 16 bits.
inline constexpr float steps_per_radian = 65536 / (2 * pi);
inline constexpr std::uint32_t max_colour = 0xffffff;

class WireWriter {
public:
    void number(std::uint32_t& value, std::uint32_t /*max*/ = UINT32_MAX) { bytes_.varint(value); }
    void signed_number(std::int32_t& value) { bytes_.signed_varint(value); }
    void wide_number(std::uint64_t& value) { bytes_.u64(value); }
    void text(std::string& value, std::uint32_t /*max_bytes*/ = UINT32_MAX) { bytes_.text(value); }
    void raw(std::span<char> bytes) { bytes_.raw({bytes.data(), bytes.size()}); }
    void exact(float& value) { bytes_.f32(value); }
    void exact(float& value, float /*min*/, float /*max*/) { exact(value); }

    /// Keeps 16 bits of the nearest whole number of steps.
    void unsigned_steps(float& value, float steps_per_unit) { bytes_.u16(std::lround(value * steps_per_unit)); }
    void signed_steps(float& value, float steps_per_unit) { unsigned_steps(value, steps_per_unit); }

    [[nodiscard]] std::string bytes() const { return bytes_.bytes(); }

private:
    ByteWriter bytes_;
};

class WireReader {
public:
    explicit WireReader(std::string_view bytes) : bytes_(bytes) {}

    void number(std::uint32_t& value, std::uint32_t max = UINT32_MAX) { value = bytes_.varint(max); }
    void signed_number(std::int32_t& value) { value = bytes_.signed_varint(); }
    void wide_number(std::uint64_t& value) { value = bytes_.u64(); }
    void text(std::string& value, std::uint32_t max_bytes = UINT32_MAX) {
        value = bytes_.raw(bytes_.varint(max_bytes));
    }
    void raw(std::span<char> bytes) { bytes_.raw(bytes.size()).copy(bytes.data(), bytes.size()); }
    void exact(float& value) { value = bytes_.f32(); }
    void exact(float& value, float min, float max) {
        exact(value);
        is_in_range_ = is_in_range_ && value >= min && value <= max;
    }

    void unsigned_steps(float& value, float steps_per_unit) { value = bytes_.u16() / steps_per_unit; }
    void signed_steps(float& value, float steps_per_unit) {
        value = static_cast<std::int16_t>(bytes_.u16()) / steps_per_unit;
    }

    /// Whether the bytes held just what was read.
    [[nodiscard]] bool is_finished() const { return is_in_range_ && bytes_.ok() && bytes_.remaining() == 0; }

private:
    ByteReader bytes_;
    bool is_in_range_ = true;
};

// Each of these leaves its value as it was when writing, and fills it in when reading.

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

/// A bit for each slot that is filled, and then those.
template <class Entry, std::size_t Size>
void slots(auto& wire, std::array<std::optional<Entry>, Size>& entries, const auto& describe) {
    std::uint32_t filled = 0;
    for (std::size_t slot = 0; slot < Size; ++slot) filled |= (entries[slot] ? 1U : 0U) << slot;
    wire.number(filled, (1U << Size) - 1);
    for (std::optional<Entry>& entry : entries) {
        if ((filled & 1U) != 0) describe(entry ? *entry : entry.emplace());
        filled >>= 1U;
    }
}

/// A message starts with its place in its variant. `describe` takes the wire and any of the variant's types.
template <class... Kinds>
std::string encode_message(std::variant<Kinds...>& message, const auto& describe) {
    WireWriter wire;
    std::uint32_t index = message.index();
    wire.number(index);
    std::visit([&](auto& content) { describe(wire, content); }, message);
    return wire.bytes();
}

/// Nothing unless the bytes are exactly one message.
template <class Message>
std::optional<Message> decode_message(std::string_view bytes, const auto& describe) {
    Message message;
    WireReader wire(bytes);
    [&]<class... Kinds>(std::variant<Kinds...>& any) {
        std::uint32_t index = 0;
        wire.number(index, sizeof...(Kinds) - 1);
        ((index-- == 0 ? describe(wire, any.template emplace<Kinds>()) : void()), ...);
    }(message);
    if (!wire.is_finished()) return std::nullopt;
    return message;
}

}  // namespace yard::net
