// Taking jobs on, and handing them back.
#include "games/pc/career/career.h"

#include "engine/core/text.h"
#include "games/pc/career/clues.h"
#include "games/pc/career/job_lists.h"
#include "games/pc/sim/spaced_text.h"
#include "games/pc/sim/stress_test.h"

namespace yard::pc {
namespace {

constexpr std::string_view first_own_machine = "c0m2u4k0r4g4p4n3s2f0";
constexpr std::size_t max_written_offers = 3;

}  // namespace

Career::Career(std::uint64_t seed)
    : state_{.next_seed = seed, .own = {Bench::assembled({picks_from(first_own_machine)}, Order::Service)}} {
    state_.own.sources.fill(Source::Used);
}

Result<void> Career::load(std::string_view bytes) {
    Result<CareerState> loaded = load_career(bytes);
    if (!loaded) return failure(loaded.error());
    state_ = std::move(*loaded);
    inspected_.reset();
    if (!state_.open) invite_walk_ins();
    return {};
}

std::size_t Career::chapter() const {
    std::size_t first = chapter_names.size();
    for (std::size_t index = 0; const JobSpec& spec : written_jobs()) {
        if (!state_.written_done[index++]) first = std::min<std::size_t>(first, spec.chapter);
    }
    return first;
}

std::vector<std::size_t> Career::written_on_offer() const {
    const std::size_t current = chapter();
    // The first chapter teaches the shop, so it has an order.
    const std::size_t most = current == 0 ? 1 : max_written_offers;
    std::vector<std::size_t> indexes;
    for (std::size_t index = 0; index < written_jobs().size() && indexes.size() < most; ++index) {
        if (!state_.written_done[index] && std::cmp_equal(written_jobs()[index].chapter, current))
            indexes.push_back(index);
    }
    return indexes;
}

std::vector<Job> Career::offers() const {
    if (state_.open) return {};
    std::vector<Job> jobs = state_.walk_ins;
    for (const std::size_t index : written_on_offer()) jobs.push_back(written_job(index));
    return jobs;
}

void Career::invite_walk_ins() {
    while (chapter() == chapter_names.size() && state_.walk_ins.size() < max_walk_ins) {
        Job job = generated_job(state_.next_seed);
        state_.next_seed = Random(state_.next_seed).next();
        const auto is_alike = [&](const Job& other) { return other.client == job.client || other.title == job.title; };
        if (std::ranges::none_of(state_.walk_ins, is_alike)) state_.walk_ins.push_back(std::move(job));
    }
}

Reply Career::accept(std::size_t offer) {
    const std::vector<Job> jobs = offers();
    if (offer >= jobs.size()) return {};
    const Job& job = jobs[offer];
    if (offer < state_.walk_ins.size())
        state_.walk_ins.erase(state_.walk_ins.begin() + static_cast<std::ptrdiff_t>(offer));
    state_.own.bench.switch_off();
    state_.open = {job, {job.arrival}};
    if (state_.tools[ServiceStand]) on_bench().bench.take_out(Kind::Case);
    dismiss_receipt();
    clear_hands();
    return {"On the bench: " + job.title + '.', Cue::Seated};
}

Requirements Career::requirements() const {
    return state_.open ? requirements_of(state_.open->job, machine(), machine().is_tested) : Requirements();
}

std::string Career::obstacle_to_hand_back() const {
    if (!state_.open) return "No job is open.";
    if (std::string obstacle = obstacle_to_power(); !obstacle.empty()) return obstacle;
    if (std::ranges::contains(machine().sources, Source::Spare))
        return "A borrowed spare is still in it. Buy it, or change it.";
    for (const Requirement& one : requirements()) {
        if (one.verdict == Verdict::Unmet) return "Not met yet. " + one.text + '.';
    }
    return is_finished(machine().bench) || state_.tools[ServiceStand] ? "" : "Close the case: put its glass panel on.";
}

Reply Career::hand_back() {
    if (std::string obstacle = obstacle_to_hand_back(); !obstacle.empty() || !state_.open)
        return {std::move(obstacle), Cue::Blocked};
    OpenJob& open = *state_.open;
    if (!are_met(requirements_of(open.job, open.machine, true))) {
        open.is_first_try = false;
        ++refusals_;
        return {"The client tries it, and brings it back. " + power_on().reply.text, Cue::Refused};
    }
    const std::size_t rank = rank_for(state_.reputation);
    state_.receipt = settle(open);
    std::string text = "Handed back, for " + dollars(state_.receipt->takings()) + " after parts.";
    if (rank_for(state_.reputation) > rank)
        text += printed(" Your shop’s name has grown: %s.", ranks[rank_for(state_.reputation)].name);
    close_job();
    return {text, Cue::Booted};
}

Receipt Career::settle(const OpenJob& open) {
    const Job& job = open.job;
    Receipt receipt{job.client, job.title, job.thanks, job.lesson, salvage(open.machine), job.fee()};
    receipt.tip = job.labour * ranks[rank_for(state_.reputation)].tip_percent / 100;
    for (const Kind kind : all_kinds) {
        const std::optional<Item> item = open.machine.item(kind);
        if (item && item->source == Source::Account) receipt.parts += item->value();
    }
    const std::string amiss = workmanship_text(open.machine.bench.condition());
    append_spaced(receipt.remarks, amiss);
    receipt.stars.set(0).set(1, open.is_first_try).set(2, amiss.empty());
    add_to(state_.money, receipt.takings());
    add_to(state_.reputation, static_cast<int>(receipt.stars.count()));
    add_to(state_.jobs_done, 1);
    if (job.written) state_.written_done.set(*job.written);
    return receipt;
}

std::string Career::salvage(const Machine& machine) {
    std::string text;
    for (Item& item : state_.shelf) {
        if (item.source != Source::Client) continue;
        // So nothing is gained by giving a client a cheaper part than they had.
        const bool is_dearer = item.list_price() > Item{item.kind, machine.bench.picks()[item.kind]}.list_price();
        const char* fate = "is scrap";
        if (!item.is_dead()) fate = is_dearer ? "goes home with the client" : "is yours now";
        if (!item.is_dead() && !is_dearer) item = {item.kind, item.index, Source::Used};
        append_spaced(text, printed("The old %s %s.", item.name(), fate));
    }
    return text;
}

Reply Career::give_up() {
    if (!state_.open) return {};
    for (const Kind kind : all_kinds) {
        if (const std::optional<Item> item = machine().item(kind)) state_.shelf.push_back(*item);
    }
    add_to(state_.reputation, -reputation_for_giving_up);
    close_job();
    return {"The machine goes back as it came, and your own parts are on the shelf.", Cue::Removed};
}

void Career::close_job() {
    std::erase_if(state_.shelf, [](const Item& item) { return !item.is_players(); });
    state_.open.reset();
    while (state_.shelf.size() > shelf_size) sell(0);
    clear_hands();
    invite_walk_ins();
}

void Career::clear_hands() {
    state_.held.reset();
    inspected_.reset();
}

}  // namespace yard::pc
