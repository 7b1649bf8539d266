#include "games/pc/sim/rules.h"

#include <algorithm>

#include "engine/core/text.h"

namespace yard::pc {
namespace {

struct RuleFacts {
    const char* id;
    const char* title;
    std::string_view rows;  ///< The letters of their kinds.
};

constexpr std::array<RuleFacts, rule_count> rule_facts{{
    {"board-case", "Board size", "cm"},
    {"cpu-socket", "CPU socket", "um"},
    {"bios", "Firmware", "um"},
    {"memory", "Memory", "rm"},
    {"cooler-cpu", "Cooling", "ku"},
    {"cooler-case", "Cooler size", "kc"},
    {"memory-height", "Memory height", "rk"},
    {"gpu-case", "Card size", "gc"},
    {"psu", "Power", "p"},
    {"access-order", "Order", ""},
    {"fan-direction", "Airflow", "f"},
}};

/// Clauses of one rule come one after another, and share a finding.
class Judge {
public:
    void block(Rule rule, const std::string& sentence) { note(rule, Severity::Block, sentence); }
    void warn(Rule rule, const std::string& sentence) { note(rule, Severity::Warn, sentence); }

    Findings findings;

private:
    void note(Rule rule, Severity severity, const std::string& sentence) {
        if (findings.empty() || findings.back().rule != rule) {
            findings.push_back({rule, severity, std::string(rule_facts[std::to_underlying(rule)].title) + ':'});
        }
        findings.back().severity = std::max(findings.back().severity, severity);
        findings.back().reason.append(" ").append(sentence);
    }
};

void judge_board(Judge& judge, const Build& build) {
    const Picks& picks = build.picks;
    const Motherboard& board = picks.board();
    const Cpu& cpu = picks.cpu();
    const Ram& ram = picks.ram();
    if (board.size > picks.enclosure().max_board) {
        judge.block(Rule::BoardCase,
                    printed("The %s is %s, and the %s takes boards up to %s.", board.name, name_of(board.size),
                            picks.enclosure().name, name_of(picks.enclosure().max_board)));
    }
    if (cpu.socket != board.socket) {
        judge.block(Rule::CpuSocket, printed("The %s needs socket %s, and the %s has socket %s.", cpu.name,
                                             name_of(cpu.socket), board.name, name_of(board.socket)));
    } else if (cpu.generation > board.max_cpu_generation) {
        judge.block(Rule::Bios, printed("The %s is generation %d, and the %s starts only up to generation %d.",
                                        cpu.name, cpu.generation, board.name, board.max_cpu_generation));
    }
    if (ram.ddr != board.ddr) {
        judge.block(Rule::Memory,
                    printed("The %s is DDR%d, and the %s takes DDR%d.", ram.name, ram.ddr, board.name, board.ddr));
    }
    if (build.sticks() > board.ram_slots) {
        judge.block(Rule::Memory, printed("The %s is %d sticks, and the %s has %d slots.", ram.name, build.sticks(),
                                          board.name, board.ram_slots));
    }
}

void judge_cooler(Judge& judge, const Picks& picks) {
    const Cooler& cooler = picks.cooler();
    const Cpu& cpu = picks.cpu();
    const Case& enclosure = picks.enclosure();
    if (cpu.socket == CpuSocket::B && !cooler.fits_socket_b) {
        judge.block(Rule::CoolerCpu, printed("The %s mounts only on socket %s, and the %s uses socket %s.", cooler.name,
                                             name_of(CpuSocket::A), cpu.name, name_of(cpu.socket)));
    }
    if (cooler.rated_watts < cpu.watts) {
        judge.warn(Rule::CoolerCpu, printed("The %s sheds %d W, and the %s makes %d W, so it would slow itself down.",
                                            cooler.name, cooler.rated_watts, cpu.name, cpu.watts));
    }
    if (cooler.is_air() && cooler.height_mm > enclosure.max_cooler_mm) {
        judge.block(Rule::CoolerCase, printed("The %s is %d mm tall, and the %s has room for %d mm.", cooler.name,
                                              cooler.height_mm, enclosure.name, enclosure.max_cooler_mm));
    }
    if (cooler.radiator_mm > enclosure.max_radiator_mm) {
        judge.block(Rule::CoolerCase, printed("The %s has a %d mm radiator, and the %s takes up to %d mm.", cooler.name,
                                              cooler.radiator_mm, enclosure.name, enclosure.max_radiator_mm));
    }
    if (cooler.is_air() && picks.ram().height_mm > cooler.max_ram_mm) {
        judge.block(Rule::MemoryHeight, printed("The %s is %d mm tall, and the %s clears %d mm.", picks.ram().name,
                                                picks.ram().height_mm, cooler.name, cooler.max_ram_mm));
    }
}

void judge_card(Judge& judge, const Gpu& gpu, const Case& enclosure) {
    if (gpu.length_mm > enclosure.max_gpu_mm) {
        judge.block(Rule::GpuCase, printed("The %s is %d mm long, and the %s has room for %d mm.", gpu.name,
                                           gpu.length_mm, enclosure.name, enclosure.max_gpu_mm));
    }
    if (gpu.slots > enclosure.card_slots) {
        judge.block(Rule::GpuCase, printed("The %s is %g slots thick, and the %s has %d.", gpu.name, gpu.slots,
                                           enclosure.name, enclosure.card_slots));
    }
}

void judge_supply(Judge& judge, const Picks& picks) {
    const Psu& psu = picks.psu();
    // In whole numbers, since 1.3 has no exact binary form and a value at its limit must pass.
    const int needed = (13 * (picks.cpu().watts + picks.gpu().watts) + 9) / 10;
    if (psu.watts < needed) {
        judge.block(Rule::Psu, printed("The %s gives %d W, and the %s and %s need %d W with headroom.", psu.name,
                                       psu.watts, picks.cpu().name, picks.gpu().name, needed));
    }
    if (psu.size > picks.enclosure().max_psu) {
        judge.block(Rule::Psu, printed("The %s is %s size, and the %s takes only %s.", psu.name, name_of(psu.size),
                                       picks.enclosure().name, name_of(picks.enclosure().max_psu)));
    }
    if (psu.cpu_leads < picks.board().cpu_leads) {
        judge.block(Rule::Psu, printed("The %s needs %d CPU leads, and the %s has %d.", picks.board().name,
                                       picks.board().cpu_leads, psu.name, psu.cpu_leads));
    }
    if (psu.gpu_leads < picks.gpu().leads) {
        judge.block(Rule::Psu, printed("The %s needs %d card leads, and the %s has %d.", picks.gpu().name,
                                       picks.gpu().leads, psu.name, psu.gpu_leads));
    }
}

void judge_stick(Judge& judge, Part stick, const Picks& picks, const PartSet& after) {
    const int sticks = sticks_in(after);
    const Motherboard& board = picks.board();
    if (sticks > picks.ram().sticks) {
        judge.block(Rule::Memory, printed("That would be stick %d, and the %s has %d.", sticks, picks.ram().name,
                                          picks.ram().sticks));
    } else if (sticks > board.ram_slots) {
        judge.block(Rule::Memory,
                    printed("That would be stick %d, and the %s has %d slots.", sticks, board.name, board.ram_slots));
    } else if (board.ram_slots < 4 && (stick == Ram1 || stick == Ram3)) {
        judge.block(Rule::Memory, printed("The %s has only %d slots.", board.name, board.ram_slots));
    } else if (board.ram_slots >= 4 && sticks == 2 && !(after[Ram2] && after[Ram4])) {
        judge.warn(Rule::Memory, "A pair runs best in slots 2 and 4, one on each channel.");
    }
}

const char* obstacle_to(Part part, const Picks& picks, const PartSet& fitted) {
    if (!is_panel(part) && (fitted & all_panels).any()) return behind_panel;
    if (part == CpuCooler && !fitted[Processor]) return "The cooler sits on the CPU, which is not in yet.";
    if ((part == CpuCooler || part == Card || part == Cables) && !fitted[Board])
        return "The motherboard is not in the case yet.";
    if (part == NvmeDrive && fitted[Card]) return "The graphics card covers the NVMe slot.";
    if (is_stick(part) && fitted[CpuCooler] && picks.cooler().is_air())
        return "The air cooler overhangs the memory slots.";
    return nullptr;
}

}  // namespace

const char* id_of(Rule rule) { return rule_facts[std::to_underlying(rule)].id; }

Findings judge(const Build& build) {
    const Picks& picks = build.picks;
    Judge judge;
    judge_board(judge, build);
    judge_cooler(judge, picks);
    judge_card(judge, picks.gpu(), picks.enclosure());
    judge_supply(judge, picks);
    if (build.flips.front) judge.warn(Rule::FanDirection, "The front fan blows out, and should draw cool air in.");
    if (build.flips.rear) judge.warn(Rule::FanDirection, "The rear fan blows in, and should push warm air out.");
    return std::move(judge.findings);
}

std::optional<Finding> judge_placing(Part part, const Picks& picks, const PartSet& fitted, bool is_board_on_bench) {
    Judge judge;
    if (const char* obstacle = obstacle_to(part, picks, fitted)) judge.block(Rule::AccessOrder, obstacle);
    if (part == Supply && (fitted[Board] || is_board_on_bench)) {
        judge.warn(Rule::AccessOrder,
                   "The power supply is heavy, and is easier to fit before the board is out of its box.");
    }
    if (part == Cables && fitted[CpuCooler] && picks.cooler().crowds_cpu_lead) {
        judge.warn(Rule::AccessOrder,
                   printed("The %s crowds the CPU lead's socket, so that plug is a squeeze.", picks.cooler().name));
    }
    if (is_stick(part)) judge_stick(judge, part, picks, PartSet(fitted).set(part));
    if (judge.findings.empty()) return std::nullopt;
    return std::ranges::max(judge.findings, {}, &Finding::severity);
}

Severity worst_of(const Findings& findings) {
    Severity worst = Severity::Pass;
    for (const Finding& finding : findings) worst = std::max(worst, finding.severity);
    return worst;
}

Findings concerning(Kind kind, Findings findings) {
    std::erase_if(findings, [kind](const Finding& finding) {
        return !rule_facts[std::to_underlying(finding.rule)].rows.contains(facts_of(kind).letter);
    });
    return findings;
}

}  // namespace yard::pc
