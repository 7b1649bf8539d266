// progression.h: when a model from a file is drawn plainly, and when in full. It knows no graphics API and no clock.
//
// The plain picture needs one small program, so it comes first, and the finished one fades in once its programs are
// ready. Whatever may take long is drawn out of sight and shown when the driver has done it, so the page never waits.
#pragma once

#include <cstddef>
#include <cstdint>

namespace yard {

class Progression {
public:
    /// A scene of more is heavy, until a frame of it has proved quick. A heavy one is plain while it moves.
    static constexpr std::size_t light_triangles = 200'000;

    /// Of the finished picture.
    enum class Programs : std::uint8_t { Unasked, Compiling, Ready, Refused };
    enum class Work : std::uint8_t { None, Backdrop, Compile, Plain, Finished };

    struct Facts {
        double frame_s = 0;
        bool has_changed = false;  ///< The scene or the view, since the frame before.
        std::size_t triangles = 0;
        Programs programs = Programs::Unasked;
        bool is_driver_busy = false;  ///< With the last work that was not shown.
        bool refines_at_once = false;
    };
    struct Step {
        Work work = Work::None;
        bool shows = false;  ///< Whether the latest picture then goes to the canvas.
    };

    /// Call once a frame, and do what it says.
    [[nodiscard]] Step next(const Facts& facts);

    /// Whether another frame would look better, even if nothing moved.
    [[nodiscard]] bool is_refining() const;
    /// How much the plain picture covers the finished one, from 0 to 1.
    [[nodiscard]] float plain_share() const { return plain_share_; }
    [[nodiscard]] Work latest_picture() const { return latest_; }

private:
    [[nodiscard]] bool is_heavy() const;
    [[nodiscard]] Step next_work();
    Step draw(Work picture, bool shows);
    Step await(Work work);

    Facts facts_;
    Work latest_ = Work::None;
    bool is_stale_ = true;
    bool has_finished_one_ = false;
    double still_s_ = 0;
    float plain_share_ = 0;

    Work awaited_ = Work::None;
    double waited_s_ = 0;
    std::size_t awaited_triangles_ = 0;
    std::size_t quick_triangles_ = 0;
};

}  // namespace yard
