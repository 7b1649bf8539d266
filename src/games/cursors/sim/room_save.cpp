// What is kept of a room while the server is down. docs/stored-formats.md gives the bytes.
#include "engine/core/checksum.h"
#include "engine/core/text.h"
#include "games/cursors/common/protocol.h"
#include "games/cursors/common/wire.h"
#include "games/cursors/sim/room.h"

namespace yard::cursors {
namespace {

/// Every version starts with its number and ends with this checksum, so that earlier releases can tell it from damage.
constexpr std::uint32_t save_version = 1;
constexpr std::uint32_t max_items = 100;

struct Save {
    std::uint32_t version = save_version;
    std::uint32_t level = 0;
    std::uint32_t completed_levels = 0;
    Toggles toggles;
    std::string level_fingerprint;
    PuzzleState state;
};

void describe(auto& wire, Save& save) {
    wire.number(save.version);
    wire.number(save.level);
    wire.number(save.completed_levels);
    PuzzleState& state = save.state;
    flags(wire, save.toggles.cursors_collide, save.toggles.tethers_wrap, state.is_complete);
    wire.text(save.level_fingerprint);
    wire.number(state.cursors_needed, max_players);
    list(wire, state.bodies, max_items, [&](Placement& body) { exact_placement(wire, body); });
    list(wire, state.wire_ends, max_items, [&](WireEnd& end) {
        exact_point(wire, end.position);
        optional_number(wire, end.terminal, terminal_count - 1);
    });
}

Result<Save> read_save(std::string_view bytes) {
    const std::optional<std::string_view> content = without_checksum(bytes);
    if (!content) return failure("The save is damaged.");
    Save save;
    net::WireReader wire(*content);
    describe(wire, save);
    if (save.version != save_version) {
        return failure(
            printed("The save is in format %u, and this release reads format %u.", save.version, save_version));
    }
    if (!wire.is_finished()) return failure("The save is damaged.");
    return save;
}

/// Any number far beyond these, or none at all, would upset the physics.
bool is_in_range(const PuzzleState& state) {
    constexpr float max_radians = 1e7f;
    const auto is_near = [](Vec2 point) { return glm::length(point) <= 10 * world_side_px; };
    const auto is_placed = [&](const Placement& body) {
        return is_near(body.position()) && std::abs(body.angle()) <= max_radians;
    };
    return std::ranges::all_of(state.bodies, is_placed) &&
           std::ranges::all_of(state.wire_ends, is_near, &WireEnd::position);
}

bool matches_level(const Save& save, const Level& level) {
    const PuzzleState first = initial_state(level, 0);
    return save.level_fingerprint == to_hex(level.fingerprint) && save.state.cursors_needed >= first.cursors_needed &&
           save.state.bodies.size() == first.bodies.size() && save.state.wire_ends.size() == first.wire_ends.size();
}

}  // namespace

bool is_newer_save(std::uint32_t level, std::string_view bytes) {
    if (level > built_in_levels().size()) return true;
    const std::optional<std::string_view> content = without_checksum(bytes);
    if (!content) return false;
    std::uint32_t version = 0;
    net::WireReader(*content).number(version);
    return version > save_version;
}

std::string Room::save() const {
    Save save{.level = level(),
              .completed_levels = completed_levels_,
              .toggles = toggles_,
              .level_fingerprint = to_hex(levels_[level() - 1].fingerprint),
              .state = puzzle_.state()};
    net::WireWriter wire;
    describe(wire, save);
    return with_checksum(wire.bytes());
}

Result<void> Room::restore(std::string_view bytes) {
    const Result<Save> save = read_save(bytes);
    if (!save) return failure(save.error());
    completed_levels_ = save->completed_levels;
    toggles_ = save->toggles;
    if (!is_in_range(save->state)) return failure("The save is damaged.");
    if (save->level < 1 || save->level > levels_.size() || !matches_level(*save, levels_[save->level - 1])) {
        return failure(printed("Level %u has changed since the room was saved.", save->level));
    }
    puzzle_ = puzzle_of(save->level, save->state);
    return {};
}

}  // namespace yard::cursors
