// machine.h: what the server asks of the system that it runs on.
#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>

namespace yard::server {

/// This machine's IPv4 address on the local network, preferring the interface of the default route.
[[nodiscard]] std::optional<std::string> lan_address();

/// What puts this machine on a network of its own, so that its addresses mean nothing on the local one.
enum class Isolation : std::uint8_t { None, Wsl, Container };

[[nodiscard]] Isolation find_isolation(const std::filesystem::path& root = "/");

/// Raises the limit on open files as far as an ordinary process may, and returns it.
std::uint64_t raise_file_limit();

/// Those that this process may run on.
[[nodiscard]] int core_count();

}  // namespace yard::server
