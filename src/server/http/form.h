// form.h: the percent-encoding of queries and of posted forms.
#pragma once

#include <string>
#include <string_view>

namespace yard::server {

/// A % that two hex digits do not follow stays as it is.
[[nodiscard]] std::string percent_decoded(std::string_view text);
/// Leaves letters, digits, - . _ ~ and the characters of `kept` as they are.
[[nodiscard]] std::string percent_encoded(std::string_view text, std::string_view kept = "");

/// Such as "name=Ada+L&return=%2F".
class Form {
public:
    explicit Form(std::string_view text = {}) : text_(text) {}

    /// The first field of that name, which may hold any bytes. Empty if there is none.
    [[nodiscard]] std::string operator[](std::string_view name) const;

private:
    std::string text_;
};

}  // namespace yard::server
