// build.h: one rod as it is built and painted, which is all that a link or another game needs of it.
#pragma once

#include <optional>
#include <string>

#include "engine/core/colour.h"
#include "engine/core/result.h"
#include "kits/hotrod/parts/parts.h"

namespace yard::hotrod {

struct Finish {
    Colour paint = 0x3f7f86;
    int rust_percent = 55;

    bool operator==(const Finish&) const = default;
};

struct Build {
    /// By socket.
    std::vector<std::optional<KindId>> fitted = std::vector<std::optional<KindId>>(blueprint().sockets.size());
    Finish finish;

    bool operator==(const Build&) const = default;

    /// Parts of one type share the effect, so two slicks count for half.
    [[nodiscard]] Tuning tuning() const;
};

/// Such as "1-123333445-3f7f86-055": the version, a digit for each socket up to the last that is filled, paint and
/// rust.
[[nodiscard]] std::string code_of(const Build& build);
[[nodiscard]] Result<Build> build_from(std::string_view code);

}  // namespace yard::hotrod
