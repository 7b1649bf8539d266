// gzip.h: the only compression that a browser asks for over plain HTTP.
#pragma once

#include <string>
#include <string_view>

namespace yard::server {

[[nodiscard]] std::string gzipped(std::string_view bytes);

}  // namespace yard::server
