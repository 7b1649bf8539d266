#include "apps/cli/park_reports.h"

#include <cstdio>

#include <zlib.h>

#include "apps/cli/files.h"
#include "apps/cli/json_output.h"
#include "engine/core/bytes.h"
#include "engine/core/json.h"
#include "engine/core/text.h"
#include "games/park/sim/attempt.h"
#include "games/park/solver/solver.h"
#include "kits/town/maps/checks.h"
#include "kits/town/maps/map_file.h"
#include "kits/town/maps/overlaps.h"
#include "kits/town/maps/package.h"

namespace yard::cli {
namespace {

/// No JSON starts with it.
constexpr char zlib_first_byte = 0x78;

/// One byte over the limit is enough for the package to be refused.
Result<std::string> inflated(std::string_view file) {
    std::string bytes(maps::Package::max_bytes + 1, '\0');
    uLongf size = bytes.size();
    const int status = uncompress(reinterpret_cast<Bytef*>(bytes.data()), &size,
                                  reinterpret_cast<const Bytef*>(file.data()), file.size());
    if (size < bytes.size() && status != Z_OK) return failure("The .park file is damaged or cut short.");
    bytes.resize(size);
    return bytes;
}

/// The JSON of a map file or of a .park file, whatever the file is called. It is still to be checked.
Result<std::string> read_map_text(const std::string& path) {
    const Result<std::string> file = read_file(path, json::max_bytes);
    if (!file || !file->starts_with(zlib_first_byte)) return file;
    return inflated(*file).and_then(maps::unpack).transform([](maps::Package package) {
        return std::move(package.map);
    });
}

void print(const Replay::Outcome& outcome, bool as_json) {
    const auto& [parked, score, impacts, steps, state_hash] = outcome;
    const std::string hash = to_hex(state_hash);
    if (as_json) {
        print_json({{"parked", parked}, {"score", score}, {"impacts", impacts}, {"steps", steps}, {"hash", hash}});
    } else {
        std::printf("%s. Score %u, impacts %u, steps %u, hash %s.\n", parked ? "Parked" : "Not parked", score, impacts,
                    steps, hash.c_str());
    }
}

std::vector<std::string> messages_of(const std::vector<maps::Issue>& issues) {
    std::vector<std::string> messages(issues.size());
    std::ranges::transform(issues, messages.begin(), &maps::Issue::message);
    return messages;
}

}  // namespace

Result<int> check_map(const std::string& map_path, bool as_json) {
    const Result<maps::Map> map = read_map_text(map_path).and_then(maps::read_map);
    if (!map) return refuse(map.error(), as_json);
    const std::vector<std::string> blocking = messages_of(maps::blocking_errors(*map));
    const std::vector<std::string> advisories = messages_of(maps::advisories(*map));
    const std::vector<maps::Overlap> overlaps = maps::overlaps(*map);
    if (as_json) {
        Json groups = Json::array();
        for (const maps::Overlap& overlap : overlaps)
            groups.push_back({{"message", overlap.message}, {"ids", overlap.ids}});
        print_json({{"map", Json::parse(maps::write_map(*map))},
                    {"blocking", blocking},
                    {"overlaps", groups},
                    {"advisories", advisories}});
        return 0;
    }
    const char* if_playable = overlaps.empty() ? "" : ", but cannot be published";
    std::printf("%s opens%s.\n", in_quotes(map->name).c_str(),
                blocking.empty() ? if_playable : ", but cannot be played");
    for (const std::string& error : blocking) std::printf("Blocking: %s\n", error.c_str());
    for (const maps::Overlap& overlap : overlaps) std::printf("Overlap: %s\n", overlap.message.c_str());
    for (const std::string& note : advisories) std::printf("Advisory: %s\n", note.c_str());
    return 0;
}

Result<int> solve_map(const std::string& map_path, const std::string& replay_path, bool as_json) {
    const auto course = read_map_text(map_path).and_then(park::load_course);
    if (!course) return refuse(course.error(), as_json);
    const auto run = park::solve(**course);
    if (!run) {
        const auto& [reason, blocked_at] = run.error();
        if (!as_json || !blocked_at) return refuse(reason, as_json);
        print_json({{"error", reason}, {"blockedAt", {blocked_at->x, blocked_at->y}}});
        return 1;
    }
    if (!replay_path.empty()) {
        if (const Result<void> written = write_file(replay_path, encode(*run)); !written)
            return refuse(written.error(), as_json);
    }
    print(run->outcome, as_json);
    return 0;
}

Result<int> check_replay(const std::string& map_path, const std::string& replay_path, bool as_json) {
    const auto course = read_map_text(map_path).and_then(park::load_course);
    if (!course) return refuse("The map " + in_quotes(map_path) + " is refused. " + course.error(), as_json);
    const auto outcome =
        read_file(replay_path, Replay::max_bytes).and_then(decode_replay).and_then([&](const Replay& replay) {
            return park::run_replay(**course, replay);
        });
    if (!outcome) return refuse(outcome.error(), as_json);
    print(*outcome, as_json);
    return 0;
}

}  // namespace yard::cli
