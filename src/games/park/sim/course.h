// course.h: a map made ready to drive. It never changes, so any number of attempts can share one.
#pragma once

#include <memory>
#include <string_view>

#include "core/result.h"
#include "maps/layout.h"

namespace yard::park {

struct Course {
    explicit Course(maps::Map source);

    maps::Map map;
    maps::Layout layout;
    std::uint64_t fingerprint;
    Vec3 car_size;
    maps::Drive drive;
};

/// Fails for a file that does not open, and for a map with a blocking error.
[[nodiscard]] Result<std::shared_ptr<const Course>> load_course(std::string_view map_text);

}  // namespace yard::park
