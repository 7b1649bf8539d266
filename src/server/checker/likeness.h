// likeness.h: tells when a run repeats another's inputs. It compares shingles, as a search for near-duplicate texts
// does: a shingle is a hash of four holds in a row, each an input and the steps that it lasted.
#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "engine/play/replay.h"

namespace yard::checker {

/// Sorted and distinct.
using Shingles = std::vector<std::uint64_t>;

[[nodiscard]] Shingles shingles_of(std::span<const Replay::Hold> holds);

/// The significant inputs of a game that packs a DrivingInput: from the first press of a pedal to the last. They are
/// the same for any way of writing the same driving.
[[nodiscard]] std::vector<Replay::Hold> driving_inputs(const Replay& run);

/// What is stored of a run: a version, and a sample of its shingles.
[[nodiscard]] std::string signature_of(const Shingles& run);

/// Whether the run holds a third or more of the signed sample, whatever else it holds. A run of under six
/// holds is repeated by none, since two people can well drive such a one alike.
[[nodiscard]] bool repeats(const Shingles& run, std::string_view signature);

}  // namespace yard::checker
