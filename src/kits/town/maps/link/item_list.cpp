#include "kits/town/maps/link/item_list.h"

#include <algorithm>
#include <utility>

#include "engine/core/bytes.h"
#include "engine/core/text.h"
#include "kits/town/maps/map.h"

namespace yard::maps::link {
namespace {

constexpr std::uint32_t max_serial = 999'999;
constexpr std::size_t max_kinds_offered = 64;
constexpr std::size_t max_recent_values = 16;
constexpr int max_items_searched = 256;
constexpr Number metre = 1'000'000;

/// How a value was given, if not as one of the guesses, which count from 0.
constexpr int as_recent = 8;
constexpr int in_full = 9;
constexpr int not_yet = 10;

/// Items whose ids differ only in a last number, as "cone-7" and "cone-8" do, and that have the same asset.
struct Kind {
    std::string stem;
    const Asset* asset = nullptr;
    std::uint32_t last_serial = 0;
    int last_item = -1;
    int item_before_last = -1;
    std::array<int, ColumnCount> ways{};  ///< How the last item's values were given.
};

/// Takes the number off the id. 0 if it has none that would be written the same again.
std::uint32_t take_serial(std::string_view& id) {
    const std::size_t dash = id.find_last_not_of("0123456789");
    if (dash >= id.size() || id[dash] != '-' || id.size() - dash > 7 || id.substr(dash).starts_with("-0")) return 0;
    std::uint32_t serial = 0;
    for (const char digit : id.substr(dash + 1)) serial = 10 * serial + (digit - '0');
    if (serial != 0) id = id.substr(0, dash);
    return serial;
}

class ListCoder {
public:
    ListCoder(Coder& coder, std::vector<Item>& items, const ListShape& shape)
        : coder_(coder), items_(items), shape_(shape) {}

    void code_item() {
        const int kind = code_id(items_[index_]);
        // The last of this kind to follow the same kind: in a group that is repeated, the same part.
        int twin = kinds_[kind].last_item;
        for (int item = 1; item < index_; ++item) {
            if (kind_of_[item] == kind && kind_of_[item - 1] == kind_of_.back()) twin = item;
        }
        int way = not_yet;
        for (const Column column : shape_.columns)
            way = kinds_[kind].ways[column] = code_value(column, kind, twin, way);
        kinds_[kind].item_before_last = std::exchange(kinds_[kind].last_item, index_++);
        kind_of_.push_back(kind);
    }

private:
    /// 0 before the first item.
    [[nodiscard]] Number at(int item, Column column) const { return item < 0 ? 0 : items_[item].values[column]; }
    /// From 1, for a context; 0 before the first item.
    [[nodiscard]] int kind_before(int back) const { return index_ < back ? 0 : kind_of_[index_ - back] + 1; }

    int code_id(Item& item) {
        std::string_view stem = item.id;
        std::uint32_t serial = take_serial(stem);
        const int index = code_kind(stem, item.asset);
        Kind& kind = kinds_[index];
        const bool is_next = coder_.flag(serial == kind.last_serial + 1, {Topic::IsNextSerial, kind.last_item < 0});
        serial = is_next ? kind.last_serial + 1 : coder_.natural(serial, max_serial, Topic::Serial);
        kind.last_serial = serial;
        item.id = serial == 0 ? kind.stem : kind.stem + printed("-%u", serial);
        item.asset = kind.asset;
        return index;
    }

    int code_kind(std::string_view stem, const Asset* asset) {
        const auto is_it = [&](int kind) { return kinds_[kind].stem == stem && kinds_[kind].asset == asset; };
        const Context if_new{Topic::IsNewKind, shape_.list, kind_before(1)};
        if (latest_kinds_.empty() || coder_.flag(std::ranges::none_of(latest_kinds_, is_it), if_new)) {
            Kind kind{.asset = shape_.has_assets ? code_asset(coder_, asset) : nullptr};
            const bool is_plain =
                kind.asset != nullptr && coder_.flag(stem == kind.asset->id, Topic::IsNamedAfterAsset);
            kind.stem = is_plain ? std::string(kind.asset->id) : coder_.text(stem);
            kind.ways.fill(not_yet);
            if (latest_kinds_.size() == max_kinds_offered) latest_kinds_.pop_back();
            latest_kinds_.insert(latest_kinds_.begin(), static_cast<int>(kinds_.size()));
            kinds_.push_back(std::move(kind));
            return latest_kinds_.front();
        }
        std::size_t rank = 0;
        for (; rank + 1 < latest_kinds_.size(); ++rank) {
            const int kind = latest_kinds_[rank];
            const int succession = (kind_before(1) * static_cast<int>(max_items) + kind) * 4 + shape_.list;
            const Context context{Topic::IsThisKind, std::min(static_cast<int>(rank), 3), succession, kind_before(2)};
            if (coder_.flag(is_it(kind), context)) break;
        }
        for (; rank > 0; --rank) std::swap(latest_kinds_[rank], latest_kinds_[rank - 1]);
        return latest_kinds_.front();
    }

