#include "engine/studio/files/raw_json.h"

#include <cstdlib>

#include <nlohmann/json.hpp>

#include "engine/core/json.h"

namespace yard::studio {
namespace {

std::string_view without_spaces(std::string_view text) {
    constexpr std::string_view spaces = " \t\r\n";
    text.remove_prefix(std::min(text.find_first_not_of(spaces), text.size()));
    return text.substr(0, text.find_last_not_of(spaces) + 1);
}

/// What is between the brackets, if it opens with this one.
std::string_view inside_of(std::string_view value, char bracket) {
    value = without_spaces(value);
    return value.starts_with(bracket) ? without_spaces(value.substr(1, value.size() - 2)) : "";
}

/// A key or a value, with the colon or comma after it.
std::string_view take_raw_value(std::string_view& rest) {
    std::size_t at = 0;
    for (int depth = 0; at < rest.size() && (depth > 0 || (rest[at] != ',' && rest[at] != ':')); ++at) {
        if (rest[at] == '"') {
            for (++at; rest[at] != '"';) at += rest[at] == '\\' ? 2 : 1;
        } else if (rest[at] == '[' || rest[at] == '{') {
            ++depth;
        } else if (rest[at] == ']' || rest[at] == '}') {
            --depth;
        }
    }
    const std::string_view value = without_spaces(rest.substr(0, at));
    rest.remove_prefix(std::min(at + 1, rest.size()));
    return value;
}

std::string_view take_raw_key(std::string_view& rest) {
    const std::string_view quoted = take_raw_value(rest);
    return quoted.substr(1, quoted.size() - 2);
}

}  // namespace

std::optional<std::vector<std::string_view>> raw_items(std::string_view list, std::size_t max_size) {
    std::vector<std::string_view> items;
    for (std::string_view rest = inside_of(list, '['); !rest.empty();) {
        if (items.size() == max_size) return std::nullopt;
        items.push_back(take_raw_value(rest));
    }
    return items;
}

std::optional<std::string> raw_string(std::string_view value) {
    if (!value.starts_with('"')) return std::nullopt;
    // A data: address is too long for the parser, and has no escape but the one that some writers give each slash.
    std::string text;
    text.reserve(value.size());
    for (std::size_t at = 1; at + 1 < value.size(); ++at) {
        if (value[at] == '\\' && value[++at] != '/') {
            const auto parsed = json::parse(value);
            return parsed ? std::optional((*parsed)->get_ref<const std::string&>()) : std::nullopt;
        }
        text += value[at];
    }
    return text;
}

std::optional<std::uint32_t> raw_index(std::string_view value) {
    if (value.empty() || value.front() < '0' || value.front() > '9') return std::nullopt;
    const double number = std::strtod(std::string(value).c_str(), nullptr);  // Some write 12.0.
    if (number > UINT32_MAX || number != static_cast<std::uint32_t>(number)) return std::nullopt;
    return static_cast<std::uint32_t>(number);
}

std::string json_string(std::string_view text) {
    return nlohmann::json(text).dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
}

std::string json_list(std::span<const std::string> items) {
    std::string list = "[";
    for (const std::string& item : items) list.append(list.size() > 1 ? "," : "").append(item);
    return list + ']';
}

std::string_view RawObject::operator[](std::string_view key) const {
    for (std::string_view rest = inside_of(text_, '{'); !rest.empty();) {
        const bool is_it = take_raw_key(rest) == key;
        if (const std::string_view value = take_raw_value(rest); is_it) return value;
    }
    return {};
}

RawObject& RawObject::set(std::string_view key, std::string value) {
    std::erase_if(changes_, [&](const Change& change) { return change.key == key; });
    changes_.push_back({key, std::move(value)});
    return *this;
}

std::string RawObject::text() const {
    std::string object = "{";
    const auto add = [&](std::string_view key, std::string_view value) {
        if (!value.empty()) object.append(object.size() > 1 ? ",\"" : "\"").append(key).append("\":").append(value);
    };
    for (std::string_view rest = inside_of(text_, '{'); !rest.empty();) {
        const std::string_view key = take_raw_key(rest);
        const std::string_view value = take_raw_value(rest);
        if (!std::ranges::contains(changes_, key, &Change::key)) add(key, value);
    }
    for (const auto& [key, value] : changes_) add(key, value);
    return object + '}';
}

}  // namespace yard::studio
