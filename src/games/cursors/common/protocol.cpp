#include "games/cursors/common/protocol.h"

#include "games/cursors/common/wire.h"

namespace yard::cursors {
namespace {

using net::max_colour;

constexpr std::uint32_t max_list_size = 1000;
constexpr std::uint32_t target_kinds = 3;
constexpr float steps_per_pull = 80;

void place(auto& wire, Vec2& point) {
    wire.unsigned_steps(point.x, steps_per_px);
    wire.unsigned_steps(point.y, steps_per_px);
}

void describe(auto& wire, Target& target) {
    std::uint32_t number = target.index * target_kinds + std::to_underlying(target.kind);
    wire.number(number);
    target = {static_cast<Target::Kind>(number % target_kinds), number / target_kinds};
}

void describe(auto& wire, Move& move) { exact_point(wire, move.pointer); }
void describe(auto& /*wire*/, Release& /*release*/) {}
void describe(auto& wire, Whistle& whistle) { exact_point(wire, whistle.position); }
void describe(auto& /*wire*/, ProposeReset& /*proposal*/) {}
void describe(auto& wire, ProposeLevel& proposal) { wire.signed_number(proposal.level); }
void describe(auto& wire, CastVote& vote) { flags(wire, vote.is_yes); }
void describe(auto& wire, SetCollision& setting) { flags(wire, setting.is_on); }
void describe(auto& wire, SetWrapping& setting) { flags(wire, setting.is_on); }

void describe(auto& wire, Grab& grab) {
    describe(wire, grab.target);
    exact_point(wire, grab.press);
}

void describe(auto& wire, Welcome& welcome) { wire.number(welcome.you); }
void describe(auto& wire, LevelLoaded& loaded) { wire.number(loaded.level); }

void describe(auto& wire, Roster& roster) {
    list(wire, roster.members, max_players, [&](Member& member) {
        wire.number(member.id);
        wire.text(member.name);
        wire.number(member.colour, max_colour);
    });
}

void describe(auto& wire, Rect& rect) {
    exact_point(wire, rect.centre);
    exact_point(wire, rect.half);
}

void describe(auto& wire, Solid& solid) {
    enumerator(wire, solid.kind, Solid::Kind::Shape);
    exact_placement(wire, solid.placement);
    list(wire, solid.pieces, max_tether_points / 4, [&](Rect& piece) { describe(wire, piece); });
    constexpr float max_mass = 1e6;
    wire.exact(solid.mass, 0, max_mass);
}

void describe(auto& wire, Geometry& geometry) {
    wire.number(geometry.level);
    list(wire, geometry.level_titles, max_list_size, [&](std::string& title) { wire.text(title); });
    exact_point(wire, geometry.sign.position);
    wire.text(geometry.sign.title);
    wire.text(geometry.sign.hint);
    exact_point(wire, geometry.start);
    wire.number(geometry.tint, max_colour);
    list(wire, geometry.floor, max_list_size, [&](Vec2& corner) { exact_point(wire, corner); });
    for (std::vector<Solid>* solids : {&geometry.walls, &geometry.bodies}) {
        list(wire, *solids, max_list_size, [&](Solid& solid) { describe(wire, solid); });
    }
    list(wire, geometry.goals, 32, [&](Goal& goal) {
        wire.number(goal.body, geometry.bodies.size() - 1);
        describe(wire, goal.area);
    });
    list(wire, geometry.parts, part_count, [&](Vec2& part) { exact_point(wire, part); });
}

/// How a cursor's hold is written. The usual one, a straight tether on one of a level's two bodies, has a short form.
enum class HoldForm : std::uint8_t { None, FirstBody, SecondBody, InFull };
constexpr std::uint32_t hold_forms = 4;

HoldForm form_of(const CursorState& cursor) {
    if (!cursor.held) return HoldForm::None;
    const bool is_usual = cursor.held->kind == Target::Kind::Body && cursor.held->index < 2 &&
                          cursor.tether.size() == 1 && Rect{.half = Vec2(near_px)}.contains(cursor.tether.front());
    if (!is_usual) return HoldForm::InFull;
    return cursor.held->index == 0 ? HoldForm::FirstBody : HoldForm::SecondBody;
}

void describe(auto& wire, CursorState& cursor) {
    std::uint32_t head = cursor.player * hold_forms + std::to_underlying(form_of(cursor));
    wire.number(head);
    cursor.player = head / hold_forms;
    place(wire, cursor.position);
    const auto form = static_cast<HoldForm>(head % hold_forms);
    if (form == HoldForm::None) return;
    if (form == HoldForm::InFull) {
        describe(wire, cursor.held ? *cursor.held : cursor.held.emplace());
        list(wire, cursor.tether, max_tether_points, [&](Vec2& point) {
            wire.signed_steps(point.x, steps_per_px);
            wire.signed_steps(point.y, steps_per_px);
        });
    } else {
        cursor.held = {Target::Kind::Body, form == HoldForm::FirstBody ? 0U : 1U};
        cursor.tether.resize(1);
        near_place(wire, cursor.tether.front());
    }
    auto pull = static_cast<std::uint32_t>(std::lround(cursor.pull * steps_per_pull));
    wire.number(pull, 127);
    cursor.pull = pull / steps_per_pull;
}

void describe(auto& wire, VoteState& vote) {
    for (std::uint32_t* count : {&vote.level, &vote.yes, &vote.no, &vote.needed, &vote.ticks_left}) wire.number(*count);
    list(wire, vote.voters, max_players, [&](VoteState::Voter& voter) {
        wire.number(voter.player);
        enumerator(wire, voter.ballot, Ballot::No);
    });
}

void describe(auto& wire, VoteFailed& vote) {
    for (std::uint32_t* count : {&vote.level, &vote.yes, &vote.no, &vote.needed}) wire.number(*count);
    flags(wire, vote.has_timed_out);
}

void describe(auto& wire, Snapshot& snapshot) {
    for (std::uint32_t* number :
         {&snapshot.tick, &snapshot.level, &snapshot.level_count, &snapshot.completed_levels, &snapshot.solved_goals}) {
        wire.number(*number);
    }
    bool has_vote = snapshot.vote.has_value();
    flags(wire, snapshot.toggles.cursors_collide, snapshot.toggles.tethers_wrap, snapshot.is_lit, snapshot.is_complete,
          has_vote, snapshot.is_unsaved);
    list(wire, snapshot.cursors, max_players, [&](CursorState& cursor) { describe(wire, cursor); });
    list(wire, snapshot.bodies, max_list_size, [&](Placement& body) {
        Vec2 position = body.position();
        float angle = body.angle();
        place(wire, position);
        wire.signed_steps(angle, net::steps_per_radian);
        body = {position, angle};
    });
    list(wire, snapshot.wire_ends, max_list_size, [&](WireEnd& end) {
        place(wire, end.position);
        optional_number(wire, end.terminal, terminal_count - 1);
    });
    list(wire, snapshot.whistles, max_whistles, [&](WhistleState& whistle) {
        wire.number(whistle.serial);
        wire.number(whistle.player);
        wire.number(whistle.colour, max_colour);
        place(wire, whistle.position);
    });
    if (has_vote) describe(wire, snapshot.vote ? *snapshot.vote : snapshot.vote.emplace());
}

constexpr auto any_message = [](auto& wire, auto& content) { describe(wire, content); };

}  // namespace

std::string encode(ClientMessage message) { return net::encode_message(message, any_message); }
std::string encode(ServerMessage message) { return net::encode_message(message, any_message); }

std::optional<ClientMessage> decode_client_message(std::string_view bytes) {
    return net::decode_message<ClientMessage>(bytes, any_message);
}

std::optional<ServerMessage> decode_server_message(std::string_view bytes) {
    return net::decode_message<ServerMessage>(bytes, any_message);
}

}  // namespace yard::cursors
