// fields.h: what cgltf leaves unread or unchecked in a document: texts, extensions and numbers.
#pragma once

#include <optional>
#include <span>
#include <string>

#include <cgltf.h>

#include "engine/core/maths.h"

namespace yard::gltf {

/// With JSON's escapes decoded. Empty for null.
[[nodiscard]] std::string text_of(const char* escaped);

/// The same for a name or a path that is read again for every use, and so is empty if it is absurdly long.
[[nodiscard]] std::string shared_name_of(const char* escaped);

/// The JSON of an extension that cgltf does not read, or nothing.
[[nodiscard]] std::string_view extension_in(std::span<const cgltf_extension> extensions, std::string_view name);

template <class Object>
[[nodiscard]] std::string_view extension_of(const Object& object, std::string_view name) {
    return extension_in({object.extensions, object.extensions_count}, name);
}

/// The whole number under a key of that JSON, or under a key of that in turn, if it is less than `count`.
[[nodiscard]] std::optional<std::size_t> index_in(std::string_view json, std::size_t count, std::string_view key,
                                                  std::string_view inner_key = {});

/// False if any component is larger than this either way, or is not a number.
template <class Vector>
[[nodiscard]] bool is_within(const Vector& vector, float reach) {
    for (int at = 0; at < Vector::length(); ++at) {
        if (!(std::abs(vector[at]) <= reach)) return false;
    }
    return true;
}

template <class Vector>
[[nodiscard]] bool is_finite(const Vector& vector) {
    return is_within(vector, std::numeric_limits<float>::max());
}

}  // namespace yard::gltf
