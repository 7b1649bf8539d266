// practice.h: solo play. The server's own room runs beside the client, and talks to it in the same bytes.
// A pinned cursor is just another player, whose pointer stays where it was left.
#pragma once

#include "engine/play/fixed_step.h"
#include "games/cursors/common/rules.h"
#include "games/cursors/sim/room.h"
#include "games/cursors/view/client.h"

namespace yard::cursors {

class Practice {
public:
    static constexpr std::size_t max_pins = 4;
    static constexpr float min_sandbox_mass = 0.5f;
    static constexpr float max_sandbox_mass = 7;

    struct Pin {
        PlayerId player;
        Vec2 pointer;
    };

    /// Its levels are the built-in ones and then the sandbox.
    explicit Practice(std::uint32_t level);
    Practice(const Practice&) = delete;
    Practice& operator=(const Practice&) = delete;

    /// Give it the pointer's moves directly, but whatever starts or ends a hold through this.
    [[nodiscard]] Client& client() { return client_; }

    /// Near a pinned cursor, or the pin that it pulls toward, it picks that cursor up to aim it again.
    void press(const Contact& contact);
    /// Returns whether it made a new pin. One that was picked up stays where it is put, unless it was only tapped.
    bool lift(const Contact& contact, bool pins);
    /// As Client::let_go, but a pin that was picked up stays where it has got to.
    void let_go();
    /// Leaves the cursor pulling and hands the player another. Returns false if it holds nothing or no pin is left.
    bool pin();
    [[nodiscard]] const std::vector<Pin>& pins() const { return pins_; }

    /// Moves both the room and the client on.
    void advance(double elapsed_s);

    /// Starts a level afresh. There is nobody to vote with.
    void load(std::uint32_t level);
    [[nodiscard]] std::uint32_t sandbox_level() const { return levels_.size(); }
    /// The block stays where it is, and so do the pins.
    void set_sandbox_mass(float mass);

private:
    /// The one whose cursor the player has picked up, or the end.
    [[nodiscard]] std::vector<Pin>::iterator aimed_pin();
    void take_new_cursor();
    void become(PlayerId player);
    void show_room();
    void exchange_messages();

    std::vector<Level> levels_;
    Room room_;
    Client client_{/*has_sandbox=*/true};
    std::vector<Pin> pins_;
    std::map<PlayerId, AccountId> accounts_;
    FixedStep ticks_{ticks_per_second};
};

}  // namespace yard::cursors
