// job.h: what the server asks of the checker, and what it is told.
#pragma once

#include <cstdint>
#include <expected>
#include <string>

#include "server/checker/likeness.h"

namespace yard::checker {

/// Room for the longest run with a stick that never rests, and for it to share a package with the largest map.
inline constexpr std::size_t max_run_bytes = 1'000'000;

enum class Task : std::uint8_t {
    ParkRun,      ///< The upload is a replay, and the ground a map file.
    RcRun,        ///< The upload is a replay, and the ground the id of a challenge.
    Publication,  ///< The upload is a package of a map and a replay.
    Survey,       ///< The ground is a map file, of which only the fingerprint is wanted.
    Par,          ///< The ground is a map file, and the solver's run on it is wanted.
    Signing,      ///< The upload is a replay that was checked earlier, of which only the shingles are wanted.
};

struct Job {
    Task task = Task::ParkRun;
    std::string ground;
    std::string upload;
};

/// What one job may take.
struct Allowance {
    std::uint32_t run_minutes = 0;
    std::uint32_t cpu_s = 0;
    std::uint32_t memory_mb = 0;  ///< Of address space, the program itself included.
};

/// A win, as the checker's own simulation played it.
struct VerifiedRun {
    std::uint32_t score = 0;
    std::uint32_t steps = 0;  ///< On the clock.
    std::uint32_t impacts = 0;
    std::string inputs;  ///< A replay without its track.
    std::string ghost;   ///< A replay without its inputs.
    Shingles shingles;
};

struct VerifiedMap {
    std::string name;
    std::uint32_t tier = 0;
    std::string file;  ///< Written afresh, so it holds nothing that the reader did not check.
    std::string preview;
};

struct Finding {
    std::uint64_t fingerprint = 0;
    VerifiedRun run;  ///< Empty for a survey, and where the solver finds no run.
    VerifiedMap map;  ///< Only for a publication.
};

enum class Fault : std::uint8_t {
    Unreadable,
    TooLarge,
    Unacceptable,
    NotChecked,  ///< Through no fault of the upload's, so it is worth sending again.
};

struct Refusal {
    Fault fault = Fault::Unacceptable;
    std::string sentence;  ///< For the player.
};

template <class Value>
using Checked = std::expected<Value, Refusal>;

[[nodiscard]] inline std::unexpected<Refusal> refusal(Fault fault, std::string sentence) {
    return std::unexpected(Refusal{fault, std::move(sentence)});
}

/// The sentence for an upload, such as "replay", that is over its limit.
[[nodiscard]] std::string too_large_text(const char* what, std::size_t max_bytes);

}  // namespace yard::checker
