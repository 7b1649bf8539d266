// envelope.h: the bytes of a link: its format's version, what was coded, and a check that notices damage.
#pragma once

#include <string>
#include <string_view>

#include "engine/core/result.h"
#include "engine/link/coder.h"

namespace yard::link {

struct Envelope {
    char version;
    std::string_view coded;  ///< For a Coder to read.
};

/// In Base64 the result ends in a letter or a digit.
[[nodiscard]] std::string seal(char version, const Coder& coder);

/// Refuses a link that is damaged, or whose version is outside those given.
[[nodiscard]] Result<Envelope> unseal(std::string_view link_bytes, char oldest_version, char newest_version);

}  // namespace yard::link
