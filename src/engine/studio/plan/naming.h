// naming.h: labels for people and keys for addresses, from the names that modelling programs write.
#pragma once

#include <set>
#include <string>
#include <string_view>

namespace yard::studio {

/// "Front wheel" from `front_wheel.015`. Empty if the name says nothing, as `Object_12` does not.
[[nodiscard]] std::string label_from(std::string_view name);

/// Gives out keys that a sidecar allows, each only once.
class Keys {
public:
    void reserve(std::string key) { taken_.insert(std::move(key)); }
    /// `fallback` stands in for a label with no Latin letter.
    [[nodiscard]] std::string take(std::string_view label, std::string_view fallback);

private:
    std::set<std::string> taken_;
};

}  // namespace yard::studio
