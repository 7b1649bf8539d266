// parking_check.h: what the solver said of a draft, and whether that still holds.
#pragma once

#include "engine/play/replay.h"
#include "games/park/editor/document.h"

namespace yard::park::editor {

class ParkingCheck {
public:
    enum class State : std::uint8_t { Working, Parked, Failed };

    /// The solver has been given the document's present map.
    explicit ParkingCheck(const Document& document) : map_(document.snapshot()) {}

    void accept(std::string_view replay_bytes);
    void fail(std::string reason, std::optional<Vec2> blocked_at);

    [[nodiscard]] State state() const { return state_; }
    /// From the next edit on, unless that is undone.
    [[nodiscard]] bool is_stale(const Document& document) const { return map_ != document.snapshot(); }
    [[nodiscard]] const std::string& finding() const { return finding_; }

    /// The map that was checked.
    [[nodiscard]] const maps::Map& map() const { return *map_; }
    /// Null unless it parked.
    [[nodiscard]] const std::shared_ptr<const Replay>& run() const { return run_; }
    [[nodiscard]] std::optional<Vec2> blocked_at() const { return blocked_at_; }

private:
    std::shared_ptr<const maps::Map> map_;
    State state_ = State::Working;
    std::string finding_ = "Looking for a way to park…";
    std::shared_ptr<const Replay> run_;
    std::optional<Vec2> blocked_at_;
};

}  // namespace yard::park::editor
