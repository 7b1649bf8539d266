// job.h: what the server asks of the checker, and what it gets back.
#pragma once

#include <cstdint>
#include <expected>
#include <string>

#include "engine/core/text.h"
#include "server/checker/likeness.h"

namespace yard::checker {

/// Fits the longest run with a stick that never rests, and leaves room in a package for the largest map.
inline constexpr std::size_t max_run_bytes = 1'000'000;

enum class Task : std::uint8_t {
    VerifyRun,      ///< Runs `replay` on `level`.
    VerifyPackage,  ///< Opens `package`, and runs its replay on its map.
    Fingerprint,    ///< Only loads `level`.
    Solve,          ///< Runs the game's solver on `level`.
    Shingle,        ///< Only hashes `replay`, which was verified earlier.
};

struct Job {
    Task task = Task::VerifyRun;
    std::string game;   ///< The verifier's.
    std::string level;  ///< As the game's verifier loads it: a map file, say, or an id.
    std::string replay;
    std::string package;
};

struct JobLimits {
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

struct JobResult {
    std::uint64_t fingerprint = 0;
    VerifiedRun run;  ///< Empty for Fingerprint, and if the solver finds no run.
    VerifiedMap map;  ///< Only for VerifyPackage.
};

enum class Fault : std::uint8_t {
    Unreadable,
    TooLarge,
    Unacceptable,
    NotChecked,  ///< The server's fault, so the upload is worth sending again.
};

struct Refusal {
    Fault fault = Fault::Unacceptable;
    std::string message;  ///< For the player.
};

template <class Value>
using Checked = std::expected<Value, Refusal>;

[[nodiscard]] inline std::unexpected<Refusal> refusal(Fault fault, std::string message) {
    return std::unexpected(Refusal{fault, std::move(message)});
}

/// `what` names the upload, such as "replay".
[[nodiscard]] inline Refusal too_large(const char* what, std::size_t max_bytes) {
    return {Fault::TooLarge,
            printed("The %s is larger than the limit of %g MB.", what, static_cast<double>(max_bytes) / 1e6)};
}

}  // namespace yard::checker
