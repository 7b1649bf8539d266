// The bytes of a saved session and of its rounds. docs/stored-formats.md lays them out.
#include "engine/core/checksum.h"
#include "games/pc/sim/session.h"

namespace yard::pc {
namespace {

constexpr std::uint32_t format_version = Bench::format_version;
// Far beyond any real round, and small enough that a scored time fits an int.
constexpr std::uint32_t max_mistakes = 1'000'000;
constexpr double max_seconds = 1e9;

void write_seconds(ByteWriter& file, double seconds) { file.u64(std::bit_cast<std::uint64_t>(seconds)); }

std::optional<double> read_seconds(ByteReader& file) {
    const auto seconds = std::bit_cast<double>(file.u64());
    return seconds >= 0 && seconds <= max_seconds ? std::optional(seconds) : std::nullopt;
}

}  // namespace

void Round::write(ByteWriter& file) const {
    file.varint(std::to_underlying(setup_.mode));
    file.varint(std::to_underlying(setup_.tier));
    file.varint(setup_.brief);
    file.varint(chosen_.value_or(CaseFrame));
    file.varint(mistakes_);
    file.varint(assists_);
    write_seconds(file, seconds_);
    for (const bool flag : {is_clock_running_, is_rule_hidden_, has_booted_}) file.varint(flag);
    file.varint(faults_.size());
    for (const ActiveFault& active : faults_) {
        file.varint(active.fault - all_faults().data());
        file.varint(active.is_fixed);
    }
    file.varint(history_.size());
    for (const Bench& earlier : history_) earlier.write(file);
    bench_.write(file);
}

std::optional<Round> Round::read(ByteReader& file, std::uint32_t version) {
    Round round({}, 0);
    const Setup setup{static_cast<Mode>(file.varint(mode_facts.size() - 1)),
                      static_cast<Tier>(file.varint(tier_facts.size() - 1)), file.varint(briefs.size() - 1)};
    round.setup_ = setup;
    if (const auto part = static_cast<Part>(file.varint(part_count - 1)); part != CaseFrame) round.chosen_ = part;
    round.mistakes_ = static_cast<int>(file.varint(max_mistakes));
    if (version > 1) round.assists_ = static_cast<int>(file.varint(max_mistakes));
    const std::optional<double> seconds = read_seconds(file);
    if (!seconds || !setup.is_offered()) return std::nullopt;
    round.seconds_ = *seconds;
    for (bool* flag : {&round.is_clock_running_, &round.is_rule_hidden_, &round.has_booted_}) *flag = file.flag();

    const std::size_t faults = setup.mode == Mode::WontBoot ? facts_of(setup.tier).faults : 0;
    if (file.varint() != faults) return std::nullopt;
    while (round.faults_.size() < faults)
        round.faults_.push_back({&all_faults()[file.varint(all_faults().size() - 1)], file.flag()});

    for (std::size_t benches = 1 + file.varint(setup.mode == Mode::Free ? max_undo : 0); benches > 0; --benches) {
        std::optional<Bench> bench = Bench::read(file, round.order(), version);
        if (!bench) return std::nullopt;
        round.history_.push_back(std::move(*bench));
    }
    round.bench_ = std::move(round.history_.back());
    round.history_.pop_back();
    if (version == 1 && round.has_booted_) round.bench_.press_power();
    // Faults are inflicted on a whole machine, and a held part comes from the tray.
    if (faults > 0 && !round.bench_.fitted().all()) return std::nullopt;
    round.choose(round.chosen_);
    return round;
}

std::string Session::save(std::uint64_t now_ms) const {
    ByteWriter file;
    file.varint(format_version);
    file.u64(now_ms);
    round_.write(file);
    file.varint(replaced_.size());
    for (const Replaced& older : replaced_) {
        older.round.write(file);
        write_seconds(file, older.break_s);
    }
    return with_checksum(file.bytes());
}

bool Session::is_from_later_release(std::string_view bytes) {
    return ByteReader(without_checksum(bytes).value_or("")).varint() > format_version;
}

Result<void> Session::load(std::string_view bytes, std::uint64_t now_ms) {
    if (is_from_later_release(bytes)) return failure("It was saved by a later release.");
    const auto damaged = failure("It is damaged.");
    ByteReader file(without_checksum(bytes).value_or(""));
    const std::uint32_t version = file.varint();
    if (version == 0) return damaged;
    const std::uint64_t saved_ms = file.u64();
    std::optional<Round> round = Round::read(file, version);
    std::vector<Replaced> replaced;
    for (std::size_t count = file.varint(max_replaced); count > 0; --count) {
        std::optional<Round> older = Round::read(file, version);
        const std::optional<double> break_s = read_seconds(file);
        if (!older || !break_s) return damaged;
        replaced.push_back({std::move(*older), *break_s});
    }
    if (!round || !file.ok() || file.remaining() > 0) return damaged;

    round_ = std::move(*round);
    replaced_ = std::move(replaced);
    if (now_ms > saved_ms) pass_time((now_ms - saved_ms) / 1000.0);
    return {};
}

}  // namespace yard::pc
