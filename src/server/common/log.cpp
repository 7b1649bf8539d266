#include "server/common/log.h"

#include <memory>

#include <spdlog/logger.h>
#include <spdlog/sinks/stdout_color_sinks.h>

namespace yard::server {
namespace {

spdlog::level::level_enum to_spdlog(LogLevel level) {
    switch (level) {
        case LogLevel::Info: return spdlog::level::info;
        case LogLevel::Warning: return spdlog::level::warn;
        case LogLevel::Error: return spdlog::level::err;
    }
    std::unreachable();
}

spdlog::logger& logger() {
    static spdlog::logger instance = [] {
        spdlog::logger made("", std::make_shared<spdlog::sinks::stderr_color_sink_mt>());
        made.set_pattern("%Y-%m-%dT%H:%M:%S.%eZ %^%l%$ %v", spdlog::pattern_time_type::utc);
        made.set_level(spdlog::level::warn);
        return made;
    }();
    return instance;
}

std::string escaped(std::string_view line) {
    std::string text;
    for (const unsigned char byte : line) {
        if (byte >= ' ' && byte <= '~' && byte != '\\') {
            text += static_cast<char>(byte);
        } else {
            text += std::format("\\x{:02x}", byte);
        }
    }
    return text;
}

}  // namespace

void set_log_level(LogLevel level) { logger().set_level(to_spdlog(level)); }

bool is_logged(LogLevel level) { return logger().should_log(to_spdlog(level)); }

void write_log(LogLevel level, std::string_view line) { logger().log(to_spdlog(level), escaped(line)); }

}  // namespace yard::server
