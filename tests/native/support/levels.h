// levels.h: Park's campaign, for tests that run once for each level.
#pragma once

#include <algorithm>
#include <set>

#include <gtest/gtest.h>

#include "kits/town/maps/map_file.h"
#include "support/files.h"

namespace yard::test {

inline std::vector<std::string> level_files() {
    std::set<std::string> names;
    for (const auto& file : std::filesystem::directory_iterator(checkout / "content/park/levels"))
        names.insert(file.path().filename());
    return {names.begin(), names.end()};
}

inline maps::Map level_map(const std::string& file) {
    return maps::read_map(read_file(checkout / "content/park/levels" / file)).value();
}

inline std::string level_test_name(const testing::TestParamInfo<std::string>& file) {
    std::string name = file.param.substr(0, file.param.find('.'));
    std::ranges::replace_if(name, [](unsigned char letter) { return std::isalnum(letter) == 0; }, '_');
    return name;
}

}  // namespace yard::test
