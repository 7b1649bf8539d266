// topics.h: what the values in a map's link are. Any change here breaks the links that have been sent.
#pragma once

#include "engine/link/numbers.h"

namespace yard::maps::link {

using yard::link::code_number;
using yard::link::Coder;
using yard::link::CommonTopic;
using yard::link::Context;
using yard::link::distance_between;
using yard::link::Number;
using yard::link::number_of;
using yard::link::value_of;

/// The gaps are the common topics.
enum class Topic : std::uint8_t {
    Setting,
    ItemCount = 2,
    IsNewKind,
    IsThisKind,
    IsNamedAfterAsset,
    IsNextSerial,
    Serial,
    IsThisGuess,
    IsRecent,
    RecentIndex,
    IsFromOtherBase = 12,
    Capitals = 15,
    OrderStep,
    Duration,
    Travel,
    Surge,
    Turn,
    Slip,
    IsSameLook,
};

}  // namespace yard::maps::link
