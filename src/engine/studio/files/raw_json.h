// raw_json.h: changes a few members of a JSON text of any size, and leaves every other value as it was written.
// Parsing it whole would take many times its size in memory, and would round its numbers.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <vector>

namespace yard::studio {

// Each text that is read here must have passed json::check(), or be empty, for a value that is absent.

/// The text of each item; none unless it is a list. Nothing if there are more than `max_size`.
[[nodiscard]] std::optional<std::vector<std::string_view>> raw_items(std::string_view list, std::size_t max_size);
[[nodiscard]] std::optional<std::string> raw_string(std::string_view value);
/// Nothing unless it is a whole number that fits.
[[nodiscard]] std::optional<std::uint32_t> raw_index(std::string_view value);

[[nodiscard]] std::string json_string(std::string_view text);
[[nodiscard]] std::string json_list(std::span<const std::string> items);

/// Refers to its text, which must outlive it. Anything but an object is taken as an empty one.
class RawObject {
public:
    explicit RawObject(std::string_view text) : text_(text) {}

    /// As it was written, whatever has been set since.
    [[nodiscard]] std::string_view operator[](std::string_view key) const;
    RawObject& set(std::string_view key, std::string value);
    RawObject& set(std::string_view key, std::uint64_t number) { return set(key, std::to_string(number)); }
    RawObject& erase(std::string_view key) { return set(key, ""); }

    [[nodiscard]] std::string text() const;

private:
    struct Change {
        std::string_view key;
        std::string value;
    };

    std::string_view text_;
    std::vector<Change> changes_;
};

}  // namespace yard::studio
