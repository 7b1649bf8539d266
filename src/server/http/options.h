// options.h: everything about the server that an operator can set, with its default.
#pragma once

#include <chrono>
#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "server/common/ip_address.h"
#include "server/common/log.h"
#include "server/http/urls.h"

namespace yard::server {

struct Limits {
    int max_header_bytes = 16 * 1024;  ///< The request line and the headers together.
    int max_body_bytes = 64 * 1024;
    int max_connections = 4'000;
    int max_connections_per_client = 1'000;             ///< A browser opens six, and a school shares one address.
    std::chrono::milliseconds request_timeout{10'000};  ///< To receive one whole request.
    std::chrono::milliseconds upload_timeout{60'000};   ///< To receive a run or a map, which have sizes of their own.
    std::chrono::milliseconds idle_timeout{75'000};     ///< Between requests. Longer than most proxies' minute.
    std::chrono::milliseconds write_timeout{60'000};    ///< To send one whole response.
    std::chrono::milliseconds shutdown_timeout{3'000};  ///< For responses in flight when the server is stopped.
};

/// A connection that has become a WebSocket leaves the limits above for these.
struct SocketLimits {
    int max_sockets = 4'000;
    int max_sockets_per_account = 16;
    int max_message_rate = 90;                  ///< A second. Three times what a moving pointer sends.
    std::chrono::milliseconds timeout{15'000};  ///< Between pings, and to answer one.
};

struct RoomLimits {
    int max_rooms = 1'000;
    int max_rooms_per_account = 10;
    int max_players_per_room = 100;
    int threads = 0;  ///< That rooms are spread over. 0 means one for each core.
};

enum class PartyStarters : std::uint8_t { SignedIn, Anyone };

struct PartyLimits {
    int max_parties = 200;
    int max_parties_per_player = 10;  ///< Started by one account, or from one address without signing in.
};

/// On phones that are used as pads, and their screens.
struct PadLimits {
    int max_screens = 500;  ///< With those that phones are waiting for.
    int max_sockets_per_client = 100;
};

/// On the runs and maps that players send.
struct SubmissionLimits {
    int max_per_minute = 12;  ///< From one account.
    int max_waiting = 16;
    int checkers = 1;
    int max_run_minutes = 45;  ///< Includes any wait at the start.
    int check_cpu_s = 10;
    int check_memory_mb = 256;
    std::chrono::milliseconds check_timeout{60'000};  ///< Far over the CPU time, since a check runs at low priority.
    int max_maps = 2'000;
    int max_maps_per_account = 20;
};

struct Options {
    std::string host = "127.0.0.1";  ///< An IP address.
    std::uint16_t port = 8080;       ///< 0 picks a free one.
    std::optional<PublicUrl> public_url;
    std::optional<std::filesystem::path> site;
    std::optional<std::filesystem::path> exhibits;
    std::optional<std::filesystem::path> data;
    std::optional<std::string> database;      ///< A PostgreSQL URL, which may hold a password. Then `data` is not used.
    std::optional<Endpoint> node_address;     ///< Where other nodes reach this one, if not where it listens.
    std::optional<Endpoint> metrics_address;  ///< Without one, metrics are not served.
    std::vector<IpNetwork> trusted_proxies;
    std::vector<std::string> frame_ancestors;
    LogLevel log_level = LogLevel::Warning;
    PartyStarters party_starters = PartyStarters::SignedIn;
    Limits limits;
    SocketLimits sockets;
    RoomLimits rooms;
    PartyLimits parties;
    PadLimits pads;
    SubmissionLimits submissions;
};

}  // namespace yard::server
