#include "engine/link/coder.h"

#include <algorithm>
#include <bit>
#include <cstdlib>
#include <utility>

#include "engine/core/scanning.h"

namespace yard::link {
namespace {

constexpr std::uint32_t certain = 1U << 16U;
constexpr std::uint32_t least_chance = 16;
constexpr unsigned table_bits = 20;
constexpr std::uint32_t one_sighting = 4;
constexpr std::size_t max_text_bytes = 400;

std::uint32_t mixed(std::uint32_t hash, std::uint32_t value) {
    hash = (hash + value + 1) * 0x9e3779b1U;
    return (hash ^ hash >> 15U) * 0x85ebca6bU;
}

}  // namespace

Coder::Coder() : counts_(std::size_t{1} << table_bits) {}

Coder::Coder(std::string_view bytes) : Coder() {
    mode_ = Mode::Read;
    unread_ = bytes;
    for (int byte = 0; byte < 4; ++byte) take_byte();
}

void Coder::take_byte() {
    window_ <<= 8U;
    if (unread_.empty()) return;
    window_ |= static_cast<unsigned char>(unread_.front());
    unread_.remove_prefix(1);
}

bool Coder::bit(bool value, std::uint32_t chance_of_one) {
    if (mode_ == Mode::Learn) return value;
    const auto middle = static_cast<std::uint32_t>(low_ + std::uint64_t{high_ - low_} * chance_of_one / certain);
    if (mode_ == Mode::Read) value = window_ <= middle;
    if (value) {
        high_ = middle;
    } else {
        low_ = middle + 1;
    }
    for (; (low_ ^ high_) >> 24U == 0; low_ <<= 8U, high_ = high_ << 8U | 0xffU) {
        if (mode_ == Mode::Write) written_ += static_cast<char>(low_ >> 24U);
        take_byte();
    }
    return value;
}

bool Coder::flag(bool value, const Context& context, std::uint32_t node) {
    std::array<Counts*, 5> used{};
    std::uint32_t hash = mixed(mixed(0, context.topic), node);
    std::uint32_t chance = certain / 2;
    for (std::size_t depth = 0; depth < used.size(); ++depth) {
        if (depth > 0 && context.details[depth - 1] == Context::none) break;
        if (depth > 0) hash = mixed(hash, context.details[depth - 1]);
        used[depth] = &counts_[hash >> (32 - table_bits)];
        // The estimate from the more general contexts is a prior, worth a few observations.
        const std::uint32_t trust = (depth == 0 ? 1 : 4) * one_sighting;
        const auto [zeros, ones] = *used[depth];
        chance = (ones * certain + trust * chance) / (zeros + ones + trust);
    }
    value = bit(value, std::clamp(chance, least_chance, certain - least_chance));
    for (Counts* counts : used) {
        if (counts == nullptr) break;
        std::uint8_t& same = (*counts)[value ? 1 : 0];
        std::uint8_t& other = (*counts)[value ? 0 : 1];
        same = std::min<std::uint32_t>(same + one_sighting, UINT8_MAX);
        // A long run that has ended is partly forgotten.
        if (other > 4 * one_sighting) other -= (other - 2 * one_sighting) / 6;
    }
    return value;
}

std::uint32_t Coder::symbol(std::uint32_t value, int bits, const Context& context) {
    std::uint32_t node = 1;
    for (auto place = static_cast<unsigned>(bits); place-- > 0;)
        node = 2 * node + (flag((value >> place & 1U) != 0, context, node) ? 1 : 0);
    return node - (1U << static_cast<unsigned>(bits));
}

std::uint64_t Coder::raw(std::uint64_t value, int bits) {
    std::uint64_t coded = 0;
    for (auto place = static_cast<unsigned>(bits); place-- > 0;)
        coded = 2 * coded + (bit((value >> place & 1U) != 0, certain / 2) ? 1 : 0);
    return coded;
}

std::uint32_t Coder::natural(std::uint32_t value, std::uint32_t limit, const Context& context) {
    int width = 0;
    while (width < 32 && !flag(width == std::bit_width(value), context, width)) ++width;
    value = width == 0 ? 0 : (1U << static_cast<unsigned>(width - 1)) + raw(value, width - 1);
    if (value > limit) fail();
    return value > limit ? 0 : value;
}

int Coder::integer(int value, std::uint32_t limit, const Context& context) {
    constexpr std::uint32_t sign_node = 33;
    const auto size = static_cast<int>(natural(std::abs(value), limit, context));
    return size != 0 && flag(value < 0, context, sign_node) ? -size : size;
}

std::string Coder::text(std::string_view value) {
    // A 0 ends the text, so a NUL in it is written as a byte that UTF-8 never has.
    constexpr int nul = 0xff;
    std::string coded;
    std::array<int, 3> before{};
    while (coded.size() <= max_text_bytes) {
        int byte = 0;
        if (coded.size() < value.size()) byte = value[coded.size()] == 0 ? nul : std::uint8_t(value[coded.size()]);
        byte = static_cast<int>(symbol(byte, 8, {CommonTopic::Letter, before[0], before[1], before[2]}));
        if (byte == 0) return coded;
        coded += static_cast<char>(byte == nul ? 0 : byte);
        before = {byte, before[0], before[1]};
    }
    fail();
    return coded;
}

void Coder::expect_words(std::string_view words) {
    const Mode mode = std::exchange(mode_, Mode::Learn);
    while (!words.empty()) text(take_until(words, " "));
    mode_ = mode;
}

std::string Coder::bytes() const {
    // The first bytes of the two ends differ, so this one, with zeros after it, lies between them.
    return written_ + static_cast<char>((low_ >> 24U) + 1);
}

}  // namespace yard::link
