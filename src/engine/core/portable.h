// portable.h: transcendental functions that give the same bits on every platform, which libm's do not.
// They use only the operations that IEEE 754 defines exactly. Simulations must call no others.
#pragma once

namespace yard::portable {

struct SinCos {
    double sin = 0;
    double cos = 1;
};

/// Exact at every multiple of 90 degrees, so that a quarter turn keeps edges on their grid lines.
[[nodiscard]] SinCos sin_cos_degrees(double degrees);

[[nodiscard]] float sin(float angle);
[[nodiscard]] float cos(float angle);
[[nodiscard]] float tan(float angle);
[[nodiscard]] float atan2(float y, float x);
[[nodiscard]] float asin(float sine);    ///< Clamps its argument to -1..1.
[[nodiscard]] float acos(float cosine);  ///< Clamps its argument to -1..1.
[[nodiscard]] float exp(float power);
[[nodiscard]] float log(float value);              ///< Natural, of a value above 0.
[[nodiscard]] float pow(float base, float power);  ///< For a base that is not negative.

}  // namespace yard::portable
