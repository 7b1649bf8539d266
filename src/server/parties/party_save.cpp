#include "server/parties/party_save.h"

#include "engine/core/checksum.h"
#include "engine/net/wire.h"

namespace yard::parties {
namespace {

constexpr std::uint32_t save_version = 2;

template <class Value>
void maybe(auto& wire, std::optional<Value>& value, const auto& describe) {
    bool is_there = value.has_value();
    flags(wire, is_there);
    if (is_there) describe(value ? *value : value.emplace());
}

void describe(auto& wire, Member& member) {
    wire.wide_number(member.key);
    wire.number(member.id);
    wire.text(member.name);
    wire.number(member.colour, net::max_colour);
    wire.number(member.points);
    maybe(wire, member.placing, [&](Placing& placing) {
        wire.number(placing.place);
        wire.number(placing.points);
        wire.text(placing.text);
    });
    maybe(wire, member.away_since, [&](storage::Time& time) {
        auto seconds = static_cast<std::uint32_t>(time.time_since_epoch().count());
        wire.number(seconds);
        time = storage::Time(std::chrono::seconds(seconds));
    });
}

void describe(auto& wire, RoundState& round, std::uint32_t version) {
    wire.number(round.number);
    for (std::string* text : {&round.game, &round.level.id, &round.level.title, &round.level.source}) wire.text(*text);
    list(wire, round.entrants, max_members, [&](net::Player& entrant) {
        auto id = static_cast<MemberId>(entrant.key);
        wire.number(id);
        entrant.key = id;
        wire.text(entrant.name);
        wire.number(entrant.colour, net::max_colour);
    });
    wire.wide_number(round.seed);
    enumerator(wire, round.phase, Phase::Playing);
    wire.number(round.ticks_left);
    wire.text(round.match_save);
    if (version >= 2) wire.text(round.level.option);
}

void describe(auto& wire, PartySave& save) {
    std::uint32_t version = save_version;
    wire.number(version, save_version);
    Roster& roster = save.roster;
    list(wire, roster.members, max_members, [&](Member& member) { describe(wire, member); });
    list(wire, roster.removed, Roster::max_removed, [&](net::PlayerKey& key) { wire.wide_number(key); });
    for (std::uint32_t* number : {&roster.leader, &roster.last_id, &save.rounds_started}) wire.number(*number);
    flags(wire, roster.is_locked);
    for (std::string* text : {&save.last_game, &save.last_level, &save.last_title}) wire.text(*text);
    maybe(wire, save.round, [&](RoundState& round) { describe(wire, round, version); });
}

}  // namespace

std::string write_party(PartySave save) {
    net::WireWriter wire;
    describe(wire, save);
    return with_checksum(wire.bytes());
}

Result<PartySave> read_party(std::string_view bytes) {
    PartySave save;
    net::WireReader wire(without_checksum(bytes).value_or(""));
    describe(wire, save);
    if (!wire.is_finished()) return failure("The save is damaged.");
    return save;
}

bool is_from_later_release(std::string_view bytes) {
    return ByteReader(without_checksum(bytes).value_or("")).varint() > save_version;
}

}  // namespace yard::parties