    /// The likeliest first.
    [[nodiscard]] std::array<Number, 6> guesses_for(Column column, const Kind& kind, int twin) const {
        const int last_item = kind.last_item < 0 ? index_ - 1 : kind.last_item;
        if (twin < 0) twin = last_item;
        const Number previous = at(index_ - 1, column);
        const Number last = at(last_item, column);
        const Number before_last = kind.item_before_last < 0 ? last : at(kind.item_before_last, column);
        if (column == X || column == Z) {
            const Number as_in_group = previous + at(twin, column) - at(twin - 1, column);
            return {as_in_group, previous, last, 2 * last - before_last, before_last, -last};
        }
        if (column == Y) {
            // On the ground, on the item before, sunk as a floor is, or resting on a lawn 2 cm down.
            const Number half = at(index_, Height) / 2;
            return {last, at(twin, Y), half, half + previous + at(index_ - 1, Height) / 2, -half, half - metre / 50};
        }
        return {last, column == Length ? at(index_, Width) : last, before_last, previous, at(twin, column), last};
    }

    /// Gives the way that it was coded.
    int code_value(Column column, int kind, int twin, int way_before) {
        Number& value = items_[index_].values[column];
        const int field = shape_.list * ColumnCount + column;
        Context context{Topic::IsThisGuess, field, way_before, kinds_[kind].ways[column], kind};
        const std::array<Number, 6> guesses = guesses_for(column, kinds_[kind], twin);
        std::vector<Number> offered;
        for (std::size_t guess = 0; guess < guesses.size(); ++guess) {
            if (std::ranges::contains(offered, guesses[guess])) continue;
            offered.push_back(guesses[guess]);
            if (!coder_.flag(value == guesses[guess], context, guess)) continue;
            value = guesses[guess];
            return static_cast<int>(guess);
        }

        const std::size_t first_recent = offered.size();
        for (int item = index_ - 1; item >= std::max(0, index_ - max_items_searched); --item) {
            if (offered.size() == first_recent + max_recent_values) break;
            if (!std::ranges::contains(offered, at(item, column))) offered.push_back(at(item, column));
        }
        const std::size_t place = std::ranges::find(offered, value) - offered.begin();
        context.topic = std::to_underlying(Topic::IsRecent);
        if (offered.size() > first_recent && coder_.flag(place < offered.size(), context)) {
            const std::size_t oldest = offered.size() - first_recent - 1;
            value = offered[first_recent + coder_.natural(place - first_recent, oldest, {Topic::RecentIndex, field})];
            return as_recent;
        }
        value = code_in_full(column, kind, guesses[0]);
        return in_full;
    }

    Number code_in_full(Column column, int kind, Number first_guess) {
        const Number value = at(index_, column);
        if (column == Paint) {
            const Number capitals = coder_.natural(value >> 24U, 63, Topic::Capitals);
            return capitals << 24U | coder_.raw(value, 24);
        }
        const bool is_place = column == X || column == Z;
        const int quantity = is_place ? X : column;
        if (!is_place && column != Heading) return code_number(coder_, value, 0, {CommonTopic::Magnitude, quantity});

        // Near the item before; or else near the guess for a place, and anywhere for a heading.
        const Number previous = at(index_ - 1, column);
        const Number other = is_place ? first_guess : 0;
        const std::uint64_t gap = distance_between(previous, value);
        const bool prefers_other = is_place ? distance_between(other, value) < gap / 4 : gap > 3 * metre;
        const bool uses_other =
            other != previous && coder_.flag(prefers_other, {Topic::IsFromOtherBase, quantity, shape_.list, kind});
        const Context context{CommonTopic::Magnitude, uses_other ? ColumnCount + quantity : quantity, shape_.list,
                              kind};
        return code_number(coder_, value, uses_other ? other : previous, context);
    }

    Coder& coder_;
    std::vector<Item>& items_;
    const ListShape& shape_;
    int index_ = 0;
    std::vector<Kind> kinds_;
    std::vector<int> kind_of_;  ///< Of each item so far.
    std::vector<int> latest_kinds_;
};

}  // namespace

std::uint16_t code_of(const Asset& asset) { return hash_bytes(asset.id); }

const Asset* code_asset(Coder& coder, const Asset* asset) {
    const std::uint64_t code = coder.raw(asset != nullptr ? code_of(*asset) : 0, 16);
    for (const Asset& known : catalogue()) {
        if (code_of(known) == code) return &known;
    }
    coder.fail();
    return nullptr;
}

void code_list(Coder& coder, std::vector<Item>& items, const ListShape& shape) {
    items.resize(coder.natural(items.size(), max_items, Topic::ItemCount));
    ListCoder list(coder, items, shape);
    for (std::size_t item = 0; item < items.size() && coder.ok(); ++item) list.code_item();
}

}  // namespace yard::maps::link
