#include "kits/town/maps/link/link.h"

#include "engine/core/bytes.h"
#include "engine/core/text.h"
#include "kits/town/maps/link/ghost_codec.h"
#include "kits/town/maps/link/map_codec.h"
#include "kits/town/maps/map_file.h"
#include "kits/town/maps/package.h"

namespace yard::maps::link {
namespace {

/// A map with no mood and no looks is still written in the first, which older releases open.
constexpr char plain_version = 2;
constexpr char version_with_looks = 3;
/// Of the hash. They notice damage, and no more is asked of them.
constexpr std::size_t check_bytes = 3;
constexpr std::array ghost_tolerances_cm{4, 6, 9, 13, 20, 30};

std::string with_check(std::string_view content) {
    ByteWriter writer;
    writer.raw(content);
    writer.u64(hash_bytes(content));
    return writer.bytes().substr(0, content.size() + check_bytes);
}

std::string bytes_of(char version, const Coder& coder) {
    std::string content = version + coder.bytes();
    // A last Base64 digit with bits to spare is never the _ or - that chat programs drop.
    if ((content.size() + check_bytes) % 3 == 0) content += '\0';
    return with_check(content);
}

std::string link_of(Map map, const Replay& ghost, std::size_t room_bytes) {
    const auto has_look = [](const Surface& surface) { return surface.look != SurfaceLook::Plain; };
    const bool has_looks = map.mood != Mood::Noon || std::ranges::any_of(map.surfaces, has_look);
    const char version = has_looks ? version_with_looks : plain_version;
    Map coded = map;
    Coder with_map;
    code_map(with_map, coded);
    if (has_looks) code_looks(with_map, map);
    if (with_map.raw(ghost.track.empty() ? 0 : 1, 1) == 0) return bytes_of(version, with_map);
    std::string finest;
    for (const int tolerance_cm : ghost_tolerances_cm) {
        Coder coder = with_map;
        write_ghost(coder, ghost, coded, tolerance_cm);
        std::string bytes = bytes_of(version, coder);
        if (bytes.size() <= room_bytes) return bytes;
        if (finest.empty()) finest = std::move(bytes);
    }
    return finest;
}

}  // namespace

Result<std::string> shorten(std::string_view package_bytes, std::size_t room_bytes) {
    const Result<Package> package = unpack(package_bytes);
    if (!package) return failure(package.error());
    const Result<Replay> ghost = package->ghost.empty() ? Replay{} : decode_replay(package->ghost);
    if (!ghost) return failure(ghost.error());
    return read_map(package->map).transform([&](const Map& map) { return link_of(map, *ghost, room_bytes); });
}

Result<std::string> expand(std::string_view link_bytes) {
    const char version = link_bytes.empty() ? '\0' : link_bytes[0];
    if (version > version_with_looks)
        return failure(printed("It is in format %d, and this release reads formats 1 to 3.", version));
    const std::string_view content = link_bytes.substr(0, link_bytes.size() - std::min(link_bytes.size(), check_bytes));
    if (version < plain_version || content.empty() || with_check(content) != link_bytes)
        return failure("It is damaged or cut short.");
    Coder coder(content.substr(1));
    Map map;
    code_map(coder, map);
    if (version == version_with_looks) code_looks(coder, map);
    const bool has_ghost = coder.ok() && coder.raw(0, 1) == 1;
    const Replay ghost = has_ghost ? read_ghost(coder, map) : Replay{};
    if (!coder.ok()) return failure("It holds something that this release does not know, such as a newer asset.");
    return pack({write_map(map, Spacing::Compact), has_ghost ? encode(ghost) : ""});
}

}  // namespace yard::maps::link
