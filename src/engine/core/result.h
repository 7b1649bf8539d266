// result.h: how an operation on untrusted input fails. Code that runs in the browser throws nothing.
#pragma once

#include <expected>
#include <string>
#include <utility>

namespace yard {

/// A value, or a sentence for the user that names the cause.
template <class Value>
using Result = std::expected<Value, std::string>;

[[nodiscard]] inline std::unexpected<std::string> failure(std::string message) {
    return std::unexpected(std::move(message));
}

}  // namespace yard
