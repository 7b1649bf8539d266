// target.h: what each fuzz target defines. fuzzer.cpp gives it to libFuzzer, and cases.cpp makes a test of it.
#pragma once

#include <cstdio>
#include <cstdlib>
#include <source_location>
#include <string>
#include <string_view>
#include <vector>

#include "engine/core/bytes.h"
#include "support/files.h"

namespace yard::fuzz {

/// Gives the bytes to each of the target's parsers, and uses what they read. Returns whether any accepted them.
bool feed(std::string_view bytes);
/// Inputs that `feed` accepts, for the search to start from.
[[nodiscard]] std::vector<std::string> seeds();

[[nodiscard]] inline std::string fixture(const std::string& name) {
    return test::read_file(test::checkout / "tests/fixtures" / name);
}

inline void require(bool holds, std::source_location where = std::source_location::current()) {
    if (holds) return;
    std::fprintf(stderr, "%s:%u: this does not hold\n", where.file_name(), where.line());
    std::abort();
}

/// Whether a parser accepted its input. A refusal must say why.
[[nodiscard]] bool is_accepted(const auto& result) {
    require(result || !result.error().empty());
    return result.has_value();
}

[[nodiscard]] bool is_finite(const auto& vector) {
    for (int part = 0; part < vector.length(); ++part) {
        if (!std::isfinite(vector[part])) return false;
    }
    return true;
}

/// With its last eight bytes made the checksum of the rest, which no search would find.
[[nodiscard]] inline std::string resealed(std::string_view bytes) {
    ByteWriter file;
    file.raw(bytes.substr(0, bytes.size() - std::min(bytes.size(), sizeof(std::uint64_t))));
    file.u64(file.hash());
    return file.bytes();
}

}  // namespace yard::fuzz
