// prompts.h: what the hand could do next, in words: for the instruction, and as buttons for those who make no gestures.
#pragma once

#include "games/pc/sim/bench.h"
#include "games/pc/sim/move.h"

namespace yard::pc {

struct Choice {
    Move move;
    std::string label;
};

/// Every move of the hand that would do something now, but for picking up and putting down. Those that get on with the
/// work come first, and `count_of_progress` says how many they are.
struct Choices {
    std::vector<Choice> all;
    std::size_t count_of_progress = 0;
};

[[nodiscard]] Choices choices_at(const Bench& bench, std::optional<Part> held);

struct Prompt {
    std::string instruction;  ///< Such as "Lower the socket’s lever".
    const char* gesture;      ///< How that is done in the picture.
};

/// For what is left of this step.
[[nodiscard]] Prompt prompt_for(const Bench& bench, Step step);
/// Such as " Next: Seat the CPU." A machine in for service has no set course, so only what is loose is named.
[[nodiscard]] std::string what_next(const Bench& bench);

[[nodiscard]] inline std::string label_of(std::size_t part) { return part_facts[part].label; }
/// For a part that is loose.
[[nodiscard]] std::string fastening_label(const Bench& bench, Part part);
[[nodiscard]] std::string removal_label(Kind kind);
[[nodiscard]] std::string cpu_corner_text(int turns);
[[nodiscard]] std::string blowing_text(const Bench& bench, Part fan);
/// Such as "fitted" or "left out", or nothing for a part that lies in the tray.
[[nodiscard]] const char* location_of(const Bench& bench, Part part);

}  // namespace yard::pc
