// post_box.h: an Outbox that keeps what a game sends, for a test to read.
#pragma once

#include <map>
#include <utility>
#include <vector>

#include "engine/net/room_game.h"

namespace yard::test {

class PostBox final : public net::Outbox {
public:
    /// As a room seats a player, before it tells the game.
    void seat(net::PlayerKey player) {
        waiting_[player].clear();
        dismissed.erase(player);
    }
    void unseat(net::PlayerKey player) { waiting_.erase(player); }
    [[nodiscard]] bool is_seated(net::PlayerKey player) const { return waiting_.contains(player); }

    /// What has been sent to them since the last call.
    std::vector<std::string> take(net::PlayerKey player) {
        return is_seated(player) ? std::exchange(waiting_[player], {}) : std::vector<std::string>();
    }

    void send(net::PlayerKey player, std::string bytes) override {
        if (is_seated(player)) waiting_[player].push_back(std::move(bytes));
    }
    void send_to_all(std::string bytes) override {
        for (auto& [player, messages] : waiting_) messages.push_back(bytes);
    }
    void send_snapshot(std::string bytes) override { send_to_all(std::move(bytes)); }
    void send_snapshot_to(net::PlayerKey player, std::string bytes) override { send(player, std::move(bytes)); }
    void dismiss(net::PlayerKey player, net::CloseReason reason) override {
        if (waiting_.erase(player) > 0) dismissed[player] = reason;
    }
    void save_soon() override { is_save_due = true; }
    [[nodiscard]] bool is_unsaved() const override { return false; }

    std::map<net::PlayerKey, net::CloseReason> dismissed;
    bool is_save_due = false;

private:
    std::map<net::PlayerKey, std::vector<std::string>> waiting_;
};

}  // namespace yard::test
