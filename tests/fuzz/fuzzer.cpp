// Gives a target to libFuzzer. The program's last argument is its corpus, a folder, or else one input to try.
#include <array>
#include <cmath>
#include <cstdint>
#include <filesystem>
#include <fstream>

#include "engine/core/random.h"
#include "target.h"

namespace {

/// Changed bytes seldom leave JSON well formed. This puts an odd value, or another of the text's, in the place of one.
bool change_a_json_value(std::string& text, yard::Random& random) {
    constexpr auto odd_values = std::to_array<std::string_view>(
        {"0",   "-0.0", "1",    "-1",   "0.01",  "0.1",    "0.25", "5",    "90",    "360",   "500", "-500", "1e4",
         "1e6", "1e9",  "-1e9", "1e-9", "1e-30", "1e-320", "null", "true", "false", R"("")", "[]",  "{}",   "[0,0,0]"});
    const auto pick_value = [&]() -> std::string_view {
        const std::size_t before = text.find_first_of(":[,", random.below(text.size()));
        if (before == std::string::npos) return {};
        const std::string_view rest = std::string_view(text).substr(before + 1);
        const std::size_t end = rest.find_first_of(":[{,]}");
        return end != std::string::npos && std::string_view(",]}").contains(rest[end]) ? rest.substr(0, end) : "";
    };
    if (!text.starts_with('{')) return false;
    const std::string_view old = pick_value();
    const std::string value(random.below(3) == 0 ? pick_value() : odd_values[random.below(odd_values.size())]);
    if (old.empty() || value.empty()) return false;
    text.replace(std::to_address(old.begin()) - text.data(), old.size(), value);
    return true;
}

/// Nor do they often make a float or a varint at the end of its range.
void plant_an_odd_number(std::string& bytes, yard::Random& random) {
    constexpr std::array odd_floats{NAN, INFINITY, -INFINITY, 3e38f, -3e38f, 1e18f, 1e9f, -1e5f, 1e-40f, 0.0f};
    const std::size_t place = random.below(bytes.size() + 1);
    yard::ByteWriter number;
    if (random.below(2) == 0) {
        number.f32(odd_floats[random.below(odd_floats.size())]);
        bytes.replace(place, sizeof(float), number.bytes());
    } else {
        number.varint(UINT32_MAX - random.below(2));
        bytes.replace(place, 1, number.bytes());
    }
}

}  // namespace

// NOLINTBEGIN(readability-identifier-naming): libFuzzer chooses these names.

extern "C" std::size_t LLVMFuzzerMutate(std::uint8_t* bytes, std::size_t size, std::size_t max_size);

extern "C" std::size_t LLVMFuzzerCustomMutator(std::uint8_t* bytes, std::size_t size, std::size_t max_size,
                                               unsigned seed) {
    yard::Random random(seed);
    std::string text(bytes, bytes + size);
    if (random.below(4) == 0 || !change_a_json_value(text, random)) {
        if (random.below(4) != 0) return LLVMFuzzerMutate(bytes, size, max_size);
        plant_an_odd_number(text, random);
    }
    return text.copy(reinterpret_cast<char*>(bytes), max_size);
}

extern "C" int LLVMFuzzerInitialize(const int* count, char*** arguments) {
    const std::filesystem::path corpus = (*arguments)[*count - 1];
    if (!std::filesystem::is_directory(corpus)) return 0;
    for (const std::string& seed : yard::fuzz::seeds())
        std::ofstream(corpus / yard::to_hex(yard::hash_bytes(seed)), std::ios::binary) << seed;
    return 0;
}

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* bytes, std::size_t size) {
    yard::fuzz::feed({reinterpret_cast<const char*>(bytes), size});
    return 0;
}

// NOLINTEND(readability-identifier-naming)
