#include "server/parties/protocol.h"

#include <climits>

#include "engine/core/json.h"

namespace yard::parties {
namespace {

constexpr std::size_t max_command_bytes = 1024;

std::optional<Command> command_in(const json::Field& message) {
    using namespace command;
    const auto text = [&](std::string_view key) { return std::string(message[key].string()); };
    const auto number = [&](std::string_view key, int max = INT_MAX) {
        return static_cast<std::uint32_t>(message[key].whole(0, max));
    };
    const std::string option = message["option"].exists() ? text("option") : "";
    const std::string type = text("type");
    if (type == "fetchLevel") return FetchLevel{};
    if (type == "ready") return Ready{number("round")};
    if (type == "emote") return Emote{number("index", emotes.size() - 1)};
    if (type == "leave") return Leave{};
    if (type == "start") return Start{text("game"), text("level"), option};
    if (type == "startOwn") return StartOwn{text("game"), text("title"), option};
    if (type == "endRound") return EndRound{};
    if (type == "rematch") return Rematch{};
    if (type == "lock") return Lock{message["isLocked"].boolean()};
    if (type == "remove") return Remove{number("member")};
    if (type == "handOver") return HandOver{number("member")};
    if (type == "clearScores") return ClearScores{};
    return std::nullopt;
}

}  // namespace

std::optional<Command> read_command(std::string_view text) {
    if (text.size() > max_command_bytes) return std::nullopt;
    const auto document = json::parse(text);
    if (!document) return std::nullopt;
    std::string fault;
    const std::optional<Command> found = command_in(json::Field(**document, fault));
    return fault.empty() ? found : std::nullopt;
}

}  // namespace yard::parties
