// form.h: one pass over some named values. The same pass lists them for the page, takes in what was typed, and
// checks them, so a field is described once.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "engine/core/limits.h"

namespace yard::editor {

struct Field {
    /// A Fact is read-only. A menu is a choice among many, and a gallery one among pictures, by their ids.
    enum class Type : std::uint8_t { Number, Text, Prose, Colour, Toggle, Choice, Menu, Gallery, Fact };

    Type type;
    std::string_view label;  ///< Also its name.
    std::string value;       ///< A toggle's is "on" or "off".
    std::string_view unit;
    NumberRange range{};
    std::vector<std::string_view> options;
};

/// What the user put in a field.
struct Entry {
    std::string_view label;
    std::string_view text;
};

/// Each method returns whether the entry has changed its value. One that is refused leaves the value as it was.
class Form {
public:
    /// Only checks.
    Form() = default;
    explicit Form(std::vector<Field>& listing) : listing_(&listing) {}
    explicit Form(Entry entry) : entry_(entry) {}

    bool number(std::string_view label, double& value, NumberRange range, std::string_view unit = {});
    bool number(std::string_view label, int& value, NumberRange range, std::string_view unit = {});
    bool text(std::string_view label, std::string& value);
    /// The same, but it may be left empty.
    bool optional_text(std::string_view label, std::string& value);
    /// Sentences on any number of lines, or none.
    bool prose(std::string_view label, std::string& value);
    bool colour(std::string_view label, std::string& value);
    bool toggle(std::string_view label, bool& value);
    bool choice(std::string_view label, std::size_t& chosen, std::span<const std::string_view> options,
                Field::Type type = Field::Type::Choice);
    void fact(std::string_view label, std::string_view value);

    /// The first value that is not allowed.
    [[nodiscard]] const Result<void>& verdict() const { return verdict_; }

private:
    [[nodiscard]] std::optional<std::string_view> entry_for(std::string_view label) const;
    bool string(Field::Type type, std::string_view label, std::string& value, Result<void> (*check)(std::string_view));
    bool refuse(std::string_view label, std::string_view complaint);

    std::vector<Field>* listing_ = nullptr;
    std::optional<Entry> entry_;
    Result<void> verdict_;
};

}  // namespace yard::editor
