#include "engine/core/bytes.h"

#include <array>
#include <cinttypes>

#define XXH_INLINE_ALL
#include <xxhash.h>

#include "engine/core/text.h"

namespace yard {
namespace {

template <class Value>
void append_bits(std::string& bytes, Value value) {
    const auto bits = std::bit_cast<std::array<char, sizeof(Value)>>(value);
    bytes.append(bits.data(), bits.size());
}

template <class Value>
Value take_bits(ByteReader& reader) {
    std::array<char, sizeof(Value)> bits{};
    reader.raw(bits.size()).copy(bits.data(), bits.size());
    return std::bit_cast<Value>(bits);
}

}  // namespace

std::uint64_t hash_bytes(std::string_view bytes) { return XXH64(bytes.data(), bytes.size(), 0); }

std::string to_hex(std::uint64_t value) { return printed("%016" PRIx64, value); }

void ByteWriter::u16(std::uint16_t value) { append_bits(bytes_, value); }
void ByteWriter::u64(std::uint64_t value) { append_bits(bytes_, value); }

void ByteWriter::varint(std::uint64_t value) {
    for (; value >= 0x80; value >>= 7U) bytes_ += static_cast<char>(value | 0x80U);
    bytes_ += static_cast<char>(value);
}

void ByteWriter::signed_varint(std::int64_t value) { varint(value < 0 ? -2 * value - 1 : 2 * value); }

void ByteWriter::text(std::string_view value) {
    varint(value.size());
    raw(value);
}

void ByteWriter::f32(float value) { append_bits(bytes_, value + 0.0f); }

void ByteWriter::vec3(Vec3 value) {
    for (int axis = 0; axis < 3; ++axis) f32(value[axis]);
}

void ByteWriter::pose(const Pose& value) {
    vec3(value.position);
    for (int part = 0; part < 4; ++part) f32(value.rotation[part]);
}

std::string_view ByteReader::raw(std::size_t count) {
    ok_ = ok_ && count <= rest_.size();
    if (!ok_) return {};
    const std::string_view taken = rest_.substr(0, count);
    rest_.remove_prefix(count);
    return taken;
}

std::uint16_t ByteReader::u16() { return take_bits<std::uint16_t>(*this); }
std::uint64_t ByteReader::u64() { return take_bits<std::uint64_t>(*this); }
float ByteReader::f32() { return take_bits<float>(*this); }

std::uint32_t ByteReader::varint(std::uint32_t limit) {
    std::uint64_t value = 0;
    for (unsigned shift = 0; shift < 35; shift += 7) {
        const std::string_view next = raw(1);
        if (next.empty()) break;
        const auto byte = static_cast<std::uint8_t>(next.front());
        value |= static_cast<std::uint64_t>(byte & 0x7fU) << shift;
        if (byte < 0x80 && value <= limit) return static_cast<std::uint32_t>(value);
        if (byte < 0x80) break;
    }
    ok_ = false;
    return 0;
}

std::int32_t ByteReader::signed_varint() {
    const std::uint32_t folded = varint();
    const auto half = static_cast<std::int32_t>(folded / 2);
    return folded % 2 == 0 ? half : -half - 1;
}

}  // namespace yard
