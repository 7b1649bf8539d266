// race.h: a match in which everyone drives the same course, and no cars collide. It passes poses on, and has the
// checker work out each result from its inputs, so no level that a player brings is ever simulated in the server
// itself.
#pragma once

#include "engine/net/race_messages.h"
#include "server/checker/verifier.h"
#include "server/parties/match.h"

namespace yard::parties {

struct RaceRules {
    const checker::Verifier& verifier;
    /// Then the course is always the same, and what the verifier loads as its level is the player's vehicle.
    bool has_own_vehicles = false;
    std::string (*describe)(const checker::VerifiedRun& run) = nullptr;
};

class Race final : public Match {
public:
    Race(const RaceRules& rules, const MatchSetup& setup);

    void join(const net::Player& player) override;
    void leave(net::PlayerKey player) override;
    [[nodiscard]] bool receive(net::PlayerKey player, std::string_view bytes) override;
    void tick() override;
    [[nodiscard]] net::RoomSave save() const override;
    void start() override { has_started_ = true; }
    [[nodiscard]] std::vector<Standing> standings() const override;
    [[nodiscard]] bool is_judging() const override;

private:
    struct Entrant {
        net::Racer racer;
        Standing standing;
        bool is_here = false;
        bool has_chosen = false;  ///< A vehicle, since last joining.
        std::optional<net::CarPose> new_pose;
        std::string upload;
        std::optional<checker::Job> run;  ///< Until it has been judged.
        int runs_sent = 0;
    };

    [[nodiscard]] Entrant* find(net::PlayerKey player);
    static void handle(Entrant& entrant, const net::CarPose& pose);
    void handle(Entrant& entrant, const net::VehicleChoice& choice);
    void handle(Entrant& entrant, const net::RunPart& part);
    void judge();
    void record(Entrant& entrant, const checker::Checked<checker::JobResult>& result);

    RaceRules rules_;
    const Level& level_;
    net::Outbox& outbox_;
    const Check& check_;
    std::vector<Entrant> entrants_;
    bool has_started_ = false;
    bool has_new_field_ = false;
    /// One at a time, so that no party can keep the checker from the others.
    Verdict verdict_;
    std::size_t judged_ = 0;  ///< The entrant whose run that is, or last was.
    int ticks_until_next_check_ = 0;
};

}  // namespace yard::parties
