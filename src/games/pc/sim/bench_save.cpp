// The bytes of a bench. docs/stored-formats.md lays them out.
#include "games/pc/sim/bench_view_state.h"

namespace yard::pc {
namespace {

constexpr std::uint32_t max_starts = 1'000'000;

template <std::size_t Size>
void read_set(ByteReader& file, std::bitset<Size>& set) {
    set = file.varint(bit(Size) - 1);
}

void write_fitting(ByteWriter& file, const Fitting& fitting) {
    for (const auto set :
         {fitting.loose.to_ulong(), fitting.missing.to_ulong(), fitting.plugged.to_ulong(), fitting.defects.to_ulong()})
        file.varint(set);
    for (const int number : {fitting.paste, fitting.cpu_turns, fitting.starts}) file.varint(number);
    for (const bool flag : {fitting.is_lever_up, fitting.is_drive_tilted, fitting.is_rear_fan_unturned})
        file.varint(flag);
}

Fitting read_fitting(ByteReader& file) {
    Fitting fitting;
    read_set(file, fitting.loose);
    read_set(file, fitting.missing);
    read_set(file, fitting.plugged);
    read_set(file, fitting.defects);
    fitting.paste = static_cast<int>(file.varint(max_paste));
    fitting.cpu_turns = static_cast<int>(file.varint(3));
    fitting.starts = static_cast<int>(file.varint(max_starts));
    for (bool* flag : {&fitting.is_lever_up, &fitting.is_drive_tilted, &fitting.is_rear_fan_unturned})
        *flag = file.flag();
    return fitting;
}

/// Version 1 has only whole steps, and its cables could go in before the parts that they plug into.
Fitting fitting_after(const Bench& bench) {
    Fitting fitting{.paste = bench.is_done(Step::Paste) ? pea_of_paste : 0};
    const PartSet fitted = bench.fitted();
    if (fitted[Processor]) fitting.cpu_turns = 0;
    fitting.is_rear_fan_unturned = !fitted[FanRear] && !bench.build().flips.rear;
    for (std::size_t lead = 0; lead < lead_count; ++lead)
        fitting.plugged[lead] = fitted[Cables] && fitted[Supply] && fitted[lead_facts[lead].into];
    return fitting;
}

bool is_consistent(const Bench& bench) {
    const Fitting& fitting = bench.fitting();
    const PartSet fitted = bench.fitted();
    const Build& build = bench.build();
    return sticks_in(fitted) <= build.sticks() && build.sticks() >= 2 && (fitting.loose & ~fitted).none() &&
           !fitting.loose[CaseFrame] && !fitting.loose[Cables] && (fitting.missing & fitted).none() &&
           fitting.plugged.all() == fitted[Cables];
}

}  // namespace

void Bench::write(ByteWriter& file) const {
    for (const Kind kind : all_kinds) file.varint(picks()[kind]);
    for (const bool flag : {build_.flips.front, build_.flips.rear, build_.left_out[Ram1], build_.left_out[Ram3]})
        file.varint(flag);
    std::uint32_t done = 0;
    for (const StepFacts& facts : all_steps())
        done |= std::uint32_t{is_done(facts.step)} << std::to_underlying(facts.step);
    file.varint(done);
    write_fitting(file, fitting_);
}

std::optional<Bench> Bench::read(ByteReader& file, Order order, std::uint32_t version) {
    Build build;
    for (const Kind kind : all_kinds) build.picks = build.picks.with(kind, file.varint(facts_of(kind).count - 1));
    build.flips = {file.flag(), file.flag()};
    for (const Part stick : {Ram1, Ram3}) build.left_out[stick] = file.flag();
    const std::uint32_t done = file.varint(bit(std::to_underlying(Step::PowerOn)) - 1);

    // A part stays in when what it once waited for comes out, so the order is not checked again.
    Bench bench(build, order);
    const std::vector<assembly::Row> rows = bench.assembly_.blueprint().rows;
    bench.assembly_.set_rows({});
    for (const StepFacts& facts : all_steps()) {
        if (is_in(done, std::to_underlying(facts.step))) bench.assembly_.install(facts.part, facts.slot());
    }
    bench.assembly_.set_rows(rows);
    bench.fitting_ = version == 1 ? fitting_after(bench) : read_fitting(file);
    if (!bench.fitting_.plugged.all()) bench.assembly_.loosen(Cables);
    return is_consistent(bench) ? std::optional(std::move(bench)) : std::nullopt;
}

}  // namespace yard::pc
