#include "server/checker/likeness.h"

#include <algorithm>
#include <ranges>

#include "engine/core/bytes.h"
#include "engine/play/driving_input.h"

namespace yard::checker {
namespace {

constexpr std::uint32_t signature_version = 1;
constexpr std::size_t holds_per_shingle = 4;
constexpr std::size_t shingles_per_signature = 32;
constexpr int min_shared_shingles = 3;

/// Without the bits that a game may ignore, since changing those would disguise a run at no cost.
DrivingInput significant_bits_of(std::uint32_t packed) {
    DrivingInput input = DrivingInput::unpacked(packed);
    input.recover = false;
    if (input.brake) input.pedal = 0;
    return input;
}

bool is_idle(const Replay::Hold& hold) { return DrivingInput::unpacked(hold.input).pedal == 0; }

}  // namespace

std::vector<Replay::Hold> driving_inputs(const Replay& run) {
    std::vector<Replay::Hold> holds;
    for (const auto& [input, steps] : run.inputs) {
        const Replay::Hold hold{significant_bits_of(input).packed(), steps};
        if (steps == 0 || (holds.empty() && is_idle(hold))) continue;
        if (!holds.empty() && holds.back().input == hold.input) {
            holds.back().steps += steps;
        } else {
            holds.push_back(hold);
        }
    }
    while (!holds.empty() && is_idle(holds.back())) holds.pop_back();
    return holds;
}

Shingles shingles_of(std::span<const Replay::Hold> holds) {
    Shingles shingles;
    for (std::size_t first = 0; first + holds_per_shingle <= holds.size(); ++first) {
        ByteWriter shingle;
        for (const auto& [input, steps] : holds.subspan(first, holds_per_shingle)) {
            shingle.varint(input);
            shingle.varint(steps);
        }
        shingles.push_back(shingle.hash());
    }
    std::ranges::sort(shingles);
    shingles.erase(std::ranges::unique(shingles).begin(), shingles.end());
    return shingles;
}

std::string signature_of(const Shingles& run) {
    ByteWriter signature;
    signature.varint(signature_version);
    // The lowest hashes are a fair sample of the whole run.
    for (const std::uint64_t shingle : run | std::views::take(shingles_per_signature)) signature.u64(shingle);
    return signature.bytes();
}

bool repeats(const Shingles& run, std::string_view signature) {
    ByteReader sample(signature);
    if (sample.varint() != signature_version) return false;
    int sampled = 0;
    int shared = 0;
    for (; sample.remaining() >= sizeof(std::uint64_t); ++sampled)
        shared += std::ranges::binary_search(run, sample.u64()) ? 1 : 0;
    return shared >= min_shared_shingles && 3 * shared >= sampled;
}

}  // namespace yard::checker
