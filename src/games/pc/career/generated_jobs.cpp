// A job is generated backwards: from a machine that would please the client, by breaking it or taking from it.
#include "games/pc/career/job_lists.h"
#include "games/pc/career/lessons.h"
#include "games/pc/sim/bench_view_state.h"
#include "games/pc/sim/startup.h"

namespace yard::pc {
namespace {

struct Voice {
    const char* client;
    const char* opening;
    const char* thanks;
};

constexpr auto voices = std::to_array<Voice>({
    {"Nadia, vet", "I have a tortoise under anaesthetic, so I’ll be brief.", "The tortoise and I are both relieved."},
    {"Big Colin, wrestler", "I want it known that I have not hit it.", "Come here. No, it’s only a hug."},
    {"Mr Abara, tailor", "I believe that it needs some alterations.", "A perfect fit."},
    {"Fen, beekeeper", "I tried smoke, but that only works on bees.", "Now that is a contented hum."},
    {"Lucía, architect", "The outside is fine. My concerns are structural.",
     "On time and on budget. How is that done?"},
    {"Reverend Moss", "I have tried the usual channels.", "I hesitate to say miracle, professionally."},
    {"Yuki, night nurse", "I’ve been up for twenty hours. Here is the history.", "Discharged. Good night."},
    {"Old Hamish", "I never wanted the thing, but here we are.", "Hm. It’ll do."},
    {"The Pemberton twins", "It’s ours. It’s mostly mine. It is not.", "Me first. No, me."},
    {"Zainab, driving instructor", "In your own time, and when it is safe to do so.",
     "I’m pleased to say you’ve passed."},
    {"Otto, magician", "Please examine this perfectly ordinary computer.", "No, don’t tell me how it’s done."},
    {"Tomasz, baker", "My friend! This one is my cousin’s.", "Take two buns."},
    {"Gordon, who has watched a video", "Before you ask, I barely touched it.", "Much as I suspected."},
    {"Mrs Okafor, retired head teacher", "This is for a member of my crew.", "Very good. You may go."},
});

struct Complaint {
    FaultId fault;
    const char* title;
    const char* words;
    const char* lesson;
};

constexpr const char* no_picture = "It whirrs and beeps, but the screen stays black.";
constexpr const char* no_life = "I press the button, and nothing happens at all.";
constexpr const char* one_twitch = "It gives one little shudder, and gives up.";

constexpr auto complaints = std::to_array<Complaint>({
    {ProudStick, "No picture", no_picture, lessons::seating},
    {DeadStick, "No picture", no_picture, lessons::self_test},
    {ProudCard, "No picture", no_picture, lessons::transport},
    {DeadCard, "No picture", no_picture, lessons::masking},
    {LooseCardLead, "All roar", "It roars like a hair dryer, and shows me nothing.", lessons::card_power},
    {DeadSupply, "No sign of life", no_life, lessons::swapping},
    {LooseBoardLead, "No sign of life", no_life, lessons::masking},
    {LooseCpuLead, "One twitch", one_twitch, lessons::cpu_power},
    {DeadBoard, "One twitch", one_twitch, lessons::capacitors},
    {DeadDrive, "Lost for words", "Some white writing comes up, and that’s as far as it gets.", lessons::backups},
    {NoPaste, "Fainting fits", "It runs for a moment, then switches itself off.", lessons::paste},
    {DriedPaste, "Running a fever", "It gets hotter and slower every year.", lessons::old_paste},
    {Dust, "Hot and bothered", "It pants like a dog, even when I’m only reading.", lessons::dust},
    {SnaggedFan, "Stuffy", "There used to be a nice breeze at the front.", lessons::airflow},
    {WornFan, "The rattle", "It sounds as if there’s a wasp in a tin in there.", lessons::bearings},
    {LooseDriveLead, "Gone missing", "Half of my files have disappeared.", lessons::storage},
});

enum class Task : std::uint8_t { Repair, Speed, Memory, Storage, Quiet, Build, Tiny, Cheap };

struct Wish {
    Task task;
    const char* title;
    std::array<const char*, 2> words;
    const char* lesson;
    std::string_view worse;    ///< The letters of the kinds that the machine may have a worse one of.
    std::string_view missing;  ///< Those that it comes without.
    int labour;
};

// clang-format off
constexpr auto wishes = std::to_array<Wish>({
    {Task::Speed, "More speed", {"My new game moves like a flip book.", "Everything stutters just when it gets exciting."}, lessons::bottleneck, "ug", "", 170},
    {Task::Memory, "Too much at once", {"With a few things open, it stops to think.", "It can do one thing at a time, and I do nine."}, lessons::paging, "r", "", 150},
    {Task::Storage, "Full up", {"It says that it’s full, and I need all of it.", "I have to delete something to save anything."}, lessons::nvme, "ns", "", 140},
    {Task::Quiet, "Peace and quiet", {"I can hear it from the garden.", "The baby sleeps in the same room, in theory."}, lessons::decibels, "kf", "", 180},
    {Task::Build, "From scratch", {"Here is an empty case. Surprise me.", "I bought the box, and lost my nerve."}, lessons::standards, "", "mukrgpnsf", 300},
    {Task::Tiny, "Small wonder", {"It has to live on a bookshelf, and I got only this far.", "It must fit in my bag. The insides are up to you."}, lessons::small_cases, "", "krgp", 240},
    {Task::Cheap, "On a shoestring", {"I was given half a computer, and can just afford the rest.", "It needs finishing, and there isn’t a penny over."}, lessons::supply_rating, "", "ukgp", 210},
});
// clang-format on

constexpr int repair_labour = 70;
constexpr int labour_per_fault = 35;

const auto& any_of(const auto& list, Random& random) { return list[random.below(list.size())]; }

/// Nothing in it clashes or overheats, and neither chip is wasted on the other.
Picks sound_picks(Random& random, bool is_tiny) {
    for (;;) {
        Picks picks;
        KindSet missing = KindSet().set();
        for (const Kind kind : all_kinds) {
            missing.reset(std::to_underlying(kind));
            const std::size_t count = facts_of(kind).count;
            const std::size_t first = random.below(count);
            for (std::size_t step = 0; step < count; ++step) {
                picks = picks.with(kind, (first + step) % count);
                const bool is_right_size = is_tiny == (picks.enclosure().max_board == BoardSize::Itx);
                if (is_right_size && clashes_in(picks, missing).empty()) break;
            }
        }
        const bool is_balanced =
            picks.gpu().score <= 3 * picks.cpu().score && picks.cpu().score <= 2 * picks.gpu().score;
        if (is_balanced && judge({picks}).empty() && !figures_of({{picks}}).is_throttling) return picks;
    }
}

/// With cheaper parts of these kinds, where there are any that go with the rest.
Picks cheapened(Picks picks, std::string_view letters, Random& random) {
    for (const Kind kind : all_kinds) {
        if (!letters.contains(facts_of(kind).letter)) continue;
        const Picks other = picks.with(kind, random.below(facts_of(kind).count));
        if (other.listing(kind).price < picks.listing(kind).price && judge({other}).empty()) picks = other;
    }
    return picks;
}

Terms terms_met_by(const Picks& picks, Task task) {
    const Figures figures = figures_of({{picks}});
    const int fps = figures.fps / 5 * 5;
    switch (task) {
        case Task::Repair: return {.max_celsius = figures.celsius() + 3};
        case Task::Speed: return {.min_fps = fps};
        case Task::Memory: return {.min_memory_gb = picks.ram().gigabytes};
        case Task::Storage: return {.min_storage_gb = storage_gb(picks)};
        case Task::Quiet: return {.max_noise_dba = figures.noise_dba};
        case Task::Tiny: return {.min_fps = fps, .min_memory_gb = picks.ram().gigabytes, .max_case = BoardSize::Itx};
        case Task::Cheap: return {.min_fps = fps};
        default: return {.min_fps = fps, .min_memory_gb = picks.ram().gigabytes, .min_storage_gb = storage_gb(picks)};
    }
}

/// So many faults, each in a part that is not among `parts`. Only the first may mean taking something out, which keeps
/// a job to a few minutes.
std::uint32_t drawn_faults(int count, bool is_first_slow, PartSet parts, Random& random) {
    std::uint32_t faults = 0;
    while (std::popcount(faults) < count) {
        const FaultId id = any_of(complaints, random).fault;
        const Fault& fault = all_faults()[id];
        const bool is_quick = fault.remedy == Remedy::Reseat && id != NoPaste && id != DriedPaste;
        const Part part = is_stick(fault.part) ? Ram1 : fault.part;
        if (parts[part] || is_quick == (faults == 0 && is_first_slow)) continue;
        parts.set(part);
        faults |= bit(id);
    }
    return faults;
}

/// A client knows only of the fault that shows first.
const Complaint& complaint_about(std::uint32_t faults) {
    const auto lateness = [faults](const Complaint& complaint) {
        const Fault& fault = all_faults()[complaint.fault];
        return std::tuple(!is_in(faults, complaint.fault), fault.halt, fault.light);
    };
    return *std::ranges::min_element(complaints, {}, lateness);
}

Job repair_job(Random& random) {
    const Picks picks = sound_picks(random, random.below(6) == 0);
    const std::string code = code_of(picks);
    const int count = 2 + static_cast<int>(random.below(2));
    const std::uint32_t faults = drawn_faults(count, true, {}, random);
    const Complaint& complaint = complaint_about(faults);
    return job_from({.title = complaint.title,
                     .words = complaint.words,
                     .lesson = complaint.lesson,
                     .machine = code,
                     .faults = faults,
                     .flips = {.front = random.below(4) == 0},
                     .terms = terms_met_by(picks, Task::Repair),
                     .labour = repair_labour + labour_per_fault * count,
                     .slack = 20 + static_cast<int>(random.below(60))});
}

/// The parts whose faults the upgrade itself might clear.
PartSet cleared_in_passing(const Wish& wish) {
    PartSet parts;
    for (const Kind kind : all_kinds) {
        if (wish.worse.contains(facts_of(kind).letter)) parts |= parts_of(kind);
    }
    return parts.set(Card).set(Cables);
}

Job wished_job(const Wish& wish, Random& random) {
    for (;;) {
        const Picks goal = sound_picks(random, wish.task == Task::Tiny);
        const Picks picks = cheapened(goal, wish.worse, random);
        const Terms terms = terms_met_by(goal, wish.task);
        const bool is_upgrade = wish.missing.empty();
        if (is_upgrade && are_met(check(terms, {picks}, figures_of({{picks}})))) continue;
        if (wish.task == Task::Cheap && Build{goal}.total() > 1100) continue;
        const std::uint32_t faults = is_upgrade ? drawn_faults(1, false, cleared_in_passing(wish), random) : 0;
        const std::string code = code_of(picks);
        const std::string changes = code_of(goal);
        Job job = job_from({.title = wish.title,
                            .words = any_of(wish.words, random),
                            .lesson = wish.lesson,
                            .machine = code,
                            .changes = changes,
                            .missing = wish.missing,
                            .faults = faults,
                            .terms = terms,
                            .labour = wish.labour,
                            .slack = wish.task == Task::Cheap ? 0 : 40});
        if (is_upgrade) job.words.append(" And now this. ").append(complaint_about(faults).words);
        // A cheaper part is not always a lesser one.
        if (are_met(requirements_of(job, {Bench::assembled({goal}, Order::Service)}, true))) return job;
    }
}

}  // namespace

Job generated_job(std::uint64_t seed) {
    Random random(seed);
    const Voice& voice = any_of(voices, random);
    Job job = random.below(5) < 2 ? repair_job(random) : wished_job(any_of(wishes, random), random);
    job.client = voice.client;
    job.words = voice.opening + (' ' + job.words);
    job.thanks = voice.thanks;
    return job;
}

}  // namespace yard::pc
