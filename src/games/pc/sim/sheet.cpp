#include "games/pc/sim/sheet.h"

#include "engine/core/text.h"
#include "games/pc/sim/performance.h"
#include "games/pc/sim/spaced_text.h"

namespace yard::pc {
namespace {

void add_row(Slots& slots, const Build& build, Kind kind, const Findings& findings) {
    const std::string id = facts_of(kind).id;
    std::string parts;
    for (const PartFacts& part : part_facts) {
        if (part.kind == kind) append_spaced(parts, part.id);
    }
    std::string reasons;
    for (const Finding& finding : findings) reasons.append(reasons.empty() ? "" : "\n").append(finding.reason);
    slots.emplace_back("fixed_label_" + id, facts_of(kind).label);
    slots.emplace_back("fixed_parts_" + id, parts);
    slots.emplace_back("name_" + id, build.picks.listing(kind).name);
    slots.emplace_back("spec_" + id, spec_line(build, kind));
    slots.emplace_back("price_" + id, dollars(build.price_of(kind)));
    slots.emplace_back("status_" + id, id_of(worst_of(findings)));
    slots.emplace_back("word_" + id, word_for(worst_of(findings)));
    slots.emplace_back("reason_" + id, reasons);
}

void add_estimates(Slots& slots, const Picks& picks) {
    std::string columns;
    for (const Resolution& resolution : resolutions) append_spaced(columns, resolution.name);
    slots.emplace_back("fixed_resolutions", columns);
    slots.emplace_back("fixed_genres", printed("%zu", genres.size()));
    for (int row = 0; const Genre& genre : genres) {
        slots.emplace_back(printed("fixed_genre_%d", row), genre.name);
        for (const Resolution& resolution : resolutions) {
            const Estimate cell = estimate(picks, genre, resolution);
            const std::string name = printed("%d_%s", row, resolution.name);
            slots.emplace_back("fps_" + name, printed("%d", cell.fps));
            slots.emplace_back("verdict_" + name, cell.verdict());
            slots.emplace_back("limit_" + name, cell.is_cpu_limited ? "CPU" : "GPU");
        }
        ++row;
    }
}

std::string drive_line(const Drive& drive) {
    const std::string link =
        drive.pcie_generation > 0 ? printed("M.2, PCIe %d", drive.pcie_generation) : "2.5-inch SATA";
    return printed("%g TB, %s", drive.gigabytes / 1000.0, link.c_str());
}

std::string cooler_line(const Cooler& cooler) {
    return cooler.is_air() ? printed("Air, %d mm tall, %d W, clears %d mm memory", cooler.height_mm, cooler.rated_watts,
                                     cooler.max_ram_mm)
                           : printed("Liquid, %d mm radiator, %d W", cooler.radiator_mm, cooler.rated_watts);
}

std::string memory_line(const Build& build) {
    const Ram& ram = build.picks.ram();
    const std::string sticks =
        printed("%d × %d GB DDR%d, %d mm tall", build.sticks(), ram.gigabytes / ram.sticks, ram.ddr, ram.height_mm);
    return build.left_out.none() ? sticks : sticks + ". " + left_out_text(build);
}

std::string preview_of(const Build& build, Severity worst) {
    std::string text = printed("%s, %s, %s. %s.", build.picks.cpu().name, build.picks.gpu().name,
                               dollars(build.total()).c_str(), word_for(worst));
    if (build.flips.front) append_spaced(text, "The front fan blows out.");
    if (build.flips.rear) append_spaced(text, "The rear fan blows in.");
    if (build.left_out.any()) append_spaced(text, left_out_text(build));
    return text;
}

}  // namespace

std::string spec_line(const Build& build, Kind kind) {
    const Picks& picks = build.picks;
    const Case& enclosure = picks.enclosure();
    const Motherboard& board = picks.board();
    const Cpu& cpu = picks.cpu();
    const Gpu& gpu = picks.gpu();
    const Psu& psu = picks.psu();
    const Fan& fan = picks.fan();
    switch (kind) {
        case Kind::Case:
            return printed("%s, %d mm card, %d mm cooler", name_of(enclosure.max_board), enclosure.max_gpu_mm,
                           enclosure.max_cooler_mm);
        case Kind::Motherboard:
            return printed("%s, socket %s, %d × DDR%d, %d × M.2", name_of(board.size), name_of(board.socket),
                           board.ram_slots, board.ddr, board.m2_slots);
        case Kind::Cpu:
            return printed("%d cores, socket %s, gen %d, %d W", cpu.cores, name_of(cpu.socket), cpu.generation,
                           cpu.watts);
        case Kind::Cooler: return cooler_line(picks.cooler());
        case Kind::Ram: return memory_line(build);
        case Kind::Gpu:
            return printed("%d GB, %d mm, %g slots, %d W", gpu.gigabytes, gpu.length_mm, gpu.slots, gpu.watts);
        case Kind::Psu:
            return printed("%d W, %s, %.0f%% efficient", psu.watts, name_of(psu.size), psu.efficiency * 100);
        case Kind::Nvme: return drive_line(picks.nvme());
        case Kind::Ssd: return drive_line(picks.ssd());
        case Kind::Fan: return printed("2 × %d mm, %d CFM%s", fan.size_mm, fan.cfm, fan.has_rgb ? ", lit" : "");
    }
    return {};
}

const char* id_of(Severity severity) { return std::array{"pass", "warn", "block"}[std::to_underlying(severity)]; }
const char* word_for(Severity severity) {
    return std::array{"Fits", "Check", "Won’t fit"}[std::to_underlying(severity)];
}

Slots sheet_of(const Build& build, const Findings& findings, int checks) {
    Slots slots;
    std::string kinds;
    for (const Kind kind : all_kinds) {
        append_spaced(kinds, facts_of(kind).id);
        add_row(slots, build, kind, concerning(kind, findings));
    }
    const Severity worst = worst_of(findings);
    slots.emplace_back("fixed_kinds", kinds);
    slots.emplace_back("total", dollars(build.total()));
    slots.emplace_back("checks", printed("%d of %d checks pass", checks - static_cast<int>(findings.size()), checks));
    slots.emplace_back("status", id_of(worst));
    slots.emplace_back("word", word_for(worst));
    slots.emplace_back("preview", preview_of(build, worst));
    add_estimates(slots, build.picks);
    return slots;
}

}  // namespace yard::pc
