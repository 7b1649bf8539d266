// Park's records, Rod's garage and lap, the PC's round and career, and a Cursors room.
#include "games/cursors/common/protocol.h"
#include "games/cursors/sim/room.h"
#include "games/park/sim/campaign.h"
#include "games/pc/career/career.h"
#include "games/pc/sim/session.h"
#include "games/rod/sim/garage.h"
#include "games/rod/sim/lap.h"
#include "target.h"

namespace yard::fuzz {
namespace {

park::Campaign new_campaign() {
    park::Campaign campaign;
    campaign.add({"first", "a.json", maps::Difficulty::Easy, 0, "1"}).value();
    campaign.add({"second", "b.json", maps::Difficulty::Medium, 0, "2"}).value();
    return campaign;
}

bool feed_records(std::string_view text) {
    park::Campaign campaign = new_campaign();
    const bool is_save = is_accepted(campaign.merge(text));
    require(campaign.is_open(campaign.recommended()));
    park::Campaign again = new_campaign();
    require(again.merge(campaign.save()) && again.save() == campaign.save());
    return is_save;
}

bool feed_garage(std::string_view bytes) {
    Result<rod::Garage> garage = rod::Garage::load(resealed(bytes));
    if (!is_accepted(garage)) return false;
    require(rod::Garage::load(garage->save()).value().save() == garage->save());
    require(hotrod::build_from(hotrod::code_of(garage->build())) == garage->build());
    for (int step = 0; step < 10; ++step) garage->step({.steer = 127, .pedal = 127});
    require(rod::Garage::load(garage->save()).has_value());
    return true;
}

bool feed_lap(std::string_view bytes) {
    ByteReader file(bytes);
    std::ignore = file.text();  // The checksum covers what follows the rod's code.
    const std::size_t start = bytes.size() - file.remaining();
    const Result<rod::Run> run = rod::decode_run(std::string(bytes.substr(0, start)) + resealed(bytes.substr(start)));
    if (!is_accepted(run)) return false;
    const rod::Run again = rod::decode_run(encode(*run)).value();
    require(again.build == run->build && again.replay.inputs == run->replay.inputs);
    return true;
}

bool feed_round(std::string_view bytes) {
    pc::Session session(1);
    if (!is_accepted(session.load(resealed(bytes), 0))) return false;
    for (int move = 0; move < 3; ++move) {
        session.round().next_step();
        play(session.round(), {pc::Action::Place});
        session.round().power_on();
        std::ignore = session.round().view_state();
        session.go_back();
    }
    return true;
}

bool feed_career(std::string_view bytes) {
    pc::Career career(1);
    if (!is_accepted(career.load(resealed(bytes)))) return false;
    require(pc::Career(1).load(career.save()).has_value());
    for (int job = 0; job < 2; ++job) {
        career.fit(0);
        for (const pc::Action action : {pc::Action::Place, pc::Action::PowerOn, pc::Action::Hint})
            career.play({action});
        std::ignore = career.view_state();
        career.hand_back();
        career.give_up();
        career.accept(0);
    }
    return true;
}

bool feed_room(std::string_view bytes) {
    cursors::Room room;
    const bool is_save = is_accepted(room.restore(resealed(bytes)));
    if (!is_save) return false;
    const cursors::PlayerId player = room.join({1, "Ada"});
    for (int tick = 0; tick < 3; ++tick) room.step();
    for (const cursors::ServerMessage& message : room.greeting_for(player))
        require(cursors::decode_server_message(encode(message)).has_value());
    for (const cursors::Placement& body : room.snapshot().bodies) require(is_finite(body.position()));
    for (const cursors::WireEnd& end : room.snapshot().wire_ends) require(is_finite(end.position));
    require(cursors::Room().restore(room.save()).has_value());
    return true;
}

}  // namespace

bool feed(std::string_view bytes) {
    return feed_records(bytes) + feed_garage(bytes) + feed_lap(bytes) + feed_round(bytes) + feed_career(bytes) +
               feed_room(bytes) >
           0;
}

std::vector<std::string> seeds() {
    park::Campaign campaign = new_campaign();
    campaign.record(0, 900);
    rod::Run lap = rod::decode_run(fixture("rod/lap-version-1.bin")).value();
    lap.replay.inputs.resize(4);
    lap.replay.track.resize(4);
    std::vector<std::string> all{campaign.save(),
                                 rod::Garage().save(),
                                 fixture("rod/garage-version-1.bin"),
                                 encode(lap),
                                 fixture("pc-round-version-1.bin"),
                                 fixture("pc-career-version-1.bin")};
    for (std::uint32_t level = 1; level <= cursors::built_in_levels().size(); ++level)
        all.push_back(cursors::Room(cursors::built_in_levels(), level).save());
    return all;
}

}  // namespace yard::fuzz
