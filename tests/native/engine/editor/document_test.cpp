#include "engine/editor/document.h"

#include <vector>

#include <gmock/gmock.h>
#include <rapidcheck.h>

namespace yard::editor {
namespace {

using Numbers = std::vector<int>;
using testing::IsEmpty;
using testing::UnorderedElementsAre;

/// A list of up to ten numbers, which are their own ids.
class NumberList final : public Document<Numbers, int> {
public:
    explicit NumberList(Numbers start = {})
        : Document(std::move(start), {[](const Numbers& numbers) { return numbers.size() + 1; }, 11}) {}

    int undo_all() {
        int steps = 0;
        for (; can_undo(); ++steps) undo();
        return steps;
    }

    int changes = 0;

private:
    void content_changed() override { ++changes; }
    [[nodiscard]] Ids existing(const Ids& ids) const override {
        Ids found = ids;
        std::erase_if(found, [this](int id) { return std::ranges::count(content(), id) == 0; });
        return found;
    }
};

TEST(Document, SelectsWhatAnEditAffectsAndLetsGoOfWhatIsGone) {
    NumberList list({1});
    EXPECT_TRUE(list.apply({{1, 2}, {2}, "Added 2"}));
    EXPECT_THAT(list.selection(), UnorderedElementsAre(2));
    EXPECT_EQ(list.status().text, "Added 2.");
    list.undo();
    EXPECT_THAT(list.selection(), IsEmpty());
    EXPECT_EQ(list.status().text, "Undone: Added 2.");
    list.redo();
    list.select({1, 2, 3});
    EXPECT_THAT(list.selection(), UnorderedElementsAre(1, 2));
    list.replace({1}, "Started again");
    EXPECT_THAT(list.selection(), IsEmpty());
    EXPECT_EQ(list.changes, 4);
}

TEST(Document, AddsNoStepForAnEditThatIsRefusedOrChangesNothing) {
    NumberList list({1});
    EXPECT_FALSE(list.apply({.content = {2}, .verdict = failure("Not 2.")}));
    EXPECT_TRUE(list.status().is_error);
    EXPECT_EQ(list.status().text, "Not 2.");
    EXPECT_TRUE(list.apply({.content = {1}}));
    EXPECT_FALSE(list.can_undo());
    EXPECT_EQ(list.revision(), 1U);
}

TEST(Document, KeepsAHundredStepsWhenFullAndMoreWhenLight) {
    NumberList full(Numbers(10, 0));
    NumberList light;
    for (int step = 1; step <= 300; ++step) {
        full.apply({Numbers(10, step)});
        light.apply({{step}});
    }
    EXPECT_EQ(full.undo_all(), min_undo_steps);
    EXPECT_EQ(light.undo_all(), 300);
}

TEST(Document, UndoesAndRedoesAsAListOfItsStatesWould) {
    EXPECT_TRUE(rc::check([] {
        NumberList list;
        std::vector<Numbers> states{{}};
        std::size_t present = 0;
        for (const int command : *rc::gen::container<Numbers>(rc::gen::inRange(0, 5))) {
            if (command == 0) {
                list.undo();
                present -= present > 0 ? 1 : 0;
            } else if (command == 1) {
                list.redo();
                present = std::min(present + 1, states.size() - 1);
            } else {
                list.apply({{command}});
                if (states[present] == Numbers{command}) continue;
                states.resize(++present);
                states.push_back({command});
            }
            RC_ASSERT(list.content() == states[present]);
        }
    }));
}

}  // namespace
}  // namespace yard::editor
