// machine.h: a bench whose parts have owners, and the parts that are off it.
#pragma once

#include "games/pc/sim/bench.h"

namespace yard::pc {

/// Whose a part is. Saves hold these numbers.
enum class Source : std::uint8_t {
    Client,
    Account,  ///< Ordered for the open job, and paid for out of its fee if it stays in the machine.
    Spare,    ///< Known to be good, and only lent.
    New,      ///< The player's, paid for and never run.
    Used,     ///< The player's.
};

/// A kit of memory is one item, as is a pair of fans.
struct Item {
    Kind kind = Kind::Case;
    std::size_t index = 0;
    Source source = Source::Used;
    FaultSet defects;

    bool operator==(const Item&) const = default;

    [[nodiscard]] const char* name() const { return Picks{}.with(kind, index).listing(kind).name; }
    [[nodiscard]] int list_price() const { return Build{Picks{}.with(kind, index)}.price_of(kind); }
    /// What it sells for, and what it counts as in a client's budget.
    [[nodiscard]] int value() const;
    [[nodiscard]] bool is_players() const { return source >= Source::New; }
    /// No cleaning or refitting would mend it.
    [[nodiscard]] bool is_dead() const;
};

struct Machine {
    Bench bench;
    std::array<Source, all_kinds.size()> sources{};
    bool is_tested = false;  ///< It has been switched on, and only its panels have been touched since.

    /// Fitted or on the desk. Nothing if it has none of this kind yet.
    [[nodiscard]] std::optional<Item> item(Kind kind) const;
    /// Puts it on the desk, and returns the one that was there.
    std::optional<Item> exchange(const Item& next);
    /// What the parts that are not the client's come to.
    [[nodiscard]] int bill() const;
};

[[nodiscard]] bool is_missing(const Bench& bench, Kind kind);
/// The kind that has to come out next, before the part of this kind can be changed.
[[nodiscard]] std::optional<Kind> kind_to_take_out(const Bench& bench, Kind kind);
/// The first part that is not in the machine, leaving aside panels and leads.
[[nodiscard]] std::optional<Part> absent_part(const Bench& bench);
/// Whole, fastened and closed. A lead may still hang loose.
[[nodiscard]] bool is_finished(const Bench& bench);

}  // namespace yard::pc
