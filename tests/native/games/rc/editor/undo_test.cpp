// Whatever an author does, the track stays one that a file holds, and the history stays exact.
#include <rapidcheck.h>

#include "games/rc/editor/workbench.h"
#include "games/rc/track/track_file.h"

namespace yard::rc::editor {
namespace {

class Monkey {
public:
    Monkey(Workbench& bench, std::uint64_t seed) : bench_(&bench), random_(seed) {}

    void act() {
        Editor& editor = bench_->editor;
        switch (random_.below(10)) {
            case 0: editor.extend(any_of(piece_cards()).id); break;
            case 1: editor.use(Tool::Prop, any_of(bench_->document().plan().props).id); [[fallthrough]];
            case 2: bench_->click(somewhere(), random_.below(3) == 0); break;
            case 3: bench_->drag(somewhere(), somewhere(), random_.below(5) == 0); break;
            case 4: bench_->hold(bench_->pixel_of(somewhere()), bench_->pixel_of(somewhere())); break;
            case 5: fill_in_a_field(); break;
            case 6: bench_->select({any_of(parts_of(bench_->track())), any_of(parts_of(bench_->track()))}); break;
            default: run_an_action();
        }
        editor.hover();
    }

private:
    template <class Choices>
    std::ranges::range_value_t<Choices> any_of(const Choices& choices) {
        return choices[random_.below(choices.size())];
    }

    /// On a handle more often than chance would have it.
    Vec3 somewhere() {
        const Document& document = bench_->document();
        if (random_.below(2) == 0) return {random_.between(-65, 65), 0, random_.between(-65, 65)};
        return any_of(handles_of(document.track(), document.analysis().layout, document.selection(),
                                 bench_->editor.viewport()))
            .position;
    }

    /// The rival's lap changes no track, and would take most of the time.
    void run_an_action() {
        if (const std::string_view name = any_of(actions()).name; name != "check") bench_->run(name);
    }

    void fill_in_a_field() {
        const bool is_setting = bench_->document().selection().empty();
        const std::vector<Field> fields = (is_setting ? setting_fields : selection_fields)(bench_->document());
        if (fields.empty()) return;
        const Field field = any_of(fields);
        constexpr std::array<std::string_view, 11> texts{"0",  "-0",  "1.5", "2.755", "8",    "16",
                                                         "45", "-60", "nan", "",      "é\"🚗"};
        const std::string_view text = field.options.empty() ? any_of(texts) : any_of(field.options);
        is_setting ? bench_->set(field.label, text) : bench_->type(field.label, text);
    }

    Workbench* bench_;
    Random random_;
};

void check_any_commands_on(const Track& start) {
    unsigned edits = 0;
    EXPECT_TRUE(::rc::check([&] {
        Workbench bench(start);
        Monkey monkey(bench, *::rc::gen::resize(100, ::rc::gen::arbitrary<std::uint64_t>()));
        for (int left = *::rc::gen::inRange(1, 120); left > 0; --left) {
            const unsigned revision = bench.document().revision();
            monkey.act();
            if (bench.document().revision() == revision) continue;
            ++edits;
            const Result<Track> reopened = read_track(write_track(bench.track()));
            RC_ASSERT(reopened.error_or("") == "");
            RC_ASSERT(*reopened == bench.track());
        }
        const Track last = bench.track();
        const int steps = bench.steps_back();
        RC_ASSERT(bench.track() == start);
        for (int step = 0; step < steps; ++step) bench.run("redo");
        RC_ASSERT(bench.track() == last);
    }));
    EXPECT_GT(edits, 300U) << "Too few commands did anything for this to show much.";
}

TEST(AnyCommands, LeaveANewTrackValidAndAreUndoneAndRedoneExactly) {
    check_any_commands_on(new_track(test_plan(VenueId::Kitchen)));
}

TEST(AnyCommands, LeaveALapWithAShortcutValidAndAreUndoneAndRedoneExactly) {
    Track track = test::oval();
    track.shortcuts.push_back({1, 4, {.width_m = 2}, {{{8, 0, 2}}}});
    check_any_commands_on(track);
}

}  // namespace
}  // namespace yard::rc::editor
