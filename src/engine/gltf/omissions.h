// omissions.h: collects what a file has and its model lacks.
#pragma once

#include <algorithm>
#include <string>
#include <vector>

namespace yard::gltf {

class Omissions {
public:
    /// Each is kept once, however often it is met.
    void add(std::string_view sentence) {
        if (sentences_.size() > max_listed || std::ranges::count(sentences_, sentence) > 0) return;
        sentences_.emplace_back(sentences_.size() < max_listed ? sentence : "More is left out than can be listed.");
    }

    [[nodiscard]] const std::vector<std::string>& sentences() const { return sentences_; }

private:
    static constexpr std::size_t max_listed = 100;

    std::vector<std::string> sentences_;
};

}  // namespace yard::gltf
