// rules.h: whether parts go together, and whether they can go in in some order.
#pragma once

#include <optional>
#include <vector>

#include "games/pc/sim/build.h"

namespace yard::pc {

enum class Rule : std::uint8_t {
    BoardCase,
    CpuSocket,
    Bios,
    Memory,
    CoolerCpu,
    CoolerCase,
    MemoryHeight,
    GpuCase,
    Psu,
    AccessOrder,
    FanDirection,
};
inline constexpr int rule_count = 11;

/// From best to worst.
enum class Severity : std::uint8_t { Pass, Warn, Block };

struct Finding {
    Rule rule;
    Severity severity;
    std::string reason;  ///< Names the rule, the parts and both figures.
};

using Findings = std::vector<Finding>;

inline constexpr const char* behind_panel = "A panel is on, and in the way.";

[[nodiscard]] const char* id_of(Rule rule);

/// Whatever the order of building. At most one finding for each rule, and none for those that pass.
[[nodiscard]] Findings judge(const Build& build);

/// The worst thing about adding this part to those that are fitted. The board counts as fitted only in the case.
[[nodiscard]] std::optional<Finding> judge_placing(Part part, const Picks& picks, const PartSet& fitted,
                                                   bool is_board_on_bench);

[[nodiscard]] Severity worst_of(const Findings& findings);
/// Those that show on one row.
[[nodiscard]] Findings concerning(Kind kind, Findings findings);

}  // namespace yard::pc
