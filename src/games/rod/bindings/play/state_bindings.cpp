// What Rod's page shows.
#include <array>
#include <utility>

#include "engine/bindings/js.h"
#include "engine/core/colour.h"
#include "engine/core/portable.h"
#include "games/rod/sim/layout.h"
#include "games/rod/view/game.h"

namespace yard::rod {
namespace {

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
    js::Array<Stock> stocks;
};

/// Changes only when the player does something.
struct BuildState {
    js::Text drawer;
    js::Array<Row> rows;
    bool is_gate_open;
    js::Text carried;
    bool has_socket_for_carried;
    js::Text code, paint;
    int rust_percent;
    float top_speed, acceleration, grip, turning_radius;  ///< In metres and seconds.
};

/// Changes every frame.
struct Dashboard {
    float speed, speed_share;  ///< In metres a second, and as a share of the top speed.
    bool is_running;
    js::Text hovered;
    bool is_hovered_fitted;
    std::optional<float> lap_seconds, best_seconds;
    int countdown;
    unsigned gates_passed;
    bool has_missed_gate;
    std::optional<LapResult> result;
    js::Array<Cue> cues;
};

/// Where a part or a socket is on the screen.
struct ScreenPoint {
    js::Text name;
    int socket;
    float x, y;
};

/// Read-only state of the world, for tests and bug reports.
struct Probe {
    float x, z, heading;
    float gate_bearing;  ///< Of the arrow over the car; positive is to the right.
    float azimuth, polar, distance;
    bool are_lamps_lit, is_yard_lit, shows_rival;
    std::optional<int> ghost_socket;
    js::Array<ScreenPoint> parts, sockets;
};

js::Text name_of(std::optional<PartId> part) { return part ? hotrod::kind_of(*part).name : ""; }

Row row_of(const Garage& garage, assembly::RowId index) {
    const assembly::Row& row = hotrod::blueprint().rows[index];
    const hotrod::Build build = garage.build();
    std::vector<Stock> stocks;
    for (unsigned id = 0; id < hotrod::kinds().size(); ++id) {
        const hotrod::Kind& kind = hotrod::kinds()[id];
        if (kind.type != hotrod::blueprint().sockets[row.sockets.front()].type) continue;
        const unsigned fitted = std::ranges::count(build.fitted, std::optional<hotrod::KindId>(id));
        const unsigned all = std::ranges::count(hotrod::parts(), id, &hotrod::Part::kind);
        stocks.push_back({id, kind.id, kind.name, kind.note, fitted, all - fitted});
    }
    return {row.label, garage.assembly().filled(index), row.sockets.size(),
            row.needs, garage.assembly().is_met(index), stocks};
}

BuildState build_state(const Game& game) {
    const Garage& garage = game.session().garage();
    const std::optional<PartId> carried = garage.assembly().carried();
    const Handling handling(garage.build().tuning());
    std::vector<Row> rows;
    for (assembly::RowId row = 0; row < hotrod::blueprint().rows.size(); ++row) rows.push_back(row_of(garage, row));
    return {game.drawer(),
            rows,
            garage.assembly().is_gate_open(),
            name_of(carried),
            carried && !garage.assembly().open_sockets(*carried).empty(),
            hotrod::code_of(garage.build()),
            colour_text(garage.finish().paint),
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
            game.effects().is_running(),
            name_of(hovered),
            hovered && garage.assembly().socket_of(*hovered),
            lap.transform([](const Lap& going) { return going.run().seconds(); }),
            session.best().transform(&Run::seconds),
            lap ? lap->countdown() : 0,
            lap ? lap->gates_passed() : 0,
            lap && lap->has_missed_gate(),
            session.result(),
            game.cues()};
}

Probe probe(const Game& game) {
    const Garage& garage = game.session().garage();
    const auto screen_point = [&](std::string_view name, int socket, Vec3 point) {
        const Vec2 screen = game.camera().to_screen(point);
        return ScreenPoint{name, socket, screen.x, screen.y};
    };
    std::vector<ScreenPoint> parts;
    for (PartId part = 0; part < garage.assembly().part_count(); ++part) {
        parts.push_back(screen_point(hotrod::kind_of(part).id, garage.assembly().socket_of(part).value_or(-1),
                                     game.middle_of(part)));
    }
    int index = 0;
    const auto of_socket = [&](const assembly::Socket& socket) {
        return screen_point(socket.type, index++, garage.car().pose().to_world(socket.position));
    };
    const Orbit& orbit = game.camera_rig().orbit();
    const std::size_t gate = game.session().lap().transform(&Lap::next_gate).value_or(0);
    const Vec3 to_gate = garage.car().pose().to_local(at_height(gates()[gate].just_beyond(), 0));
    return {garage.car().place.x,
            garage.car().place.y,
            garage.car().heading,
            portable::atan2(to_gate.z, to_gate.x),
            orbit.azimuth,
            orbit.polar,
            orbit.distance,
            game.effects().rod_pose().lamps != 0,
            game.scene().look.lighting.lamps != 0,
            game.session().rival_pose().has_value(),
            game.ghost_socket(),
            parts,
            js::array_of(hotrod::blueprint().sockets, of_socket)};
}

}  // namespace

EMSCRIPTEN_BINDINGS(rod_state) {
    emscripten::function("buildStateOf(game)", js::adapt<build_state>);
    emscripten::function("dashboardOf(game)", js::adapt<dashboard>);
    emscripten::function("probeOf(game)", js::adapt<probe>);
    emscripten::constant("gateCount", gates().size());
}

}  // namespace yard::rod
