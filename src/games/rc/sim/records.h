// records.h: the quickest win of each challenge, and what those have unlocked.
#pragma once

#include <array>
#include <string>

#include "engine/play/record.h"
#include "games/rc/sim/modes.h"

namespace yard::rc {

struct Best {
    int steps = 0;
    int score = 0;

    [[nodiscard]] bool beats(const Best& other) const { return steps < other.steps; }
};

/// Of a second, rounded down.
[[nodiscard]] int hundredths_in(int steps);
/// As m:ss.hh.
[[nodiscard]] std::string hundredths_text(int hundredths);
[[nodiscard]] std::string time_text(int steps);

class Records {
public:
    /// Keeps the quickest win. One that no challenge could give is ignored, since it may come from storage.
    RecordChange offer(Mode mode, Best win);

    [[nodiscard]] const std::optional<Best>& best(Mode mode) const;
    [[nodiscard]] bool is_open(Mode mode) const;
    /// The challenge that winning this one opens.
    [[nodiscard]] static std::optional<Mode> opened_by(Mode mode);

private:
    std::array<std::optional<Best>, mode_count> bests_;
};

}  // namespace yard::rc
