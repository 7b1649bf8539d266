// blueprint.h: what can be put together, as data. It says nothing of what the parts look like or do.
#pragma once

#include <cstddef>
#include <string_view>
#include <vector>

#include "engine/core/maths.h"

namespace yard::assembly {

// Indexes of a blueprint's three lists.
using PartId = std::size_t;
using SocketId = std::size_t;
using RowId = std::size_t;

/// Empty, or holding one part of its type.
struct Socket {
    std::string_view type;
    Vec3 position{0};  ///< In the frame of the thing that is being built.
    float reach = 0;   ///< A ray that passes this close is aimed at it.
};

/// One line of the checklist.
struct Row {
    std::string_view label;
    std::vector<SocketId> sockets;
    std::size_t needs = 0;     ///< How many of them the gate wants filled; with none, the row is optional.
    std::vector<RowId> after;  ///< Its sockets take nothing until these are met. They come earlier in the list.
};

struct Blueprint {
    std::vector<std::string_view> part_types;
    std::vector<Socket> sockets;
    std::vector<Row> rows;

    [[nodiscard]] std::vector<SocketId> sockets_of(std::string_view type) const;
};

}  // namespace yard::assembly
