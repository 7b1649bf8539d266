// history.h: the states that undo and redo move between. Whole states are kept, so going back is exact by construction.
#pragma once

#include <deque>
#include <memory>
#include <string>
#include <unordered_set>

namespace yard::editor {

/// A history keeps at least this many steps, and more of a light document.
inline constexpr std::size_t min_undo_steps = 100;

/// How much memory a document takes, in any unit.
template <class Content>
struct Weights {
    std::size_t (*of)(const Content& content);
    std::size_t heaviest;  ///< Of the largest that is allowed.
};

/// `Id` names a part of the content.
template <class Content, class Id>
class History {
public:
    struct Step {
        std::shared_ptr<const Content> content;  ///< As the step left it.
        std::unordered_set<Id> affected;         ///< What it changed, added or deleted.
        std::string summary;
    };

    History(Content start, Weights<Content> weights) : weights_(weights) {
        steps_.push_back({std::make_shared<Content>(std::move(start))});
    }

    [[nodiscard]] const Step& present() const { return steps_[present_]; }
    [[nodiscard]] bool can_undo() const { return present_ > 0; }
    [[nodiscard]] bool can_redo() const { return present_ + 1 < steps_.size(); }

    /// Forgets what could have been redone, and the oldest steps if all together are too heavy.
    void add(Step step) {
        steps_.resize(present_ + 1);
        steps_.push_back(std::move(step));
        const std::size_t max_weight = (min_undo_steps + 1) * weights_.heaviest;
        std::size_t weight = 0;
        for (const Step& kept : steps_) weight += weights_.of(*kept.content);
        for (; weight > max_weight; steps_.pop_front()) weight -= weights_.of(*steps_.front().content);
        present_ = steps_.size() - 1;
    }

    /// Each returns the step that it took back or took again, and needs there to be one.
    const Step& undo() { return steps_[present_--]; }
    const Step& redo() { return steps_[++present_]; }

private:
    Weights<Content> weights_;
    std::deque<Step> steps_;
    std::size_t present_ = 0;
};

}  // namespace yard::editor
