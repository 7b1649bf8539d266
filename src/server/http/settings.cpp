#include "server/http/settings.h"

#include <algorithm>
#include <cctype>
#include <format>
#include <ranges>
#include <utility>

#include "engine/core/scanning.h"
#include "engine/core/text.h"
#include "server/common/ascii.h"

namespace yard::server {
namespace {

using std::chrono::milliseconds;
using Seconds = std::chrono::duration<double>;

Result<int> parse_integer(std::string_view text, int min, int max) {
    const std::optional<int> number = parse_number<int>(text);
    if (number && *number >= min && *number <= max) return *number;
    return failure(std::format("{} is not a whole number from {} to {}", in_quotes(text), min, max));
}

Result<milliseconds> parse_seconds(std::string_view text) {
    const std::optional<double> seconds = parse_number<double>(text);
    if (seconds && *seconds >= 0.001 && *seconds <= 86'400) return std::chrono::round<milliseconds>(Seconds(*seconds));
    return failure(in_quotes(text) + " is not a number of seconds from 0.001 to 86400");
}

Result<std::uint16_t> parse_port(std::string_view text) { return parse_integer(text, 0, UINT16_MAX); }

Result<std::string> parse_host(std::string_view text) {
    return parse_address(text == "localhost" ? "127.0.0.1" : text).transform([](const IpAddress& address) {
        return to_string(address);
    });
}

bool is_database_url(std::string_view text) {
    return text.starts_with("postgresql://") || text.starts_with("postgres://");
}

Result<std::filesystem::path> parse_folder(std::string_view text) {
    if (text.empty()) return failure("the folder's name is empty");
    if (is_database_url(text)) return failure("it takes a folder; a PostgreSQL URL goes with --database");
    return text;
}

/// Never quotes the text, which may hold a password.
Result<std::string> parse_database(std::string_view text) {
    if (is_database_url(text)) return std::string(text);
    return failure("it is not a PostgreSQL URL, which begins with postgresql://");
}

Result<LogLevel> parse_log_level(std::string_view text) {
    if (text == "info") return LogLevel::Info;
    if (text == "warning") return LogLevel::Warning;
    if (text == "error") return LogLevel::Error;
    return failure(in_quotes(text) + " is not info, warning or error");
}

Result<PartyStarters> parse_party_starters(std::string_view text) {
    if (text == "signed-in") return PartyStarters::SignedIn;
    if (text == "anyone") return PartyStarters::Anyone;
    return failure(in_quotes(text) + " is not signed-in or anyone");
}

Setting single(const char* name, const char* value_name, const char* help, auto field, auto parse) {
    const auto apply = [=](Options& options, std::string_view text) {
        return parse(text).transform([&](const auto& value) { options.*field = value; });
    };
    return {.name = name, .value_name = value_name, .help = help, .apply = apply};
}

Setting list(const char* name, const char* value_name, const char* help, auto field, auto parse) {
    const auto apply = [=](Options& options, std::string_view text) {
        return parse(text).transform([&](const auto& value) { (options.*field).push_back(value); });
    };
    return {.name = name, .value_name = value_name, .help = help, .is_list = true, .apply = apply};
}

Limits& group_of(Options& options, auto Limits::* /*field*/) { return options.limits; }
SocketLimits& group_of(Options& options, auto SocketLimits::* /*field*/) { return options.sockets; }
RoomLimits& group_of(Options& options, auto RoomLimits::* /*field*/) { return options.rooms; }
PartyLimits& group_of(Options& options, auto PartyLimits::* /*field*/) { return options.parties; }
PadLimits& group_of(Options& options, auto PadLimits::* /*field*/) { return options.pads; }
SubmissionLimits& group_of(Options& options, auto SubmissionLimits::* /*field*/) { return options.submissions; }

template <class Group>
Setting count(const char* name, const char* help, int Group::* field, int min, int max) {
    const auto apply = [=](Options& options, std::string_view text) {
        return parse_integer(text, min, max).transform([&](int value) { group_of(options, field).*field = value; });
    };
    return {.name = name, .value_name = "N", .help = std::format("{} ({})", help, Group{}.*field), .apply = apply};
}

template <class Group>
Setting timeout(const char* name, const char* help, milliseconds Group::* field) {
    const auto apply = [=](Options& options, std::string_view text) {
        return parse_seconds(text).transform([&](milliseconds value) { group_of(options, field).*field = value; });
    };
    const double default_s = Seconds(Group{}.*field).count();
    return {.name = name, .value_name = "SECONDS", .help = std::format("{} ({})", help, default_s), .apply = apply};
}

/// The texts for one setting, and how to tell the operator where they came from.
struct Given {
    std::string origin;
    std::vector<std::string> texts;
};

std::optional<Given> find_given(const std::string& name, const SettingSources& sources) {
    if (sources.command_line.contains(name)) return Given{"--" + name, sources.command_line.at(name)};
    const auto variable = sources.environment.find(environment_variable(name));
    if (variable != sources.environment.end() && !variable->second.empty()) {
        return Given{variable->first, {variable->second}};
    }
    if (sources.file.contains(name)) return Given{name + " in " + sources.file_name, sources.file.at(name)};
    return std::nullopt;
}

Result<void> apply_texts(const Setting& setting, std::span<const std::string> texts, Options& options) {
    if (!setting.is_list) {
        if (texts.size() != 1) return failure(std::format("takes one value, not {}", texts.size()));
        return setting.apply(options, texts.front());
    }
    for (const std::string& text : texts) {
        for (const std::string_view item : split_list(text)) {
            if (Result<void> applied = setting.apply(options, item); !applied) return applied;
        }
    }
    return {};
}

}  // namespace

std::span<const Setting> settings() {
    static const std::vector<Setting> all{
        single("host", "ADDRESS", "IP address to listen on; 0.0.0.0 or :: for all (127.0.0.1)", &Options::host,
               parse_host),
        single("port", "N", "Port to listen on; 0 picks a free one (8080)", &Options::port, parse_port),
        single("public-url", "URL", "Where players reach the site; its path is the sub-path", &Options::public_url,
               parse_public_url),
        single("site", "DIR", "The site to serve (the one installed with the program)", &Options::site, parse_folder),
        single("exhibits", "DIR", "A folder of exhibits, or just one, to serve at /exhibits/ (none)",
               &Options::exhibits, parse_folder),
        single("data", "DIR", "Where the database is kept (~/.local/share/tinkeryard)", &Options::data, parse_folder),
        single("database", "URL", "Keep the data in PostgreSQL instead: postgresql://USER@HOST/NAME",
               &Options::database, parse_database),
        single("node-address", "ADDRESS:PORT", "Where other nodes reach this one (where it listens)",
               &Options::node_address, parse_endpoint),
        single("metrics-address", "ADDRESS:PORT", "Where to serve Prometheus metrics (nowhere)",
               &Options::metrics_address, parse_endpoint),
        list("trusted-proxy", "ADDRESS[/BITS]", "A proxy whose X-Forwarded-For and -Proto are believed",
             &Options::trusted_proxies, parse_network),
        list("frame-ancestor", "ORIGIN", "An origin that may show the site in a frame, or self",
             &Options::frame_ancestors, parse_frame_ancestor),
        single("log-level", "LEVEL", "info, which logs each request, warning or error (warning)", &Options::log_level,
               parse_log_level),
        single("parties", "WHO", "Who may start a party: signed-in or anyone (signed-in)", &Options::party_starters,
               parse_party_starters),
        // A redirect repeats the query, and Beast writes no header of 64 KiB or more.
        count("max-header-bytes", "Largest request line and headers", &Limits::max_header_bytes, 1024, 48 * 1024),
        count("max-body-bytes", "Largest request body", &Limits::max_body_bytes, 0, 64 * 1024 * 1024),
        count("max-connections", "Most HTTP connections in all", &Limits::max_connections, 1, 1'000'000),
        count("max-connections-per-client", "Most connections from one client", &Limits::max_connections_per_client, 1,
              1'000'000),
        timeout("request-timeout", "Time to receive one request", &Limits::request_timeout),
        timeout("upload-timeout", "Time to receive a run or a map", &Limits::upload_timeout),
        timeout("idle-timeout", "Time between requests on one connection", &Limits::idle_timeout),
        timeout("write-timeout", "Time to send one response", &Limits::write_timeout),
        timeout("shutdown-timeout", "Time for responses in flight when stopped", &Limits::shutdown_timeout),
        count("max-sockets", "Most players connected in all", &SocketLimits::max_sockets, 1, 1'000'000),
        count("max-sockets-per-account", "Most rooms that one account is in at once",
              &SocketLimits::max_sockets_per_account, 2, 1'000'000),
        count("max-message-rate", "Most messages a second on one socket", &SocketLimits::max_message_rate, 1, 10'000),
        timeout("socket-timeout", "Time between pings, and to answer one", &SocketLimits::timeout),
        count("max-rooms", "Most rooms in all", &RoomLimits::max_rooms, 1, 1'000'000),
        count("max-rooms-per-account", "Most rooms made by one account", &RoomLimits::max_rooms_per_account, 0,
              1'000'000),
        count("max-players-per-room", "Most players in one room", &RoomLimits::max_players_per_room, 1, 1'000),
        count("room-threads", "Threads that run rooms; 0 for one a core", &RoomLimits::threads, 0, 256),
        count("max-parties", "Most parties in all", &PartyLimits::max_parties, 0, 10'000),
        count("max-parties-per-player", "Most parties started by one account or address",
              &PartyLimits::max_parties_per_player, 1, 10'000),
        count("max-pad-screens", "Most screens that have phones as pads", &PadLimits::max_screens, 0, 100'000),
        count("max-pads-per-client", "Most such phones and screens at one address", &PadLimits::max_sockets_per_client,
              1, 100'000),
        count("max-submission-rate", "Most runs and maps a minute from one account", &SubmissionLimits::max_per_minute,
              1, 1'000'000),
        count("max-waiting-checks", "Most runs and maps waiting to be checked", &SubmissionLimits::max_waiting, 1,
              10'000),
        count("checkers", "Most runs and maps being checked at once", &SubmissionLimits::checkers, 1, 256),
        count("max-run-minutes", "Longest run, with any wait at its start", &SubmissionLimits::max_run_minutes, 1, 120),
        count("check-cpu-seconds", "Most CPU time for one check", &SubmissionLimits::check_cpu_s, 1, 3'600),
        count("check-memory-mb", "Most memory for one check", &SubmissionLimits::check_memory_mb, 64, 65'536),
        timeout("check-timeout", "Time for one check", &SubmissionLimits::check_timeout),
        count("max-maps", "Most maps in each game's library", &SubmissionLimits::max_maps, 0, 100'000),
        count("max-maps-per-account", "Most maps published by one account", &SubmissionLimits::max_maps_per_account, 0,
              100'000),
    };
    return all;
}

std::string environment_variable(std::string_view setting_name) {
    std::string variable = "TINKERYARD_";
    for (const char letter : setting_name) variable += letter == '-' ? '_' : static_cast<char>(std::toupper(letter));
    return variable;
}

Result<Options> read_options(const SettingSources& sources) {
    for (const std::string& key : std::views::keys(sources.file)) {
        if (!std::ranges::contains(settings(), key, &Setting::name)) {
            return failure(sources.file_name + ": no setting is called " + in_quotes(key));
        }
    }
    Options options;
    for (const Setting& setting : settings()) {
        const std::optional<Given> given = find_given(setting.name, sources);
        if (!given) continue;
        const Result<void> applied = apply_texts(setting, given->texts, options);
        if (!applied) return failure(given->origin + ": " + applied.error());
    }
    return options;
}

}  // namespace yard::server
