// catalogue.h: the parts on sale, all invented. A share code holds indexes of these lists, so a part may be appended,
// up to 36 of a kind, but never inserted, removed or moved.
#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <string_view>
#include <utility>

namespace yard::pc {

enum class Kind : std::uint8_t { Case, Motherboard, Cpu, Cooler, Ram, Gpu, Psu, Nvme, Ssd, Fan };
inline constexpr std::array all_kinds{Kind::Case, Kind::Motherboard, Kind::Cpu,  Kind::Cooler, Kind::Ram,
                                      Kind::Gpu,  Kind::Psu,         Kind::Nvme, Kind::Ssd,    Kind::Fan};

/// From small to large. A case takes its own size and any smaller.
enum class BoardSize : std::uint8_t { Itx, MicroAtx, Atx };
enum class PsuSize : std::uint8_t { Sfx, Atx };
enum class CpuSocket : std::uint8_t { A, B };

struct Listing {
    const char* name;
    int price;  ///< In dollars.
};

struct Case : Listing {
    BoardSize max_board;
    PsuSize max_psu;
    int max_gpu_mm;
    int card_slots;
    int max_cooler_mm;
    int max_radiator_mm;
};

struct Motherboard : Listing {
    BoardSize size;
    CpuSocket socket;
    int max_cpu_generation;
    int ddr;
    int ram_slots;
    int m2_slots;
    int cpu_leads;
};

struct Cpu : Listing {
    CpuSocket socket;
    int generation;
    int cores;
    int watts;
    int score;
};

/// Every one fits socket A.
struct Cooler : Listing {
    bool fits_socket_b;
    int rated_watts;
    int height_mm;
    int radiator_mm;  ///< 0 for an air cooler.
    int max_ram_mm;
    bool crowds_cpu_lead;
    int noise_dba;  ///< Flat out, as are the other parts'.

    [[nodiscard]] bool is_air() const { return radiator_mm == 0; }
};

struct Ram : Listing {
    int ddr;
    int sticks;
    int gigabytes;
    int height_mm;
};

struct Gpu : Listing {
    int gigabytes;
    int length_mm;
    float slots;
    int watts;
    int leads;
    int score;
    int noise_dba;
};

struct Psu : Listing {
    PsuSize size;
    int watts;
    int cpu_leads;
    int gpu_leads;
    float efficiency;
    int noise_dba;
};

struct Drive : Listing {
    int gigabytes;
    int watts;
    int pcie_generation = 0;
};

struct Fan : Listing {
    int size_mm;
    bool has_rgb;
    int cfm;
    int noise_dba;
};

/// One of each kind. By default, those of the machine on show.
struct Picks {
    std::array<std::uint8_t, all_kinds.size()> indexes{0, 0, 0, 1, 1, 2, 1, 1, 0, 1};

    bool operator==(const Picks&) const = default;

    [[nodiscard]] std::size_t operator[](Kind kind) const { return indexes[std::to_underlying(kind)]; }
    [[nodiscard]] Picks with(Kind kind, std::size_t index) const;

    [[nodiscard]] const Case& enclosure() const;
    [[nodiscard]] const Motherboard& board() const;
    [[nodiscard]] const Cpu& cpu() const;
    [[nodiscard]] const Cooler& cooler() const;
    [[nodiscard]] const Ram& ram() const;
    [[nodiscard]] const Gpu& gpu() const;
    [[nodiscard]] const Psu& psu() const;
    [[nodiscard]] const Drive& nvme() const;
    [[nodiscard]] const Drive& ssd() const;
    [[nodiscard]] const Fan& fan() const;
    [[nodiscard]] const Listing& listing(Kind kind) const;
};

struct KindFacts {
    const char* id;
    const char* label;
    char letter;  ///< In a share code.
    std::size_t count;
};

[[nodiscard]] const KindFacts& facts_of(Kind kind);

[[nodiscard]] std::string code_of(const Picks& picks);
/// Never fails: whatever the code does not set, or sets badly, is as it is by default.
[[nodiscard]] Picks picks_from(std::string_view code);

[[nodiscard]] const char* name_of(BoardSize size);
[[nodiscard]] const char* name_of(PsuSize size);
[[nodiscard]] const char* name_of(CpuSocket socket);
/// Such as "$1,804".
[[nodiscard]] std::string dollars(int amount);

}  // namespace yard::pc
