#include "games/park/editor/layers.h"

#include <unordered_map>
#include <utility>

#include "engine/core/text.h"

namespace yard::park::editor {
namespace {

/// Indices into the items of a map, in the order of its file.
using Order = std::vector<std::size_t>;

constexpr std::size_t default_layer_count = std::to_underlying(DefaultLayer::Zone) + 1;

bool goes_forward(Restack way) { return way == Restack::Forward || way == Restack::ToFront; }

std::string key_of(const Item& item) {
    constexpr std::array prefixes{"road:", "object:", "surface:", "parking:", "spawn:", "target:", "zone:"};
    return prefixes[std::to_underlying(item.kind)] + item.id;
}

Order listed_order(const maps::Map& map, const Items& items) {
    Order order;
    if (!map.editor_order) return order;
    std::unordered_map<std::string_view, std::size_t> indices(items.size());
    for (const Item& item : items) indices.emplace(item.id, indices.size());
    for (const std::string& key : *map.editor_order) order.push_back(indices[maps::id_in_key(key)]);
    return order;
}

/// Puts each item that is left out just behind the first of a higher default layer, or else in front.
Order completed(const Order& listed, const Items& items) {
    const auto layer_of = [&](std::size_t index) { return std::to_underlying(default_layer_of(items[index])); };
    std::vector<bool> is_listed(items.size());
    for (const std::size_t index : listed) is_listed[index] = true;
    std::array<Order, default_layer_count> left_out;
    for (std::size_t index = 0; index < items.size(); ++index) {
        if (!is_listed[index]) left_out[layer_of(index)].push_back(index);
    }

    Order order;
    std::size_t next_layer = 0;
    const auto add_layers_below = [&](std::size_t layer) {
        for (; next_layer < layer; ++next_layer) std::ranges::copy(left_out[next_layer], std::back_inserter(order));
    };
    for (const std::size_t index : listed) {
        add_layers_below(layer_of(index));
        order.push_back(index);
    }
    add_layers_below(default_layer_count);
    return order;
}

/// A file lists no more keys than it may have items, and the spawn, target and zone come on top of those.
/// So on a full map, a few that would fall into the same places anyway are left out.
Order shortened(const Order& order, const Items& items) {
    Order listed = order;
    for (std::size_t at = listed.size(); at-- > 0 && listed.size() > maps::max_items;) {
        Order shorter = listed;
        shorter.erase(shorter.begin() + at);
        if (completed(shorter, items) == order) listed = std::move(shorter);
    }
    return listed;
}

}  // namespace

DefaultLayer default_layer_of(const Item& item) {
    using enum DefaultLayer;
    switch (item.kind) {
        case Kind::Road: return Roads;
        case Kind::Object: return item.asset->category == maps::Category::Paths ? Roads : Props;
        case Kind::Surface: return item.support ? Floors : Surfaces;
        case Kind::Bay:
        case Kind::Target: return Bays;
        case Kind::Spawn: return Spawn;
        case Kind::Zone: return Zone;
    }
    std::unreachable();
}

Items stack_of(const maps::Map& map) {
    Items items = items_of(map);
    Items stack;
    stack.reserve(items.size());
    for (const std::size_t index : completed(listed_order(map, items), items)) stack.push_back(std::move(items[index]));
    return stack;
}

bool can_restack(const Items& stack, const Ids& moved, Restack way) {
    return !std::ranges::is_partitioned(stack,
                                        [&](const Item& item) { return moved.contains(item.id) != goes_forward(way); });
}

Result<maps::Map> restacked(maps::Map map, const Ids& moved, Restack way) {
    const Items items = items_of(map);
    const Order before = completed(listed_order(map, items), items);
    const auto is_moved = [&](std::size_t index) { return moved.contains(items[index].id); };

    Order order = before;
    if (goes_forward(way)) std::ranges::reverse(order);
    if (way == Restack::ToFront || way == Restack::ToBack) {
        std::ranges::stable_partition(order, is_moved);
    } else {
        for (std::size_t at = 1; at < order.size(); ++at) {
            if (is_moved(order[at]) && !is_moved(order[at - 1])) std::swap(order[at], order[at - 1]);
        }
    }
    if (goes_forward(way)) std::ranges::reverse(order);
    if (order == before) return map;

    const Order listed = shortened(order, items);
    if (listed.size() > maps::max_items) {
        return failure(printed("This order would list more than the limit of %zu items.", maps::max_items));
    }
    std::vector<std::string>& keys = map.editor_order.emplace();
    for (const std::size_t index : listed) keys.push_back(key_of(items[index]));
    return map;
}

}  // namespace yard::park::editor
