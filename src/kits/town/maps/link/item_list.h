// item_list.h: one of a map's lists in a link. Items repeat, stand in rows and come in groups, so each value is first
// guessed from the items before it.
#pragma once

#include <span>

#include "kits/town/maps/catalogue.h"
#include "kits/town/maps/link/topics.h"

namespace yard::maps::link {

/// In the order in which they are coded.
enum Column : std::uint8_t { Paint, Flags, Height, Y, Width, Length, Heading, X, Z, Mass, ColumnCount };

/// A road, an object, a surface or a bay.
struct Item {
    std::string id;
    const Asset* asset = nullptr;
    /// Paint is 0xRRGGBB, and above that a bit for each digit that is a capital. It alone is no Number.
    std::array<Number, ColumnCount> values{};
};

struct ListShape {
    int list;  ///< Tells the lists' odds apart.
    bool has_assets;
    std::span<const Column> columns;
};

/// What stands for an asset in a link. Unlike its place in the catalogue, this outlasts new assets.
[[nodiscard]] std::uint16_t code_of(const Asset& asset);

/// Null, with the coder failed, if this release has no such asset.
const Asset* code_asset(Coder& coder, const Asset* asset);

/// A reader's `items` start empty.
void code_list(Coder& coder, std::vector<Item>& items, const ListShape& shape);

}  // namespace yard::maps::link
