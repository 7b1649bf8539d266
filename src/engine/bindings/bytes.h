// bytes.h: takes large arrays of bytes from JavaScript.
#pragma once

#include "engine/bindings/js.h"

namespace yard::js {

/// Valid only until the heap grows.
inline val view_of(std::string_view bytes) {
    return val(emscripten::typed_memory_view(bytes.size(), reinterpret_cast<const std::uint8_t*>(bytes.data())));
}

/// Embind's own conversion copies twice, once a byte at a time. A string that is made with a size is cleared so too.
inline std::string string_of(const val& bytes, std::size_t max_size = SIZE_MAX) {
    const std::size_t size = std::min(bytes["length"].as<std::size_t>(), max_size);
    std::string copy;
    copy.resize_and_overwrite(size, [&](const char* room, std::size_t /*capacity*/) {
        view_of({room, size}).call<void>("set", bytes.call<val>("subarray", 0, size));
        return size;
    });
    return copy;
}

}  // namespace yard::js
