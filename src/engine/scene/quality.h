// quality.h: how much a frame may cost, and the governor that lowers it on a slow device.
#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

namespace yard {

enum class Quality : std::uint8_t { Low, Medium, High };

/// "low", "medium" or "high".
[[nodiscard]] std::optional<Quality> quality_named(std::string_view name);

struct QualitySettings {
    float max_pixel_ratio;
    int samples;  ///< Per pixel, for antialiasing; 0 is off.
    int shadow_texels;
    int shadow_taps;
    bool effects;  ///< Ambient occlusion and bloom.
};

[[nodiscard]] constexpr QualitySettings settings_for(Quality quality) {
    if (quality == Quality::Low) return {1, 0, 1024, 1, false};
    if (quality == Quality::Medium) return {1.5f, 4, 2048, 4, false};
    return {2, 4, 2048, 12, true};
}

/// Steps quality down while frames are slow. If even the lowest is no faster, the display or a battery saver
/// sets the pace and not the picture, so it goes back to where it began and stays there.
class QualityGovernor {
public:
    explicit QualityGovernor(std::optional<Quality> pinned = std::nullopt)
        : quality_(pinned.value_or(Quality::High)), is_pinned_(pinned.has_value()), settled_(is_pinned_) {}

    /// A change in the number of views restarts the measurement. More than two never get the highest quality.
    void set_view_count(std::size_t views);

    /// Takes the time from one drawn frame to the next.
    void observe(double frame_s);

    [[nodiscard]] Quality quality() const { return quality_; }

private:
    void evaluate(double mean_frame_s);

    struct Slowdown {
        Quality began_at;
        double mean_frame_s;
    };

    Quality quality_;
    bool is_pinned_;
    bool settled_;
    std::size_t views_ = 1;
    std::optional<Slowdown> slowdown_;
    int frames_ = 0;
    double total_s_ = 0;
    double longest_s_ = 0;
};

}  // namespace yard
