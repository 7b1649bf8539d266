// refusal_log.h: tells the host when a limit first turns someone away, without letting a flood fill the log.
#pragma once

#include <string_view>

namespace yard::server {

/// Logs "Refused WHAT" and the option that governs it, if any: as a warning the first time, and then as information.
/// `what` is one of a fixed set of phrases, such as "a map, since the library is full". Any thread may call it.
void log_refusal(std::string_view what, std::string_view option, std::string_view client = {});

}  // namespace yard::server
