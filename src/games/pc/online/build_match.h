// build_match.h: a party's benches. The server plays every move itself.
#pragma once

#include <map>

#include "games/pc/sim/party_messages.h"
#include "server/parties/match.h"

namespace yard::pc {

class BuildMatch final : public parties::Match {
public:
    /// If it is shared, there is one bench for all.
    BuildMatch(const Setup& setup, bool is_shared, const parties::MatchSetup& match);

    void join(const net::Player& player) override;
    void leave(net::PlayerKey player) override;
    [[nodiscard]] bool receive(net::PlayerKey player, std::string_view bytes) override;
    void tick() override;
    [[nodiscard]] net::RoomSave save() const override;
    void start() override;
    [[nodiscard]] std::vector<parties::Standing> standings() const override;

private:
    struct Visitor {
        std::size_t bench = 0;  ///< Someone who is watching sees the first.
        bool is_entrant = false;
        std::optional<Part> held;
        BenchUpdate update{.is_first = true};
        bool is_update_due = true;
    };

    [[nodiscard]] std::vector<Hand> hands_beside(net::PlayerKey player, const Visitor& visitor) const;
    void tell_bench(std::size_t bench, net::PlayerKey mover, const Reply& reply);

    const std::vector<net::Player>& entrants_;
    net::Outbox& outbox_;
    std::vector<Round> benches_;
    std::map<net::PlayerKey, Visitor> visitors_;
    bool has_started_ = false;
};

}  // namespace yard::pc
