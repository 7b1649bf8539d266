// record.h: when a result replaces a player's best.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <utility>

namespace yard {

enum class RecordChange : std::uint8_t { None, First, Improved };

/// Keeps the result if there is no best yet, or if `beats(result, best)`. So a tie leaves the earlier one.
template <class Value>
constexpr RecordChange keep_best(std::optional<Value>& best, Value result, const auto& beats) {
    if (best && !std::invoke(beats, result, *best)) return RecordChange::None;
    const RecordChange change = best ? RecordChange::Improved : RecordChange::First;
    best = std::move(result);
    return change;
}

}  // namespace yard
