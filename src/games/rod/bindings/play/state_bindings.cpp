// What Rod's page shows.
#include <array>
#include <utility>

#include "engine/bindings/js.h"
#include "engine/bindings/names.h"
#include "engine/core/portable.h"
#include "games/rod/sim/grounds.h"
#include "games/rod/view/game.h"

namespace yard::rod {
namespace {

using CueNames = js::Typed<
    "('lift' | 'pop' | 'clunk' | 'thud' | 'crank' | 'stall' | 'bump' | 'count' | 'go' | 'gate' | 'finish' | 'best')[]">;
using Stocks = js::Typed<"Stock[]">;
using Rows = js::Typed<"Row[]">;
using MaybeResult = js::Typed<"LapResult | undefined">;
using Sightings = js::Typed<"Sighting[]">;

/// The yard's parts of one kind.
struct Stock {
    unsigned kind;
    js::Text id, name, note;
    unsigned fitted, spare;
};

struct Row {
    js::Text label;
    unsigned filled, sockets, needs;
    bool is_met;
    Stocks stocks;
};

/// Changes only when the player does something.
struct Workbench {
    Rows rows;
    bool is_gate_open;
    js::Text carried;
    bool has_socket_for_carried;
    js::Text code, paint;
    int rust_percent;
    float top_speed_mps, acceleration_mps2, grip_mps2, turning_radius_m;
};

struct ShownResult {
    float seconds;
    js::MaybeNumber best_before;
    bool is_best;
};

/// Changes every frame.
struct Dashboard {
    float speed_mps, speed_share;
    bool is_running;
    js::Text hovered;
    bool is_hovered_fitted;
    js::MaybeNumber lap_seconds, best_seconds;
    int countdown;
    unsigned gates_passed;
    bool has_missed_gate;
    MaybeResult result;
    CueNames cues;
};

/// Where a part or a socket is on the screen.
struct Sighting {
    js::Text name;
    int socket;
    float x, y;
};

/// A read-only look at the world, for tests and bug reports.
struct Probe {
    float x, z, heading;
    float gate_bearing;  ///< Of the arrow over the car; positive is to the right.
    float azimuth, polar, distance;
    bool are_lamps_lit, shows_rival;
    js::MaybeNumber ghost_socket;
    Sightings parts, sockets;
};

js::Text name_of(std::optional<PartId> part) { return js::text(part ? hotrod::kind_of(*part).name : ""); }

Row row_of(const Garage& garage, assembly::RowId index) {
    const assembly::Row& row = hotrod::blueprint().rows[index];
    const hotrod::Build build = garage.build();
    std::vector<Stock> stocks;
    for (unsigned id = 0; id < hotrod::kinds().size(); ++id) {
        const hotrod::Kind& kind = hotrod::kinds()[id];
        if (kind.type != hotrod::blueprint().sockets[row.sockets.front()].type) continue;
        const unsigned fitted = std::ranges::count(build.fitted, std::optional<hotrod::KindId>(id));
        const unsigned all = std::ranges::count(hotrod::parts(), id, &hotrod::Part::kind);
        stocks.push_back({id, js::text(kind.id), js::text(kind.name), js::text(kind.note), fitted, all - fitted});
    }
    return {js::text(row.label), garage.assembly().filled(index), row.sockets.size(),
            row.needs,           garage.assembly().is_met(index), js::array_of(stocks)};
}

Workbench workbench(const Game& game) {
    const Garage& garage = game.session().garage();
    const std::optional<PartId> carried = garage.assembly().carried();
    const Handling handling(garage.build().tuning());
    std::vector<Row> rows;
    for (assembly::RowId row = 0; row < hotrod::blueprint().rows.size(); ++row) rows.push_back(row_of(garage, row));
    return {js::array_of(rows),
            garage.assembly().is_gate_open(),
            name_of(carried),
            carried && !garage.assembly().open_sockets(*carried).empty(),
            js::text(hotrod::code_of(garage.build())),
            js::colour(garage.finish().paint),
            garage.finish().rust_percent,
            handling.top_speed_mps(),
            handling.forward_mps2,
            handling.grip_mps2,
            handling.turning_radius_m()};
}

Dashboard dashboard(const Game& game) {
    const Session& session = game.session();
    const Garage& garage = session.garage();
    const std::optional<Lap>& lap = session.lap();
    const std::optional<PartId> hovered = game.hovered();
    return {garage.car().speed_mps,
            std::abs(garage.car().speed_mps) / Handling(garage.build().tuning()).top_speed_mps(),
            game.liveliness().is_running(),
            name_of(hovered),
            hovered && garage.assembly().socket_of(*hovered),
            js::maybe(lap.transform([](const Lap& going) { return going.run().seconds(); })),
            js::maybe(session.best().transform(&Run::seconds)),
            lap ? lap->countdown() : 0,
            lap ? lap->gates_passed() : 0,
            lap && lap->has_missed_gate(),
            js::maybe(session.result().transform([](const LapResult& result) {
                return ShownResult{result.seconds, js::maybe(result.best_before), result.is_best()};
            })),
            js::array_of(game.cues(), js::name_in<CueNames, Cue>)};
}

Probe probe(const Game& game) {
    const Garage& garage = game.session().garage();
    const auto sighting = [&](std::string_view name, int socket, Vec3 point) {
        const Vec2 screen = game.camera().to_screen(point);
        return Sighting{js::text(name), socket, screen.x, screen.y};
    };
    std::vector<Sighting> parts;
    for (PartId part = 0; part < garage.assembly().part_count(); ++part) {
        parts.push_back(
            sighting(hotrod::kind_of(part).id, garage.assembly().socket_of(part).value_or(-1), game.middle_of(part)));
    }
    int index = 0;
    const auto of_socket = [&](const assembly::Socket& socket) {
        return sighting(socket.type, index++, garage.car().pose().to_world(socket.position));
    };
    const Orbit& orbit = game.rig().orbit();
    const std::size_t gate = game.session().lap().transform(&Lap::next_gate).value_or(0);
    const Vec3 to_gate = garage.car().pose().to_local(at_height(gates()[gate].just_beyond(), 0));
    return {garage.car().place.x,
            garage.car().place.y,
            garage.car().heading,
            portable::atan2(to_gate.z, to_gate.x),
            orbit.azimuth,
            orbit.polar,
            orbit.distance,
            game.liveliness().stance().lamps != 0,
            game.session().rival_pose().has_value(),
            js::maybe(game.ghost_socket()),
            js::array_of(parts),
            js::array_of(hotrod::blueprint().sockets, of_socket)};
}

}  // namespace

EMSCRIPTEN_BINDINGS(rod_state) {
    js::declare<CueNames, Stocks, Rows, MaybeResult, Sightings>();

    emscripten::value_object<Stock>("Stock")
        .field("kind", &Stock::kind)
        .field("id", &Stock::id)
        .field("name", &Stock::name)
        .field("note", &Stock::note)
        .field("fitted", &Stock::fitted)
        .field("spare", &Stock::spare);
    emscripten::value_object<Row>("Row")
        .field("label", &Row::label)
        .field("filled", &Row::filled)
        .field("sockets", &Row::sockets)
        .field("needs", &Row::needs)
        .field("isMet", &Row::is_met)
        .field("stocks", &Row::stocks);
    emscripten::value_object<Workbench>("Workbench")
        .field("rows", &Workbench::rows)
        .field("isGateOpen", &Workbench::is_gate_open)
        .field("carried", &Workbench::carried)
        .field("hasSocketForCarried", &Workbench::has_socket_for_carried)
        .field("code", &Workbench::code)
        .field("paint", &Workbench::paint)
        .field("rustPercent", &Workbench::rust_percent)
        .field("topSpeed", &Workbench::top_speed_mps)
        .field("acceleration", &Workbench::acceleration_mps2)
        .field("grip", &Workbench::grip_mps2)
        .field("turningRadius", &Workbench::turning_radius_m);
    emscripten::value_object<ShownResult>("LapResult")
        .field("seconds", &ShownResult::seconds)
        .field("bestBefore", &ShownResult::best_before)
        .field("isBest", &ShownResult::is_best);
    emscripten::value_object<Dashboard>("Dashboard")
        .field("speed", &Dashboard::speed_mps)
        .field("speedShare", &Dashboard::speed_share)
        .field("isRunning", &Dashboard::is_running)
        .field("hovered", &Dashboard::hovered)
        .field("isHoveredFitted", &Dashboard::is_hovered_fitted)
        .field("lapSeconds", &Dashboard::lap_seconds)
        .field("bestSeconds", &Dashboard::best_seconds)
        .field("countdown", &Dashboard::countdown)
        .field("gatesPassed", &Dashboard::gates_passed)
        .field("hasMissedGate", &Dashboard::has_missed_gate)
        .field("result", &Dashboard::result)
        .field("cues", &Dashboard::cues);
    emscripten::value_object<Sighting>("Sighting")
        .field("name", &Sighting::name)
        .field("socket", &Sighting::socket)
        .field("x", &Sighting::x)
        .field("y", &Sighting::y);
    emscripten::value_object<Probe>("Probe")
        .field("x", &Probe::x)
        .field("z", &Probe::z)
        .field("heading", &Probe::heading)
        .field("gateBearing", &Probe::gate_bearing)
        .field("azimuth", &Probe::azimuth)
        .field("polar", &Probe::polar)
        .field("distance", &Probe::distance)
        .field("areLampsLit", &Probe::are_lamps_lit)
        .field("showsRival", &Probe::shows_rival)
        .field("ghostSocket", &Probe::ghost_socket)
        .field("parts", &Probe::parts)
        .field("sockets", &Probe::sockets);

    emscripten::function("workbenchOf(yard)", &workbench);
    emscripten::function("dashboardOf(yard)", &dashboard);
    emscripten::function("probeOf(yard)", &probe);
    emscripten::constant("gateCount", gates().size());
}

}  // namespace yard::rod
