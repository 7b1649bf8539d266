// present.h: for an optional that a test expects to hold something.
#pragma once

#include <optional>
#include <stdexcept>

namespace yard::test {

/// Fails the test if it is empty.
template <class Value>
Value present(std::optional<Value> value) {
    if (!value) throw std::logic_error("An optional that should hold a value is empty.");
    return std::move(*value);
}

}  // namespace yard::test
