#include "engine/core/portable.h"

#include <algorithm>
#include <cmath>
#include <numbers>

// Each function shrinks its argument by an identity, then sums a power series in double precision.
namespace yard::portable {
namespace {

using std::numbers::ln2;
using std::numbers::pi;

/// The sine and cosine of `quarters` right angles plus `rest`, which is within an eighth of a turn.
SinCos sin_cos(double quarters, double rest) {
    const double square = rest * rest;
    double sine = 1;
    double cosine = 1;
    // Most things on a map stand square, and then the series has nothing to add.
    for (int n = rest == 0 ? 0 : 16; n > 0; n -= 2) {
        sine = 1 - sine * square * (1.0 / (n * (n + 1)));
        cosine = 1 - cosine * square * (1.0 / (n * (n - 1)));
    }
    sine *= rest;
    const double quadrant = quarters - 4 * std::floor(quarters / 4);
    if (quadrant == 1) return {cosine, -sine};
    if (quadrant == 2) return {-sine, -cosine};
    if (quadrant == 3) return {-cosine, sine};
    return {sine, cosine};
}

SinCos sin_cos(double angle) {
    const double quarters = std::floor(angle / (pi / 2) + 0.5);
    return sin_cos(quarters, angle - quarters * (pi / 2));
}

/// x + s x^3 / 3 + x^5 / 5 + s x^7 / 7...: the arctangent for s = -1 and the hyperbolic one for s = 1.
double odd_series(double x, double sign) {
    double sum = 0;
    for (int n = 25; n > 0; n -= 2) sum = 1.0 / n + sign * x * x * sum;
    return x * sum;
}

double angle_of(double y, double x) {
    const double longer = std::max(std::abs(x), std::abs(y));
    const double slope = longer == 0 ? 0 : std::min(std::abs(x), std::abs(y)) / longer;
    double angle = 2 * odd_series(slope / (1 + std::sqrt(1 + slope * slope)), -1);
    if (std::abs(y) > std::abs(x)) angle = pi / 2 - angle;
    if (x < 0) angle = pi - angle;
    return std::copysign(angle, y);
}

double other_leg(double leg) { return std::sqrt(std::max(0.0, 1 - leg * leg)); }

double exponential(double power) {
    power = std::clamp(power, -200.0, 200.0);  // Already far outside a float's range.
    const double doublings = std::floor(power / ln2 + 0.5);
    const double rest = power - doublings * ln2;
    double sum = 1;
    for (int n = 12; n > 0; --n) sum = 1 + sum * rest * (1.0 / n);
    return std::ldexp(sum, static_cast<int>(doublings));
}

double logarithm(double value) {
    int doublings = 0;
    const double rest = std::frexp(value, &doublings);
    return doublings * ln2 + 2 * odd_series((rest - 1) / (rest + 1), 1);
}

}  // namespace

SinCos sin_cos_degrees(double degrees) {
    const double quarters = std::floor(degrees / 90 + 0.5);
    return sin_cos(quarters, (degrees - quarters * 90) * (pi / 180));
}

float sin(float angle) { return static_cast<float>(sin_cos(angle).sin); }
float cos(float angle) { return static_cast<float>(sin_cos(angle).cos); }

float tan(float angle) {
    const SinCos both = sin_cos(angle);
    return static_cast<float>(both.sin / both.cos);
}

float atan2(float y, float x) { return static_cast<float>(angle_of(y, x)); }
float asin(float sine) { return static_cast<float>(angle_of(sine, other_leg(sine))); }
float acos(float cosine) { return static_cast<float>(angle_of(other_leg(cosine), cosine)); }
float exp(float power) { return static_cast<float>(exponential(power)); }

float log(float value) { return static_cast<float>(logarithm(value)); }

float pow(float base, float power) {
    if (base == 1 || power == 0) return 1;
    return base == 0 ? 0 : static_cast<float>(exponential(power * logarithm(base)));
}

}  // namespace yard::portable
