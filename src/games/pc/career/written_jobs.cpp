#include "games/pc/career/career_state.h"
#include "games/pc/career/job_lists.h"
#include "games/pc/career/lessons.h"
#include "games/pc/sim/bench_view_state.h"

namespace yard::pc {
namespace {

constexpr const char* okafor = "Mrs Okafor, retired head teacher";
constexpr const char* dev = "Dev, future champion";
constexpr const char* tomasz = "Tomasz, baker";
constexpr const char* voss = "Marguerite Voss, crime novelist";
constexpr const char* wren = "Wren, aged nine";
constexpr const char* gordon = "Gordon, who has watched a video";
constexpr const char* anselm = "Brother Anselm, abbey librarian";
constexpr const char* priya = "Priya, podcaster";
constexpr const char* ilse = "Captain Ilse, of the barge Patience";
constexpr const char* lindqvist = "Dr Lindqvist, astronomer";
constexpr const char* pym = "Councillor Pym";

constexpr std::string_view office_pc = "c0m2u4k0r4g4p4n3s2f0";
constexpr std::string_view family_pc = "c0m2u3k0r3g0p0n0s2f0";
constexpr std::string_view compact_pc = "c1m2u3k0r3g0p5n0s0f0";
constexpr std::string_view gaming_pc = "c0m1u0k1r0g1p0n0s0f1";

// clang-format off
constexpr auto specs = std::to_array<JobSpec>({
    {.chapter = 0, .client = okafor, .title = "Moving day",
     .words = "My nephew carried it upstairs, and I heard him count the steps with it. Now it whirrs, beeps three times and shows me nothing. I have told it that I am disappointed. That has always worked before.",
     .thanks = "There is my crossword. Full marks. I shall tell the whole street.", .lesson = lessons::seating,
     .note = "The shop is yours now, dear. Always switch a machine on first, and watch and listen. Then open it, put it right, test it, close it and hand it back. Love, Aunt Bea",
     .machine = office_pc, .faults = bit(ProudStick) | bit(LooseDriveLead), .labour = 50, .slack = 20},
    {.chapter = 0, .client = dev, .title = "Black screen, big match",
     .words = "ok so i tidied inside it, like mum said to tidy everything, and now the screen is black and it sounds like a jet. the match is at seven. my team says if i miss it they are giving my place to someone’s dad.",
     .thanks = "LEGEND. never tidying again.", .lesson = lessons::card_power,
     .note = "The beeps and the little lights on the board say where to look. With the case open, inspect any part. While I am leaving you notes, hints are free too. Bea",
     .machine = family_pc, .faults = bit(LooseCardLead) | bit(SnaggedFan), .labour = 50, .slack = 20},
    {.chapter = 0, .client = tomasz, .title = "Self-raising",
     .words = "It does the orders, in the corner by the mixer. Every month a little louder, a little warmer. Now I prove the rye on top of it. The rye is excellent, but I cannot hear the customers.",
     .thanks = "So quiet! Bad news for the rye. Take a bun.", .lesson = lessons::dust,
     .note = "One fault can hide another, so test after each. Do it with the case open, and save your screws. A cooler that comes off goes back on a pea of fresh paste. Bea",
     .machine = compact_pc, .faults = bit(Dust) | bit(DriedPaste), .labour = 60, .slack = 20},
    {.chapter = 0, .client = voss, .title = "The body in the study",
     .words = "A storm. A flicker. A small, final click. By morning it was cold: no light, no sound, not a mark on it. I have interviewed the wall socket, and it has an alibi.",
     .thanks = "The quiet one in the basement, whom everybody depended on. I should have guessed.", .lesson = lessons::swapping,
     .note = "If nothing shows, take out your suspect and borrow a spare. If that cures it, buy the spare where it sits. Parts go on the job’s account, so you need no cash. Bea",
     .machine = family_pc, .faults = bit(DeadSupply), .labour = 70},
    {.chapter = 0, .client = wren, .title = "Eleven thousand snails",
     .words = "I am photographing every snail in our garden, every day, for science. The computer says there is no room for more. Dad says delete some. Dad does not understand science.",
     .thanks = "Thank you. I have named a snail after you. It is one of the fast ones.", .lesson = lessons::storage,
     .note = "Take out the old part, and buy a better. You keep what is left of the budget, and the old part too: sell it, or save it for another job. Bea",
     .machine = office_pc, .changes = "s1", .terms = {.min_storage_gb = 2500}, .labour = 60},
    {.chapter = 0, .client = gordon, .title = "A few improvements",
     .words = "Nothing wrong with it as such. I had it apart on Sunday and made a few improvements. It does run warmer now, and my holiday photos have vanished, drive and all, but I expect that’s the government.",
     .thanks = "Yes, that’s what I would have tried next.", .lesson = lessons::airflow,
     .machine = gaming_pc, .faults = bit(LooseDriveLead), .flips = {.front = true}, .terms = {.max_celsius = 60}, .labour = 70, .slack = 20},

    {.chapter = 1, .client = dev, .title = "Slide show",
     .words = "got a way sharper monitor for my birthday and now every game is a slide show?? i am getting beaten by people i can see in incredible detail. i have birthday money. also it has got kind of loud.",
     .thanks = "so smooth. i still lost but it looked amazing.", .lesson = lessons::pixels,
     .machine = family_pc, .changes = "g1", .faults = bit(Dust), .terms = {.min_fps = 60}, .labour = 90},
    {.chapter = 1, .client = anselm, .title = "A vow of silence",
     .words = "Forty of us keep silence in this house, and one does not. It has taken to chattering, like teeth, from somewhere behind. Brother Luke has begun to tap along. We ask you to restore the peace.",
     .thanks = "(He bows, and holds up a card. It says: Splendid.)", .lesson = lessons::bearings,
     .machine = office_pc, .faults = bit(WornFan), .terms = {.max_noise_dba = 36}, .labour = 90},
    {.chapter = 1, .client = priya, .title = "Hot takes",
     .words = "Welcome back, listeners, to my computer slowly cooking. Six years old, never been opened, and I hoover round it religiously. Halfway through every export it goes to treacle. Today’s guest: you.",
     .thanks = "Five stars, would repair again. Like and subscribe.", .lesson = lessons::old_paste,
     .machine = gaming_pc, .faults = bit(DriedPaste), .flips = {.rear = true}, .terms = {.max_celsius = 60}, .labour = 100},
    {.chapter = 1, .client = okafor, .title = "Ninety-four tabs",
     .words = "I am tracing the family, and I keep each ancestor open in a tab. Since about 1840 it has been stopping to think whenever I move between them. My nephew says to close some. One does not close one’s ancestors.",
     .thanks = "I have reached 1702, and found a pirate. We shall not speak of him.", .lesson = lessons::paging,
     .machine = office_pc, .changes = "r3", .terms = {.min_memory_gb = 16}, .labour = 100},
    {.chapter = 1, .client = ilse, .title = "Rough water",
     .words = "Log, Tuesday. Met lock gate at four knots. Gate unharmed. Crockery lost. Chart computer went across the cabin, and now gives one shiver when started, then nothing. Navigating by pub.",
     .thanks = "Log, Friday. Charts restored. We are in a different county than supposed.", .lesson = lessons::transport,
     .machine = compact_pc, .faults = bit(LooseCpuLead) | bit(ProudCard), .labour = 110},
    {.chapter = 1, .client = gordon, .title = "Nice and tidy",
     .words = "Me again. I had everything out for a polish, and put it back much neater, no silly gaps. Now my flight simulator has lost a quarter of its speed. Same parts! I’ve written to the manufacturer.",
     .thanks = "It looks untidy like that, but have it your way.", .lesson = lessons::channels,
     .machine = "c0m2u3k0r3g2p0n0s0f0", .is_single_channel = true, .terms = {.min_fps = 75}, .labour = 110},

    {.chapter = 2, .client = lindqvist, .title = "A signal",
     .words = "At 03:12 the observatory’s computer went dark and began to emit three long tones. My student believes that it is first contact. I would like to exclude the other possibilities before he telephones anyone.",
     .thanks = "A null result. He is taking it well.", .lesson = lessons::self_test,
     .machine = "c0m0u1k3r0g0p1n1s1f2", .faults = bit(DeadStick) | bit(LooseDriveLead), .labour = 130},
    {.chapter = 2, .client = dev, .title = "Only when it matters",
     .words = "built a second rig from my cousin’s old one plus a MASSIVE card. homework: fine. videos: fine. the second a game starts: off. no warning, just off. is it possible for a computer to be on mum’s side",
     .thanks = "it stays on!! mum says thanks for nothing.", .lesson = lessons::headroom,
     .machine = "c0m2u5k0r3g2p4n0s2f0", .changes = "p0", .faults = bit(Dust), .terms = {.min_fps = 85}, .labour = 130},
    {.chapter = 2, .client = voss, .title = "The missing manuscript",
     .words = "It wakes. It shows its maker’s name. Then it looks me in the eye and claims to have nothing to start from. Amnesia: the cheapest device in fiction. My editor has a copy of the book, thank heaven, though she calls it evidence.",
     .thanks = "A new identity, and no memory of the past. There may be a sequel in it.", .lesson = lessons::backups,
     .machine = family_pc, .faults = bit(DeadDrive), .labour = 140},
    {.chapter = 2, .client = gordon, .title = "Spotless",
     .words = "Found some grey muck in there. Disgraceful, on a new machine. Took me an hour to get it all off. Unrelated, but it now runs for three seconds, plays a little tune and faints.",
     .thanks = "You put the muck back? And I’m paying for that?", .lesson = lessons::paste,
     .machine = gaming_pc, .faults = bit(NoPaste) | bit(SnaggedFan), .terms = {.max_celsius = 60}, .labour = 140},
    {.chapter = 2, .client = pym, .title = "Item seven",
     .words = "The parish computer, which has stood by the radiator since before my election, was observed to twitch and thereafter to do nothing. A faint smell of fish was minuted. The council has resolved that it be somebody else’s problem.",
     .thanks = "A vote of thanks was carried, by four to three.", .lesson = lessons::capacitors,
     .machine = office_pc, .faults = bit(DeadBoard), .labour = 190},
    {.chapter = 2, .client = priya, .title = "The third host",
     .words = "New microphone! It hears everything. It hears my computer so well that listeners think it’s a co-host, and it gets more fan mail than I do. Can you hush it without slowing down my, er, research games?",
     .thanks = "Listen to that. Nothing! Two people have written in to ask if he’s all right.", .lesson = lessons::decibels,
     .machine = "c0m1u0k4r0g1p0n0s0f1", .changes = "k5f3", .terms = {.min_fps = 60, .max_noise_dba = 31}, .labour = 150},

    {.chapter = 3, .client = wren, .title = "The Snail Institute",
     .words = "I need a computer of my own, to simulate snails. I found a case in Grandad’s loft with some bits still in it. I have counted my money twice, and it was the same both times, so please do not go over.",
     .thanks = "It simulates them at forty times real speed. You can almost see them move.", .lesson = lessons::standards,
     .machine = "c0m2u4k0r3g0p4n3s2f0", .missing = "mukrgn", .terms = {.min_fps = 45, .min_memory_gb = 16}, .labour = 170, .slack = 0},
    {.chapter = 3, .client = ilse, .title = "Stowage",
     .words = "Log, Monday. Old computer takes up the berth of one crew. Crew complaining. Have obtained a case the size of a biscuit tin, with a board in it. Require the rest. Must run the submarine game.",
     .thanks = "Log, Thursday. Stowed behind the kettle. Mutiny averted.", .lesson = lessons::small_cases,
     .machine = "c2m3u0k4r5g1p5n0s2f0", .missing = "krgp", .terms = {.min_fps = 60, .min_memory_gb = 16, .max_case = BoardSize::Itx}, .labour = 190},
    {.chapter = 3, .client = gordon, .title = "But it fits",
     .words = "Treated myself to the very latest chip. Dropped straight in, didn’t even need the mallet. Now there’s no picture and not so much as a beep. It can’t be the chip, because it fits. I’m keeping the chip.",
     .thanks = "Too advanced for its surroundings. I know the feeling.", .lesson = lessons::firmware,
     .machine = "c0m1u1k1r0g2p1n0s0f1", .changes = "m0", .labour = 200},
    {.chapter = 3, .client = tomasz, .title = "All oven, no dough",
     .words = "For my daughter I bought the big graphics card. The man said, twice as fast. It is the same fast. Exactly the same! If I buy an oven twice as big and get the same bread, I go and see the man. First I see you.",
     .thanks = "Ah. A big oven, and one small boy kneading. Now I understand.", .lesson = lessons::bottleneck,
     .machine = "c0m2u4k0r3g2p0n0s0f0", .changes = "u5", .terms = {.min_fps = 85}, .labour = 180},
    {.chapter = 3, .client = anselm, .title = "The scriptorium",
     .words = "We are to photograph nine hundred years of manuscripts. Brother Luke began a machine for it, and has been given other duties. It will stand in the reading room, where one can hear a page turn. We should like to go on hearing that.",
     .thanks = "(He listens for a long while, and asks, on a card, whether it is on.)", .lesson = lessons::slow_fans,
     .machine = "c0m2u3k5r3g4p0n0s3f3", .missing = "kpsf", .terms = {.max_noise_dba = 26, .min_storage_gb = 5000}, .labour = 200},
    {.chapter = 3, .client = lindqvist, .title = "Heat death",
     .words = "We fitted sixteen cores to model a galaxy. For the first few seconds it is magnificent. Then it slows, reproducibly, to less than the old one managed. At this rate the real galaxy will finish first.",
     .thanks = "The galaxy collided beautifully. You are in the acknowledgements.", .lesson = lessons::throttling,
     .machine = "c0m0u2k1r1g1p1n1s1f0", .changes = "k3", .faults = bit(SnaggedFan), .terms = {.max_celsius = 60}, .labour = 190},

    {.chapter = 4, .client = dev, .title = "The final",
     .words = "we made the NATIONAL FINAL. we have a sponsor (tomasz) (we have to wear hats shaped like buns). everyone else there gets double my frames. do whatever it takes. mum has bought a ticket and a foam finger.",
     .thanks = "WE WON. mum cried. i cried. the hats are sold out.", .lesson = lessons::frame_time,
     .machine = "c0m0u0k1r0g1p1n1s0f1", .changes = "u1g3", .terms = {.min_fps = 120}, .labour = 280, .slack = 100},
    {.chapter = 4, .client = pym, .title = "Any other business",
     .words = "Following the incident at the fête, which the council does not accept was foreseeable, the tombola computer was retrieved from beneath the bouncy castle. It does nothing. A subcommittee has looked inside, and it now does less.",
     .thanks = "The matter is closed. The castle has been written to.", .lesson = lessons::masking,
     .machine = family_pc, .faults = bit(LooseBoardLead) | bit(ProudStick) | bit(DeadCard) | bit(WornFan), .labour = 260},
    {.chapter = 4, .client = voss, .title = "A smaller plot",
     .words = "I am removing to a lighthouse, for the atmosphere. There are two hundred steps, and the desk is a shelf. This great black monolith must disappear, and something smaller take its place, with the same mind. Make it look like an accident.",
     .thanks = "The same character in a different body. The oldest twist there is.", .lesson = lessons::supply_rating,
     .machine = family_pc, .changes = "c1p5", .terms = {.max_case = BoardSize::MicroAtx}, .labour = 280},
    {.chapter = 4, .client = gordon, .title = "Gordon asks first",
     .words = "I’ve bought another chip. It didn’t seem to want to go in, and I had the mallet in my hand, and I thought: no, Gordon. Ask someone. So here it is, not a scratch on it. My wife says this is growth.",
     .thanks = "A board and memory too! I’d never have got there with the mallet.", .lesson = lessons::platforms,
     .machine = "c0m2u0k1r3g2p0n0s0f0", .changes = "m1r0", .on_desk = "u", .terms = {.min_fps = 85}, .labour = 280},
    {.chapter = 4, .client = priya, .title = "Now in vision",
     .words = "Big news, listeners: you’re viewers now! Three cameras, and every episode is the size of a small moon. The editor freezes when I scroll, the disks are full, and I’ve started deleting my own wedding.",
     .thanks = "It scrolls! The wedding stays. And that’s a wrap.", .lesson = lessons::nvme,
     .machine = "c0m1u0k5r0g1p0n0s1f3", .changes = "r1n4", .terms = {.min_memory_gb = 64, .min_storage_gb = 6000}, .labour = 260},
    {.chapter = 4, .client = okafor, .title = "The pirate queen",
     .words = "That young man Dev has shown me a game in which one may be a pirate. It appears to run in the family. I have bought an empty case, and I want it filled with something formidable. It is not to drown out the shanties.",
     .thanks = "I have sunk my nephew eleven times, and the study has never been so warm.", .lesson = lessons::heat,
     .machine = "c0m1u0k5r0g2p1n1s2f3", .missing = "mukrgpnsf", .terms = {.min_fps = 85, .max_noise_dba = 37, .min_memory_gb = 32, .min_storage_gb = 2000}, .labour = 340, .slack = 60},
    {.chapter = 4, .client = "Aunt Bea", .title = "The examination",
     .words = "I hear that you are better than I was. We shall see. I have spent a happy afternoon in this one with a screwdriver, and I am not going to tell you what I did, or how many times. No note today, dear.",
     .thanks = "Every one. I am having your name painted over the door.", .lesson = lessons::cpu_power,
     .machine = "c0m0u1k2r0g2p1n1s1f2", .faults = bit(LooseCpuLead) | bit(DeadDrive) | bit(DriedPaste) | bit(SnaggedFan), .flips = {.rear = true}, .is_single_channel = true, .terms = {.min_fps = 90, .max_celsius = 56}, .labour = 400},
});
// clang-format on
static_assert(specs.size() <= max_written_jobs);

}  // namespace

std::span<const JobSpec> written_jobs() { return specs; }

Job written_job(std::size_t index) {
    Job job = job_from(specs[index]);
    job.written = index;
    return job;
}

}  // namespace yard::pc
