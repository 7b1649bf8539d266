// files.h: reads the checkout's fixtures, and the optional real data beside it.
#pragma once

#include <filesystem>
#include <fstream>
#include <iterator>
#include <string>

namespace yard::test {

inline const std::filesystem::path checkout = YARD_ROOT;
/// Park Master's own files. They are not part of the project, so tests that need them skip when they are absent.
inline const std::filesystem::path real_data = checkout / "../shared/data/park";

inline std::string read_file(const std::filesystem::path& path) {
    std::ifstream file(path, std::ios::binary);
    file.exceptions(std::ios::failbit);
    return {std::istreambuf_iterator<char>(file), {}};
}

}  // namespace yard::test
