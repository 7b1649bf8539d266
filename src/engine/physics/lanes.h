// lanes.h: arithmetic on four numbers at once, which rounds as it would on each alone. Private to this layer.
#pragma once

#include <array>

namespace yard::physics {

inline constexpr int width = 4;
using Lanes = float __attribute__((vector_size(width * sizeof(float))));
using Mask = int __attribute__((vector_size(width * sizeof(int))));

inline bool is_any(Mask mask) { return __builtin_reduce_or(mask) != 0; }
inline Lanes magnitude(Lanes lanes) { return __builtin_elementwise_abs(lanes); }
inline Lanes root(Lanes lanes) { return __builtin_elementwise_sqrt(lanes); }

/// Four vectors, one in each lane.
struct Vectors {
    Lanes x, y, z;

    friend Vectors operator-(const Vectors& a) { return {-a.x, -a.y, -a.z}; }
    friend Vectors operator+(const Vectors& a, const Vectors& b) { return {a.x + b.x, a.y + b.y, a.z + b.z}; }
    friend Vectors operator-(const Vectors& a, const Vectors& b) { return {a.x - b.x, a.y - b.y, a.z - b.z}; }
    friend Vectors operator*(const Vectors& a, const Vectors& b) { return {a.x * b.x, a.y * b.y, a.z * b.z}; }
    friend Vectors operator*(const Vectors& a, Lanes b) { return {a.x * b, a.y * b, a.z * b}; }
};

inline Lanes dot(const Vectors& a, const Vectors& b) { return a.x * b.x + a.y * b.y + a.z * b.z; }
inline Vectors cross(const Vectors& a, const Vectors& b) {
    return {a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x};
}
inline Vectors choose(Mask mask, const Vectors& a, const Vectors& b) {
    return {mask ? a.x : b.x, mask ? a.y : b.y, mask ? a.z : b.z};
}

inline std::array<Lanes, width> transposed(Lanes a, Lanes b, Lanes c, Lanes d) {
    const Lanes ab_low = __builtin_shufflevector(a, b, 0, 4, 1, 5);
    const Lanes cd_low = __builtin_shufflevector(c, d, 0, 4, 1, 5);
    const Lanes ab_high = __builtin_shufflevector(a, b, 2, 6, 3, 7);
    const Lanes cd_high = __builtin_shufflevector(c, d, 2, 6, 3, 7);
    return {__builtin_shufflevector(ab_low, cd_low, 0, 1, 4, 5), __builtin_shufflevector(ab_low, cd_low, 2, 3, 6, 7),
            __builtin_shufflevector(ab_high, cd_high, 0, 1, 4, 5),
            __builtin_shufflevector(ab_high, cd_high, 2, 3, 6, 7)};
}

}  // namespace yard::physics
