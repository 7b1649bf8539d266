// history.h: the maps that undo and redo move between. Whole maps are kept, so going back is exact by construction.
#pragma once

#include <deque>
#include <memory>

#include "games/park/editor/item.h"

namespace yard::park::editor {

class History {
public:
    /// The oldest steps go once all of them together hold more than this many full maps would.
    static constexpr std::size_t min_steps = 100;

    struct Step {
        std::shared_ptr<const maps::Map> map;  ///< As the step left it.
        Ids affected;                          ///< What it changed, added or deleted.
        std::string summary;
    };

    explicit History(maps::Map start);

    [[nodiscard]] const Step& present() const { return steps_[present_]; }
    [[nodiscard]] bool can_undo() const { return present_ > 0; }
    [[nodiscard]] bool can_redo() const { return present_ + 1 < steps_.size(); }

    /// Forgets what could have been redone.
    void add(Step step);
    /// Each returns the step that it took back or took again, and needs there to be one.
    const Step& undo() { return steps_[present_--]; }
    const Step& redo() { return steps_[++present_]; }

private:
    std::deque<Step> steps_;
    std::size_t present_ = 0;
};

}  // namespace yard::park::editor
