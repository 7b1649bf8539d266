// sodium.h: libsodium, which must be started before it is used.
#pragma once

#include <stdexcept>

#include <sodium.h>

namespace yard {

inline void start_sodium() {
    static const bool is_ready = sodium_init() >= 0;
    if (!is_ready) throw std::runtime_error("libsodium cannot start");
}

}  // namespace yard
