// Whatever a user does, the map stays valid and the history exact.
#include <rapidcheck.h>

#include "engine/core/random.h"
#include "games/park/editor/fields.h"
#include "games/park/editor/workbench.h"
#include "kits/town/maps/map_file.h"
#include "support/files.h"

namespace yard::park::editor {
namespace {

/// Aims at items and handles more often than chance would, and now and then at the edge of the world.
class Monkey {
public:
    Monkey(Workbench& bench, std::uint64_t seed) : bench_(&bench), random_(seed) {}

    void act() {
        Editor& editor = bench_->editor;
        switch (random_.below(12)) {
            case 0: editor.use_card(any_of(palette()).id); [[fallthrough]];
            case 1: bench_->click(somewhere(), random_.below(2) == 0); break;
            case 2: editor.use_brush(); [[fallthrough]];
            case 3: bench_->drag({somewhere(), somewhere(), somewhere()}, random_.below(4) == 0); break;
            case 4:
                editor.use_select();
                bench_->hold({somewhere(), somewhere()});
                if (random_.below(3) > 0) editor.release();
                break;
            case 5: fill_in_a_field(); break;
            case 6: clipboard_ = random_.below(2) == 0 ? copy(editor.edit()) : cut(editor.edit()); break;
            case 7: paste(editor.edit(), clipboard_, somewhere(), editor.snap); break;
            case 8:
                editor.snap = {any_of(road_snaps_m), any_of(prop_snaps_m)};
                bench_->select({any_item().id, any_item().id, any_item().id});
                break;
            default: bench_->run(any_of(actions()).name);
        }
    }

private:
    template <class Choices>
    std::ranges::range_value_t<Choices> any_of(const Choices& choices) {
        return choices[random_.below(choices.size())];
    }

    Item any_item() { return any_of(bench_->document().items()); }

    DVec2 somewhere() {
        const std::vector<Handle> handles =
            handles_of(bench_->document(), bench_->editor.viewport().metres_per_pixel());
        const std::uint32_t kind = random_.below(8);
        if (kind < 2 && !handles.empty()) return any_of(handles).position;
        if (kind < 4) return any_item().place();
        const float reach = kind == 7 && random_.below(4) == 0 ? 520 : 25;
        return {random_.between(-reach, reach), random_.between(-20, 20)};
    }

    void fill_in_a_field() {
        std::vector<Field> fields;
        Form form(fields);
        Item item = any_item();
        maps::Map map = bench_->map();
        const bool is_setting = random_.below(3) == 0;
        is_setting ? fill_in(form, map) : fill_in(form, item, map);
        const Field field = any_of(fields);
        constexpr std::array<std::string_view, 16> texts{
            "0",   "-0",   "0.01", "0.1", "2.75", "5",       "-360",  "499.99",
            "500", "-500", "1e9",  "nan", "",     "#AbCdEf", "é\"🚗", "-2.999999999999999"};
        const std::string_view text = field.options.empty() ? any_of(texts) : any_of(field.options);
        is_setting ? bench_->set(field.label, text) : bench_->type(item.id, field.label, text);
    }

    Workbench* bench_;
    Random random_;
    std::string clipboard_;
};

void check_any_commands_on(const maps::Map& start, int most_commands) {
    unsigned edits = 0;
    EXPECT_TRUE(rc::check([&] {
        Workbench bench(start);
        Monkey monkey(bench, *rc::gen::resize(100, rc::gen::arbitrary<std::uint64_t>()));
        for (int left = *rc::gen::inRange(1, most_commands); left > 0; --left) {
            const unsigned revision = bench.document().revision();
            monkey.act();
            if (bench.document().revision() == revision) continue;
            ++edits;
            const Result<maps::Map> reopened = maps::read_map(maps::write_map(bench.map(), maps::Spacing::Compact));
            RC_ASSERT(reopened.error_or("") == "");
            RC_ASSERT(*reopened == bench.map());
        }
        const maps::Map last = bench.map();
        const int steps = bench.steps_back();
        RC_ASSERT(bench.map() == start);
        for (int step = 0; step < steps; ++step) bench.run("redo");
        RC_ASSERT(bench.map() == last);
    }));
    EXPECT_GT(edits, 4 * most_commands) << "Too few commands did anything for this to show much.";
}

TEST(AnyCommands, LeaveTheEmptyLotValidAndAreUndoneAndRedoneExactly) { check_any_commands_on(empty_lot(), 200); }

TEST(AnyCommands, LeaveTheCourtyardValidAndAreUndoneAndRedoneExactly) {
    check_any_commands_on(
        maps::read_map(test::read_file(test::checkout / "content/park/levels/courtyard.json")).value(), 40);
}

TEST(RealMaps, PassThroughTheEditorsItemsUnchanged) {
    if (!std::filesystem::exists(test::real_data)) GTEST_SKIP() << "Park Master's maps are not beside the checkout.";
    int count = 0;
    for (const auto& file : std::filesystem::directory_iterator(test::real_data / "maps")) {
        const maps::Map map = maps::read_map(test::read_file(file)).value();
        const Edit rewritten = putting(stack_of(map), map, "Kept");
        EXPECT_EQ(rewritten.verdict.error_or(""), "");
        EXPECT_EQ(rewritten.content, map) << file;
        ++count;
    }
    EXPECT_GT(count, 0);
}

}  // namespace
}  // namespace yard::park::editor
