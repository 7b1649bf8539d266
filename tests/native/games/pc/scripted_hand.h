// scripted_hand.h: a player who has nothing but a pointer on the bench's picture.
#pragma once

#include <functional>

#include "games/pc/playing.h"
#include "games/pc/view/bench_view.h"

namespace yard::pc {

struct Window {
    const char* name;
    Vec2 size_px;
    exhibit::Margins covered;
};

inline constexpr Window wide_screen{"wide", {1440, 900}, {0.24f, 0.07f, 0.01f, 0.12f}};
inline constexpr Window upright_screen{"upright", {390, 844}, {0.02f, 0.02f, 0.17f, 0.22f}};
inline constexpr Window low_screen{"low", {844, 390}, {0.32f, 0.12f, 0.02f, 0.02f}};

class ScriptedHand {
public:
    using Rules = std::function<Reply(const Move&)>;
    using Viewing = std::function<BenchViewState()>;

    ScriptedHand(Rules rules, Viewing viewing, const Window& screen = wide_screen)
        : view(viewing()),
          display{.aspect = screen.size_px.x / screen.size_px.y, .covered = screen.covered},
          half_size_(screen.size_px / 2.0f),
          rules_(std::move(rules)),
          viewing_(std::move(viewing)) {
        view.set_height(screen.size_px.y);
        settle();
    }
    explicit ScriptedHand(Round& round, const Window& screen = wide_screen)
        : ScriptedHand([&round](const Move& move) { return play(round, move); },
                       [&round] { return round.view_state(); }, screen) {}

    void wait(float seconds) {
        for (int frame = 0; frame < static_cast<int>(std::round(seconds / frame_s)); ++frame) {
            view.advance(frame_s, display);
            pass_on_moves();
        }
    }
    void settle() {
        pass_on_moves();
        for (int frame = 0; frame == 0 || (!view.is_settled() && frame < 50); ++frame) {
            view.advance(0.25f, display);
            pass_on_moves();
        }
    }

    void press(Vec2 screen) { view.press(screen); }
    void slide(Vec2 screen) {
        view.point_at(screen);
        pass_on_moves();
        wait(frame_s);
    }
    void lift() {
        view.release();
        settle();
    }

    void tap(Vec2 screen) { hold(screen, frame_s); }
    void hold(Vec2 screen, float seconds) {
        press(screen);
        wait(seconds);
        lift();
    }
    void drag(Vec2 from, Vec2 to) {
        press(from);
        for (const float share : {0.3f, 0.7f, 1.0f}) slide(glm::mix(from, to, share));
        lift();
    }

    /// The plainest gesture for it.
    void work(const Marker& marker) {
        if (is_drag(marker.gesture)) {
            drag(marker.at, marker.to);
        } else if (is_hold(marker.gesture)) {
            hold(marker.at, marker.gesture == Gesture::Paste ? 0.6f : 1.1f);
        } else {
            tap(marker.at);
        }
    }

    /// One with no gesture, if that move is not on offer.
    [[nodiscard]] Marker handle_for(const Move& move) const {
        const std::vector<Marker> all = view.markers();
        const auto found = std::ranges::find(all, move, &Marker::move);
        return found == all.end() ? Marker{} : *found;
    }
    [[nodiscard]] Vec2 pixels(float x, float y) const { return Vec2(x, y) / half_size_; }
    [[nodiscard]] float pixels_between(Vec2 a, Vec2 b) const { return glm::length((a - b) * half_size_); }
    /// With room for a finger.
    [[nodiscard]] bool is_in_free_area(Vec2 screen) const {
        const Vec2 room = (display.free_size() - glm::abs(screen - display.free_centre())) * half_size_;
        return std::min(room.x, room.y) >= 10;
    }

    BenchView view;
    exhibit::Display display;
    std::vector<Move> moves;

private:
    static constexpr float frame_s = 0.05f;

    void pass_on_moves() {
        for (const Move& move : view.take_moves()) rules_(moves.emplace_back(move));
        view.show(viewing_());
    }

    Vec2 half_size_;
    Rules rules_;
    Viewing viewing_;
};

}  // namespace yard::pc
