// The bytes of a career. docs/stored-formats.md lays them out.
#include "games/pc/career/career_state.h"

#include "engine/core/checksum.h"
#include "engine/core/numerals.h"
#include "engine/net/wire.h"

namespace yard::pc {
namespace {

constexpr std::uint32_t career_version = 1;
constexpr std::uint32_t career_bench_version = 2;
static_assert(career_bench_version == Bench::format_version, "A new layout of a bench is a new version of a career.");
/// Far beyond any fee or figure, and small enough that sums of them fit an int.
constexpr std::uint32_t max_figure = 1'000'000;

/// Describes a career once, for a writer or a reader.
template <class Wire>
class CareerFormat {
public:
    explicit CareerFormat(Wire& wire) : wire_(wire) {}

    /// Returns whether every bench in it could be read.
    bool describe(CareerState& state) {
        wire_.wide_number(state.next_seed);
        for (int* tally : {&state.money, &state.reputation, &state.jobs_done, &state.best_score})
            number(*tally, max_tally);
        std::uint64_t written_done = state.written_done.to_ullong();
        wire_.wide_number(written_done);
        state.written_done = written_done;
        set(state.tools);
        set(state.goals_met);
        net::list(wire_, state.shelf, max_shelf_in_a_job, [this](Item& item) { describe(item); });
        describe(state.own);
        net::list(wire_, state.walk_ins, max_walk_ins, [this](Job& job) { describe(job); });

        bool is_open = state.open.has_value();
        bool has_receipt = state.receipt.has_value();
        net::flags(wire_, is_open, has_receipt);
        if (is_open) describe(state.open ? *state.open : state.open.emplace(Job{}, state.own));
        if (has_receipt) describe(state.receipt ? *state.receipt : state.receipt.emplace());
        optional_number(state.held, part_count - 1);
        return are_benches_sound_;
    }

private:
    template <class Number>
    void number(Number& value, std::size_t max) {
        auto plain = static_cast<std::uint32_t>(value);
        wire_.number(plain, max);
        value = static_cast<Number>(plain);
    }

    template <class Number>
    void optional_number(std::optional<Number>& value, std::size_t max) {
        std::optional<std::uint32_t> plain = value;
        net::optional_number(wire_, plain, max);
        value = plain.transform([](std::uint32_t read) { return static_cast<Number>(read); });
    }

    template <std::size_t Size>
    void set(std::bitset<Size>& value) {
        auto bits = value.to_ulong();
        number(bits, (1U << Size) - 1);
        value = bits;
    }

    void describe(Bench& bench) {
        ByteWriter written;
        bench.write(written);
        std::string bytes = written.bytes();
        wire_.text(bytes);
        if (bytes == written.bytes()) return;  // As it always is for a writer.
        ByteReader file(bytes);
        std::optional<Bench> read = Bench::read(file, Order::Service, career_bench_version);
        are_benches_sound_ = are_benches_sound_ && read && file.ok() && file.remaining() == 0;
        if (read) bench = std::move(*read);
    }

    void describe(Machine& machine) {
        describe(machine.bench);
        for (Source& source : machine.sources) net::enumerator(wire_, source, Source::Used);
        net::flags(wire_, machine.is_tested);
    }

    void describe(Item& item) {
        net::enumerator(wire_, item.kind, all_kinds.back());
        number(item.index, facts_of(item.kind).count - 1);
        net::enumerator(wire_, item.source, Source::Used);
        set(item.defects);
    }

    void describe(Job& job) {
        optional_number(job.written, max_written_jobs - 1);
        for (std::string* text : {&job.client, &job.title, &job.words, &job.thanks, &job.lesson, &job.note})
            wire_.text(*text);
        describe(job.arrival);
        Terms& terms = job.terms;
        for (int* figure : {&terms.min_fps, &terms.max_noise_dba, &terms.max_celsius, &terms.min_memory_gb,
                            &terms.min_storage_gb, &job.labour, &job.budget})
            number(*figure, max_figure);
        net::enumerator(wire_, terms.max_case, BoardSize::Atx);
        for (const Kind kind : all_kinds)
            number(job.solution.indexes[std::to_underlying(kind)], facts_of(kind).count - 1);
    }

    void describe(OpenJob& open) {
        describe(open.job);
        describe(open.machine);
        net::flags(wire_, open.is_first_try, open.was_switched_on);
    }

    void describe(Receipt& receipt) {
        for (std::string* text : {&receipt.client, &receipt.title, &receipt.thanks, &receipt.lesson, &receipt.remarks})
            wire_.text(*text);
        for (int* sum : {&receipt.fee, &receipt.tip, &receipt.parts}) number(*sum, std::size_t{2} * max_figure);
        set(receipt.stars);
    }

    Wire& wire_;
    bool are_benches_sound_ = true;
};

/// What the rules count on, and no limit on a single number ensures.
bool is_coherent(const CareerState& state) {
    const Bench& bench = state.open ? state.open->machine.bench : state.own.bench;
    const auto is_players = [](Source source) { return source >= Source::New; };
    return (!state.held || bench.is_in_tray(*state.held)) && std::ranges::all_of(state.own.sources, is_players) &&
           (state.open || std::ranges::all_of(state.shelf, &Item::is_players)) &&
           (!state.receipt || state.receipt->takings() >= 0);
}

}  // namespace

std::string CareerState::summary() const { return counted(jobs_done, "job") + " done, " + dollars(money); }

std::string save_career(CareerState state) {
    net::WireWriter wire;
    std::uint32_t version = career_version;
    wire.number(version);
    CareerFormat(wire).describe(state);
    return with_checksum(wire.bytes());
}

bool is_later_career(std::string_view bytes) {
    return ByteReader(without_checksum(bytes).value_or("")).varint() > career_version;
}

Result<CareerState> load_career(std::string_view bytes) {
    if (is_later_career(bytes)) return failure("It was saved by a later release.");
    net::WireReader wire(without_checksum(bytes).value_or(""));
    std::uint32_t version = 0;
    wire.number(version);
    CareerState state;
    if (version == 0 || !CareerFormat(wire).describe(state) || !wire.is_finished() || !is_coherent(state))
        return failure("It is damaged.");
    return state;
}

}  // namespace yard::pc
