#include "games/pc/sim/catalogue.h"

#include <algorithm>
#include <bitset>

#include "engine/core/numerals.h"

namespace yard::pc {
namespace {

constexpr auto cases = std::to_array<Case>({
    {{"Bothy Mid Tower", 110}, BoardSize::Atx, PsuSize::Atx, 360, 7, 165, 360},
    {{"Bothy Micro", 90}, BoardSize::MicroAtx, PsuSize::Sfx, 300, 4, 148, 240},
    {{"Bothy Mini", 140}, BoardSize::Itx, PsuSize::Sfx, 305, 3, 70, 120},
});
constexpr auto boards = std::to_array<Motherboard>({
    {{"Plinth Pro", 240}, BoardSize::Atx, CpuSocket::B, 2, 5, 4, 3, 2},
    {{"Plinth Plain", 150}, BoardSize::Atx, CpuSocket::B, 1, 5, 4, 2, 1},
    {{"Plinth Micro", 95}, BoardSize::MicroAtx, CpuSocket::A, 2, 4, 4, 2, 1},
    {{"Plinth Mini", 200}, BoardSize::Itx, CpuSocket::B, 2, 5, 2, 2, 1},
});
constexpr auto cpus = std::to_array<Cpu>({
    {{"Ponder 8", 279}, CpuSocket::B, 1, 8, 105, 100},
    {{"Ponder 12 II", 349}, CpuSocket::B, 2, 12, 120, 135},
    {{"Ponder 16", 499}, CpuSocket::B, 1, 16, 170, 170},
    {{"Ponder 6", 149}, CpuSocket::A, 1, 6, 65, 70},
    {{"Ponder 4", 79}, CpuSocket::A, 1, 4, 45, 45},
    {{"Ponder 6 II", 179}, CpuSocket::A, 2, 6, 65, 88},
});
constexpr auto coolers = std::to_array<Cooler>({
    {{"Draught Slim", 25}, false, 95, 130, 0, 55, false, 42},
    {{"Draught Tower", 45}, true, 150, 155, 0, 44, false, 38},
    {{"Draught Twin", 90}, true, 250, 165, 0, 40, true, 36},
    {{"Rivulet 240", 120}, true, 250, 55, 240, 99, false, 37},
    {{"Draught Low", 35}, true, 125, 58, 0, 36, false, 44},
    {{"Draught Hush", 75}, true, 190, 148, 0, 56, false, 28},
});
constexpr auto ram_kits = std::to_array<Ram>({
    {{"Jotter 32", 95}, 5, 2, 32, 34},
    {{"Jotter 64", 190}, 5, 4, 64, 34},
    {{"Jotter Crest 32", 120}, 5, 2, 32, 54},
    {{"Jotter Classic 32", 60}, 4, 2, 32, 34},
    {{"Jotter Classic 8", 22}, 4, 2, 8, 31},
    {{"Jotter 16", 55}, 5, 2, 16, 31},
});
constexpr auto gpus = std::to_array<Gpu>({
    {{"Glimmerwick 8", 299}, 8, 240, 2, 150, 1, 100, 41},
    {{"Glimmerwick 12", 449}, 12, 285, 2, 200, 1, 140, 42},
    {{"Glimmerwick 16", 599}, 16, 320, 2.5f, 300, 2, 190, 45},
    {{"Glimmerwick 24", 1099}, 24, 345, 3.5f, 450, 3, 280, 47},
    {{"Glimmerwick 4", 129}, 4, 170, 2, 75, 1, 45, 38},
    {{"Glimmerwick Hush 12", 499}, 12, 300, 3, 190, 1, 135, 30},
});
constexpr auto psus = std::to_array<Psu>({
    {{"Millrace 550", 60}, PsuSize::Atx, 550, 1, 2, 0.85f, 34},
    {{"Millrace 750", 110}, PsuSize::Atx, 750, 2, 3, 0.9f, 30},
    {{"Millrace 1000", 190}, PsuSize::Atx, 1000, 2, 4, 0.92f, 28},
    {{"Millrace Small 750", 150}, PsuSize::Sfx, 750, 1, 2, 0.9f, 36},
    {{"Millrace 350", 35}, PsuSize::Atx, 350, 1, 1, 0.8f, 38},
    {{"Millrace Small 450", 80}, PsuSize::Sfx, 450, 1, 1, 0.85f, 37},
});
constexpr auto nvmes = std::to_array<Drive>({
    {{"Quickstow 1", 70}, 1000, 7, 4},
    {{"Quickstow 2", 130}, 2000, 7, 4},
    {{"Quickstow Dash 2", 200}, 2000, 11, 5},
    {{"Quickstow Half", 40}, 500, 5, 3},
    {{"Quickstow 4", 260}, 4000, 8, 4},
});
constexpr auto ssds = std::to_array<Drive>({
    {{"Deepstow 1", 65}, 1000, 3},
    {{"Deepstow 2", 120}, 2000, 3},
    {{"Deepstow Half", 35}, 500, 3},
    {{"Deepstow 4", 230}, 4000, 4},
});
constexpr auto fans = std::to_array<Fan>({
    {{"Whirligig 120", 12}, 120, false, 55, 36},
    {{"Whirligig Glow 120", 18}, 120, true, 55, 37},
    {{"Whirligig 140", 16}, 140, false, 75, 33},
    {{"Whirligig Hush 120", 26}, 120, false, 48, 24},
});

constexpr auto kind_facts = std::to_array<KindFacts>({
    {"case", "Case", 'c', cases.size()},
    {"motherboard", "Motherboard", 'm', boards.size()},
    {"cpu", "CPU", 'u', cpus.size()},
    {"cooler", "Cooler", 'k', coolers.size()},
    {"ram", "Memory", 'r', ram_kits.size()},
    {"gpu", "Graphics card", 'g', gpus.size()},
    {"psu", "Power supply", 'p', psus.size()},
    {"nvme", "NVMe drive", 'n', nvmes.size()},
    {"ssd", "SATA drive", 's', ssds.size()},
    {"fan", "Case fans", 'f', fans.size()},
});

constexpr std::string_view digits = "0123456789abcdefghijklmnopqrstuvwxyz";
constexpr std::size_t max_code_size = 64;

}  // namespace

const Case& Picks::enclosure() const { return cases[(*this)[Kind::Case]]; }
const Motherboard& Picks::board() const { return boards[(*this)[Kind::Motherboard]]; }
const Cpu& Picks::cpu() const { return cpus[(*this)[Kind::Cpu]]; }
const Cooler& Picks::cooler() const { return coolers[(*this)[Kind::Cooler]]; }
const Ram& Picks::ram() const { return ram_kits[(*this)[Kind::Ram]]; }
const Gpu& Picks::gpu() const { return gpus[(*this)[Kind::Gpu]]; }
const Psu& Picks::psu() const { return psus[(*this)[Kind::Psu]]; }
const Drive& Picks::nvme() const { return nvmes[(*this)[Kind::Nvme]]; }
const Drive& Picks::ssd() const { return ssds[(*this)[Kind::Ssd]]; }
const Fan& Picks::fan() const { return fans[(*this)[Kind::Fan]]; }

const Listing& Picks::listing(Kind kind) const {
    const std::array<const Listing*, all_kinds.size()> all{&enclosure(), &board(), &cpu(),  &cooler(), &ram(),
                                                           &gpu(),       &psu(),   &nvme(), &ssd(),    &fan()};
    return *all[std::to_underlying(kind)];
}

Picks Picks::with(Kind kind, std::size_t index) const {
    Picks changed = *this;
    changed.indexes[std::to_underlying(kind)] = index;
    return changed;
}

const KindFacts& facts_of(Kind kind) { return kind_facts[std::to_underlying(kind)]; }

std::string code_of(const Picks& picks) {
    std::string code;
    for (const Kind kind : all_kinds) code += {facts_of(kind).letter, digits[picks[kind]]};
    return code;
}

Picks picks_from(std::string_view code) {
    Picks picks;
    if (code.size() > max_code_size || code.find_first_not_of(digits) != std::string_view::npos) return picks;
    std::bitset<all_kinds.size()> is_set;
    for (; code.size() >= 2; code.remove_prefix(2)) {
        const std::size_t kind = std::ranges::find(kind_facts, code[0], &KindFacts::letter) - kind_facts.begin();
        const std::size_t index = digits.find(code[1]);
        if (kind == kind_facts.size() || index >= kind_facts[kind].count || is_set[kind]) continue;
        is_set[kind] = true;
        picks.indexes[kind] = index;
    }
    return picks;
}

const char* name_of(BoardSize size) { return std::array{"ITX", "mATX", "ATX"}[std::to_underlying(size)]; }
const char* name_of(PsuSize size) { return size == PsuSize::Sfx ? "SFX" : "ATX"; }
const char* name_of(CpuSocket socket) { return socket == CpuSocket::A ? "Acorn" : "Bramble"; }

std::string dollars(int amount) { return '$' + with_commas(amount); }

}  // namespace yard::pc
