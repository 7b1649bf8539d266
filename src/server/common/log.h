// log.h: the server's log, on standard error. Keeps spdlog, which is slow to compile, to one file.
#pragma once

#include <cstdint>
#include <format>
#include <string_view>
#include <utility>

namespace yard::server {

enum class LogLevel : std::uint8_t { Info, Warning, Error };

/// Drops whatever is less severe. Warning until set.
void set_log_level(LogLevel level);
[[nodiscard]] bool is_logged(LogLevel level);
/// Escapes all but printable ASCII, so that a client's text cannot forge a line or steer a terminal.
void write_log(LogLevel level, std::string_view line);

template <class... Arguments>
void log(LogLevel level, std::format_string<Arguments...> format, Arguments&&... arguments) {
    if (is_logged(level)) write_log(level, std::format(format, std::forward<Arguments>(arguments)...));
}

}  // namespace yard::server
