// looks.h: how a map and its surfaces are drawn. Nothing here affects play.
// Links hold these by number, so a new one goes at the end of its list.
#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace yard::maps {

/// The time of day, weather or season.
enum class Mood : std::uint8_t { Noon, Morning, Golden, Dusk, Night, Rain, Snow, Autumn };
inline constexpr std::array<std::string_view, 8> mood_names{"noon",  "morning", "golden", "dusk",
                                                            "night", "rain",    "snow",   "autumn"};

/// What a surface is made of, or the model that fills its box.
enum class SurfaceLook : std::uint8_t {
    Plain,
    Grass,
    Sand,
    Snow,
    Soil,
    Water,
    Ice,
    Planks,
    Paving,
    Cobbles,
    Beach,
    Kerb,
    Bricks,
    Wall,
    Stones,
    Panels,
    Hedge,
    Fence,
    Crops,
    Flowers,
    Window,
    Glass,
    Shutter,
    Awning,
    Roof,
    Truss,
    Pipe,
    Logs,
    Stripes,
    Part,  ///< Not drawn itself: it enlarges the box of the model that it stands with.
    Bale,
    Barn,
    Bench,
    Boat,
    Buoy,
    Cabin,
    Carriage,
    Clock,
    Container,
    Duck,
    Fountain,
    Gatepost,
    Heap,
    Hut,
    Lighthouse,
    Lily,
    Parasol,
    Person,
    Pile,
    Pond,
    Pool,
    Rock,
    Round,
    Sandcastle,
    Sheep,
    Silo,
    Snowman,
    Stall,
    Table,
    Telescope,
    Tent,
    Topiary,
    Washing,
};
inline constexpr std::array<std::string_view, 63> look_names{
    "plain",    "grass",   "sand",      "snow",   "soil",     "water",     "ice",    "planks",  "paving",
    "cobbles",  "beach",   "kerb",      "bricks", "wall",     "stones",    "panels", "hedge",   "fence",
    "crops",    "flowers", "window",    "glass",  "shutter",  "awning",    "roof",   "truss",   "pipe",
    "logs",     "stripes", "part",      "bale",   "barn",     "bench",     "boat",   "buoy",    "cabin",
    "carriage", "clock",   "container", "duck",   "fountain", "gatepost",  "heap",   "hut",     "lighthouse",
    "lily",     "parasol", "person",    "pile",   "pond",     "pool",      "rock",   "round",   "sandcastle",
    "sheep",    "silo",    "snowman",   "stall",  "table",    "telescope", "tent",   "topiary", "washing"};

}  // namespace yard::maps
