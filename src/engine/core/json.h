// json.h: reads JSON that a user supplied. Nothing is coerced, and the first fault is named by its field.
#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include <nlohmann/json_fwd.hpp>

#include "engine/core/result.h"

namespace yard::json {

inline constexpr std::size_t max_bytes = 2'000'000;
inline constexpr std::size_t max_depth = 32;
/// A longer list cannot be read, so the rest of it is not kept.
inline constexpr std::size_t max_list_size = 10'000;

/// Remembering it costs time and memory, so only a format that gives it a meaning asks for that.
enum class KeyOrder : std::uint8_t { Forgotten, Kept };

/// UTF-8, with or without a byte-order mark. A syntax error gives its line and column.
[[nodiscard]] Result<std::shared_ptr<const nlohmann::json>> parse(std::string_view text,
                                                                  KeyOrder order = KeyOrder::Forgotten);

/// What `parse` would say of the syntax and the depth, for a text of any size that another library is to read.
[[nodiscard]] Result<void> check(std::string_view text);

/// A place in a document, which may hold nothing. Reading the wrong thing there records a fault and gives an empty
/// value, so a reader takes every field in turn and checks for a fault once.
class Field {
public:
    /// The root. `fault` stays empty until something is wrong; it and the document must outlive every field.
    Field(const nlohmann::json& document, std::string& fault) : value_(&document), fault_(&fault) {}

    /// A member of the object that this must be.
    [[nodiscard]] Field operator[](std::string_view key) const;
    [[nodiscard]] bool exists() const { return value_ != nullptr; }
    [[nodiscard]] bool is_null() const;
    /// Records a fault if it is not.
    [[nodiscard]] bool require_object() const;
    /// In the order of the file, which must have been parsed with its order kept. None if there are more than
    /// `max_size`.
    [[nodiscard]] std::vector<std::string_view> keys(std::size_t max_size) const;

    [[nodiscard]] double number(double min, double max) const;
    [[nodiscard]] int whole(int min, int max) const;
    [[nodiscard]] bool boolean() const;
    [[nodiscard]] std::string_view string() const;
    /// None if there are more than `max_size`.
    [[nodiscard]] std::vector<Field> list(std::size_t max_size) const;
    /// Always `size` fields, which hold nothing if the array has another size.
    [[nodiscard]] std::vector<Field> tuple(std::size_t size) const;

    /// Records "<field> must be <what>, not <its value>", or that the field is missing.
    void must_be(std::string_view what) const;
    /// Records "<field> <complaint>".
    void reject(std::string_view complaint) const;

    /// The same place with a fault of its own, for an entry that is skipped alone when it is bad.
    [[nodiscard]] Field reporting_to(std::string& fault) const { return {value_, path_, &fault}; }

private:
    Field(const nlohmann::json* value, std::string path, std::string* fault)
        : value_(value), path_(std::move(path)), fault_(fault) {}

    const nlohmann::json* value_;
    std::string path_;
    std::string* fault_;
};

/// Under this, an object lists its keys. No file can name it, since it is not UTF-8.
inline constexpr std::string_view order_key = "\xff";

}  // namespace yard::json
