// bytes.h: little-endian binary encoding, for file formats and for hashing state.
#pragma once

#include <bit>
#include <cstdint>
#include <string>
#include <string_view>

#include "engine/core/maths.h"

namespace yard {

static_assert(std::endian::native == std::endian::little);

/// XXH64. Not cryptographic: a collision can be forged.
[[nodiscard]] std::uint64_t hash_bytes(std::string_view bytes);

/// Sixteen lower-case digits.
[[nodiscard]] std::string to_hex(std::uint64_t value);

class ByteWriter {
public:
    void raw(std::string_view bytes) { bytes_ += bytes; }
    void u16(std::uint16_t value);
    void u64(std::uint64_t value);
    /// Seven bits a byte, so small numbers are short.
    void varint(std::uint64_t value);
    void signed_varint(std::int64_t value);
    void text(std::string_view value);
    /// The exact bits, except that -0 is written as 0.
    void f32(float value);
    void vec3(Vec3 value);
    void pose(const Pose& value);

    [[nodiscard]] const std::string& bytes() const { return bytes_; }
    [[nodiscard]] std::uint64_t hash() const { return hash_bytes(bytes_); }

private:
    std::string bytes_;
};

/// Reading past the end or over a limit gives zeros and clears ok(), so a decoder checks once, at the end.
class ByteReader {
public:
    explicit ByteReader(std::string_view bytes) : rest_(bytes) {}

    std::string_view raw(std::size_t count);
    std::uint16_t u16();
    std::uint64_t u64();
    float f32();
    std::uint32_t varint(std::uint32_t limit = UINT32_MAX);
    bool flag() { return varint(1) == 1; }
    std::int32_t signed_varint();
    std::string_view text() { return raw(varint()); }

    [[nodiscard]] bool ok() const { return ok_; }
    [[nodiscard]] std::size_t remaining() const { return rest_.size(); }

private:
    std::string_view rest_;
    bool ok_ = true;
};

}  // namespace yard
