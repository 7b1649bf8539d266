#include "kits/town/maps/link/link.h"

#include "engine/link/envelope.h"
#include "kits/town/maps/link/ghost_codec.h"
#include "kits/town/maps/link/map_codec.h"
#include "kits/town/maps/map_file.h"
#include "kits/town/maps/package.h"

namespace yard::maps::link {
namespace {

using yard::link::Envelope;
using yard::link::seal;
using yard::link::unseal;

/// A map with no mood and no looks is still written in the first, which older releases open.
constexpr char plain_version = 2;
constexpr char version_with_looks = 3;
constexpr std::array ghost_tolerances_cm{4, 6, 9, 13, 20, 30};

std::string link_of(Map map, const Replay& ghost, std::size_t room_bytes) {
    const auto has_look = [](const Surface& surface) { return surface.look != SurfaceLook::Plain; };
    const bool has_looks = map.mood != Mood::Noon || std::ranges::any_of(map.surfaces, has_look);
    const char version = has_looks ? version_with_looks : plain_version;
    Map coded = map;
    Coder with_map;
    code_map(with_map, coded);
    if (has_looks) code_looks(with_map, map);
    if (with_map.raw(ghost.track.empty() ? 0 : 1, 1) == 0) return seal(version, with_map);
    std::string finest;
    for (const int tolerance_cm : ghost_tolerances_cm) {
        Coder coder = with_map;
        write_ghost(coder, ghost, coded, tolerance_cm);
        std::string bytes = seal(version, coder);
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
    const Result<Envelope> envelope = unseal(link_bytes, plain_version, version_with_looks);
    if (!envelope) return failure(envelope.error());
    Coder coder(envelope->coded);
    Map map;
    code_map(coder, map);
    if (envelope->version == version_with_looks) code_looks(coder, map);
    const bool has_ghost = coder.ok() && coder.raw(0, 1) == 1;
    const Replay ghost = has_ghost ? read_ghost(coder, map) : Replay{};
    if (!coder.ok()) return failure("It holds something that this release does not know, such as a newer asset.");
    return pack({write_map(map, Spacing::Compact), has_ghost ? encode(ghost) : ""});
}

}  // namespace yard::maps::link
