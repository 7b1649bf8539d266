// What a share link holds: Park's package, once the browser has inflated it, or the code of a rod or a PC.
#include "engine/core/checksum.h"
#include "games/park/sim/ghost.h"
#include "games/pc/sim/sheet.h"
#include "games/rod/sim/garage.h"
#include "kits/town/maps/link/link.h"
#include "skittles.h"

namespace yard::fuzz {
namespace {

bool feed_park(std::string_view bytes) {
    const Result<maps::Package> package = maps::unpack(bytes);
    if (!is_accepted(package)) return false;
    const auto course = park::load_course(package->map);
    if (!is_accepted(course)) return false;
    const Result<Replay> ghost = park::load_ghost(**course, resealed(package->ghost));

    // Whoever opens a link can pass it on.
    const maps::Package again = maps::unpack(park::pack(**course, ghost.value_or(Replay{}))).value();
    require(park::load_course(again.map).value()->map == (*course)->map);
    require(park::load_ghost(**course, again.ghost).has_value() == ghost.has_value());
    const std::string link = maps::link::shorten(maps::pack({package->map}), 0).value();
    const maps::Package linked = maps::link::expand(link).and_then(maps::unpack).value();
    require(park::load_course(linked.map).value()->fingerprint == (*course)->fingerprint);
    return is_accepted(ghost);
}

bool feed_short_link(std::string_view bytes) {
    constexpr std::size_t check_bytes = 3;
    if (bytes.size() < check_bytes) return false;
    const std::string link = with_checksum(bytes.substr(0, bytes.size() - check_bytes)).substr(0, bytes.size());
    const Result<std::string> package = maps::link::expand(link);
    return is_accepted(package) && feed_park(*package);
}

bool feed_rod(std::string_view code) {
    const Result<hotrod::Build> build = hotrod::build_from(code);
    if (!is_accepted(build)) return false;
    require(hotrod::build_from(hotrod::code_of(*build)) == *build);
    const rod::Garage garage(*build);
    require(garage.build() == *build && rod::Garage::load(garage.save()).value().build() == *build);
    return true;
}

bool feed_pc(std::string_view code) {
    const pc::Picks picks = pc::picks_from(code);
    if (picks == pc::Picks{}) return false;
    require(pc::picks_from(pc::code_of(picks)) == picks);
    require(!pc::sheet_of({picks}, pc::judge({picks})).empty());
    return true;
}

}  // namespace

bool feed(std::string_view bytes) {
    return feed_park(bytes) + feed_short_link(bytes) + feed_rod(bytes) + feed_pc(bytes) > 0;
}

std::vector<std::string> seeds() {
    Replay run = decode_replay(fixture("runs/skittles.replay")).value();
    run.outcome.won = true;
    return {park::pack(skittles(), run), maps::link::shorten(park::pack(skittles(), run), 0).value(),
            hotrod::code_of({}),
            hotrod::code_of(rod::Garage::load(fixture("rod/garage-version-1.bin")).value().build()),
            pc::code_of(pc::Picks{}.with(pc::Kind::Gpu, 1).with(pc::Kind::Cpu, 2))};
}

}  // namespace yard::fuzz
