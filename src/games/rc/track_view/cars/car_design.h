// car_design.h: a car's model as tables, which take a fraction of the bytes that calls to a Modeller would.
// Lengths are in millimetres. The origin is on the ground under the car's middle, its nose is toward +Z, and its hubs
// are at x = ±95 and z = ±170. Whatever is off the middle is given once, on the left, and mirrored.
#pragma once

#include <span>

#include "games/rc/view/toys/toys.h"

namespace yard::rc::design {

inline constexpr float millimetre_m = 0.001f;

enum class Finish : std::uint8_t {
    Paint,  ///< In the racer's colour.
    White,
    Black,
    Nylon,
    Alloy,
    Chrome,
    Glass,
    Gold,
    Red,
    Orange,
    // These glow.
    Marker,  ///< In the racer's colour.
    Head,
    Tail,
    Brake,
    Reverse,
    Amber
};

struct Point {
    std::int16_t x = 0, y = 0, z = 0;

    bool operator==(const Point&) const = default;
};

/// A cross-section of bodywork. Its finishes last as far as the next one.
struct Station {
    std::int16_t z, half_width, bottom, top;
    Finish roof = Finish::Paint;
    Finish flank = Finish::Paint;
};

/// A skin over stations, from the tail to the nose.
struct Hull {
    enum class Profile : std::uint8_t {
        Body,   ///< Upright flanks, with an arch over each wheel.
        Cabin,  ///< Flanks that lean inward.
        Pod     ///< Rounded all over.
    };

    Profile profile;
    std::span<const Station> stations;
    std::int16_t x = 0;
};

struct Part {
    enum class Form : std::uint8_t {
        Box,
        Egg,
        Disc,  ///< A cylinder along Z.
        Drum,  ///< Along Y.
        Axle,  ///< Along X.
        Ring   ///< Round Z.
    };

    Form form;
    Finish finish;
    Point size;
    Point centre;
    std::int8_t pitch_degrees = 0;  ///< Positive tips its front down.
    std::uint8_t count = 1;         ///< Copies follow toward the nose, with gaps as long as they are.
};

/// A round bar, with a bend if it has a third point. One that crosses the car is given as far as the middle.
struct Bar {
    Finish finish;
    std::uint8_t diameter;
    Point first, second, third{};
};

/// On both flanks, or on the tail if it is in the middle.
struct Sign {
    const char* text;
    Finish finish;
    std::uint8_t height;
    Point centre;
};

struct Wheel {
    std::uint8_t radius, width, rim_radius;
    std::uint8_t outset;  ///< From the chassis's hub.
    Finish rim;
    std::uint8_t spokes;
    std::uint8_t lugs = 0;        ///< On each side of the tread.
    Finish wall = Finish::White;  ///< Of a line round the tyre.

    bool operator==(const Wheel&) const = default;
};

/// Twin stripes over the paint, between these distances from the middle.
struct Stripes {
    Finish finish;
    std::uint8_t inner, outer;
};

struct Car {
    std::span<const Hull> hulls;
    std::span<const Part> parts;
    std::span<const Bar> bars;
    std::span<const Sign> signs;
    Stripes stripes;
    std::array<Wheel, 2> wheels;  ///< Front and rear.
    Point aerial_foot;
    /// The share of the chassis's long travel that is hidden, by moving the body with the wheels.
    float stiffness;
};

extern const Car truck, kart, rally, coupe, formula;

/// It has no aerial of its own.
[[nodiscard]] CarModel model_of(const Car& car, MeshHandle aerial);

}  // namespace yard::rc::design
