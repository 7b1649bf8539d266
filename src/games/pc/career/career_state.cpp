// The bytes of a career. docs/stored-formats.md lays them out.
#include "games/pc/career/career_state.h"

#include "engine/core/checksum.h"
#include "engine/core/numerals.h"

namespace yard::pc {
namespace {

constexpr std::uint32_t career_version = 1;
constexpr std::uint32_t career_bench_version = 2;
static_assert(career_bench_version == Bench::format_version, "A new layout of a bench is a new version of a career.");
/// Far beyond any fee or figure, and small enough that sums of them fit an int.
constexpr std::uint32_t max_figure = 1'000'000;

/// With Loader, it lets one description of each piece serve both directions.
class Saver {
public:
    template <class Number>
    void number(const Number& value, std::size_t /*limit*/) {
        file.varint(static_cast<std::uint64_t>(value));
    }
    void seed(std::uint64_t value) { file.u64(value); }
    void bits(const auto& set) { file.u64(set.to_ullong()); }
    void text(const std::string& value) { file.text(value); }
    void bench(const Bench& value) { value.write(file); }
    void count(const auto& list, std::size_t /*limit*/) { file.varint(list.size()); }
    void presence(const auto& optional, const auto& /*blank*/) { file.varint(optional.has_value()); }

    ByteWriter file;
};

class Loader {
public:
    explicit Loader(std::string_view bytes) : file(bytes) {}

    template <class Number>
    void number(Number& value, std::size_t limit) {
        value = static_cast<Number>(file.varint(limit));
    }
    void seed(std::uint64_t& value) { value = file.u64(); }
    void bits(auto& set) {
        const std::uint64_t value = file.u64();
        set = value;
        is_sound_ &= set.to_ullong() == value;
    }
    void text(std::string& value) { value = file.text(); }
    void bench(Bench& value) {
        std::optional<Bench> read = Bench::read(file, Order::Service, career_bench_version);
        is_sound_ &= read.has_value();
        if (read) value = std::move(*read);
    }
    void count(auto& list, std::size_t limit) { list.resize(file.varint(limit)); }
    void presence(auto& optional, const auto& blank) {
        if (file.flag()) optional = blank;
    }

    [[nodiscard]] bool is_whole() const { return is_sound_ && file.ok() && file.remaining() == 0; }

    ByteReader file;

private:
    bool is_sound_ = true;
};

constexpr std::size_t last_source = std::to_underlying(Source::Used);

void transfer_machine(auto& io, auto& machine) {
    io.bench(machine.bench);
    for (auto& source : machine.sources) io.number(source, last_source);
    io.number(machine.is_tested, 1);
}

void transfer_item(auto& io, auto& item) {
    io.number(item.kind, all_kinds.size() - 1);
    io.number(item.index, facts_of(item.kind).count - 1);
    io.number(item.source, last_source);
    io.bits(item.defects);
}

void transfer_job(auto& io, auto& job) {
    io.presence(job.written, std::size_t{});
    if (job.written) io.number(*job.written, max_written_jobs - 1);
    for (auto* text : {&job.client, &job.title, &job.words, &job.thanks, &job.lesson, &job.note}) io.text(*text);
    io.bench(job.arrival);
    auto& terms = job.terms;
    for (auto* figure : {&terms.min_fps, &terms.max_noise_dba, &terms.max_celsius, &terms.min_memory_gb,
                         &terms.min_storage_gb, &job.labour, &job.budget})
        io.number(*figure, max_figure);
    io.number(terms.max_case, std::to_underlying(BoardSize::Atx));
    for (const Kind kind : all_kinds)
        io.number(job.solution.indexes[std::to_underlying(kind)], facts_of(kind).count - 1);
}

void transfer_receipt(auto& io, auto& receipt) {
    for (auto* text : {&receipt.client, &receipt.title, &receipt.thanks, &receipt.lesson, &receipt.salvage})
        io.text(*text);
    for (auto* sum : {&receipt.fee, &receipt.tip, &receipt.parts}) io.number(*sum, std::size_t{2} * max_figure);
    io.bits(receipt.stars);
}

void transfer_career(auto& io, auto& state) {
    io.seed(state.next_seed);
    for (auto* tally : {&state.money, &state.reputation, &state.jobs_done, &state.best_score})
        io.number(*tally, max_tally);
    io.bits(state.written_done);
    io.bits(state.tools);
    io.bits(state.goals_met);
    io.count(state.shelf, max_shelf_in_a_job);
    for (auto& item : state.shelf) transfer_item(io, item);
    transfer_machine(io, state.own);
    io.count(state.walk_ins, max_walk_ins);
    for (auto& job : state.walk_ins) transfer_job(io, job);
    io.presence(state.open, OpenJob{{}, state.own});
    if (state.open) {
        transfer_job(io, state.open->job);
        transfer_machine(io, state.open->machine);
        io.number(state.open->is_first_try, 1);
        io.number(state.open->was_switched_on, 1);
    }
    io.presence(state.receipt, Receipt{});
    if (state.receipt) transfer_receipt(io, *state.receipt);
    io.presence(state.held, CaseFrame);
    if (state.held) io.number(*state.held, part_count - 1);
}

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

std::string save_career(const CareerState& state) {
    Saver saver;
    saver.file.varint(career_version);
    transfer_career(saver, state);
    return with_checksum(saver.file.bytes());
}

bool is_later_career(std::string_view bytes) {
    return ByteReader(without_checksum(bytes).value_or("")).varint() > career_version;
}

Result<CareerState> load_career(std::string_view bytes) {
    if (is_later_career(bytes)) return failure("It was saved by a later release.");
    Loader loader(without_checksum(bytes).value_or(""));
    const std::uint32_t version = loader.file.varint();
    CareerState state;
    transfer_career(loader, state);
    if (version == 0 || !loader.is_whole() || !is_coherent(state)) return failure("It is damaged.");
    return state;
}

}  // namespace yard::pc
