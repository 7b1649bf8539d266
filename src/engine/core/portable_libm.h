// portable_libm.h: included ahead of every file that sees Bullet or Box2D, so that their trigonometry is ours.
#pragma once

// The real declarations must come before the macros that replace their uses.
#include <cmath>

#include <math.h>  // NOLINT(modernize-deprecated-headers): the one that they include.

#include "engine/core/portable.h"

#define sinf ::yard::portable::sin
#define cosf ::yard::portable::cos
#define tanf ::yard::portable::tan
#define asinf ::yard::portable::asin
#define acosf ::yard::portable::acos
#define atan2f ::yard::portable::atan2
#define atanf(slope) ::yard::portable::atan2(slope, 1)
#define expf ::yard::portable::exp
#define powf ::yard::portable::pow
