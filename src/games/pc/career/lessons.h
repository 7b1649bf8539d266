// lessons.h: what the jobs teach. The parts in the game are invented, but each of these is true of real computers.
#pragma once

namespace yard::pc::lessons {

inline constexpr const char* seating =
    "A stick of memory is home only when its clips shut. A little short of that, it can look fitted and still stop the "
    "machine from starting.";
inline constexpr const char* card_power =
    "A graphics slot supplies at most 75 W. A card that draws more needs its own lead from the power supply.";
inline constexpr const char* dust =
    "Dust blocks the gaps between a cooler’s fins, so its fan spins faster to shift the same heat. A machine that has "
    "slowly grown louder often needs only a clean.";
inline constexpr const char* swapping =
    "A dead part often looks perfect. The surest test is to swap in one that is known to be good, and change nothing "
    "else.";
inline constexpr const char* storage =
    "Storage keeps files when the power is off. Memory holds only what is open now. A full disk needs more of the "
    "first, and none of the second.";
inline constexpr const char* airflow =
    "Case fans work as a team: in at the front, out at the back. Most blow towards the side with the struts that hold "
    "the motor.";
inline constexpr const char* pixels =
    "1440p has about 78% more pixels than 1080p. Drawing them is the graphics card’s work, so a sharper screen asks "
    "more of the card and little more of the CPU.";
inline constexpr const char* bearings =
    "A fan’s bearing is one of the few things in a computer that wear by moving. A rattle or a grind is its warning "
    "that it may stop.";
inline constexpr const char* old_paste =
    "Thermal paste can dry out, or creep from the joint, over years of heating and cooling. Whenever a cooler comes "
    "off, wipe it and use fresh.";
inline constexpr const char* paging =
    "When memory runs out, the system moves some of it to the drive, which is far slower. More memory cures that, but "
    "does little for a machine that already had enough.";
inline constexpr const char* transport =
    "A heavy graphics card hangs from one slot and one bracket, and jolts can work it loose. For a long journey, "
    "support it or pack it separately.";
inline constexpr const char* channels =
    "Most desktop CPUs have two channels to memory, and a stick on each doubles the bandwidth. On a board with four "
    "slots, that usually means the second and the fourth.";
inline constexpr const char* self_test =
    "A board tests its parts before it shows a picture, and reports a failure by beeps or lights. The codes differ "
    "between makers, so look in its manual.";
inline constexpr const char* headroom =
    "A graphics card draws brief spikes well above its rated power. A supply with no headroom shuts off to protect "
    "itself, so the machine idles happily and dies in games.";
inline constexpr const char* backups =
    "A solid-state drive can fail with no warning at all. Keep three copies of what matters, on two kinds of storage, "
    "with one somewhere else.";
inline constexpr const char* paste =
    "Paste conducts heat far worse than metal, but far better than air. It is there to fill the microscopic gaps "
    "between a CPU and its cooler.";
inline constexpr const char* capacitors =
    "Electrolytic capacitors age faster when hot: as a rule of thumb, 10 °C more halves their life. One that bulges or "
    "leaks has failed.";
inline constexpr const char* decibels =
    "Two equally loud fans make 3 dB more than one, not twice the figure. The loudest part sets most of the total, so "
    "quieten that one first.";
inline constexpr const char* standards =
    "The ATX standard has set where a board’s screws and ports go since 1995. That is why a case can outlast several "
    "of the computers inside it.";
inline constexpr const char* small_cases =
    "A Mini-ITX board is 17 cm square, and takes the same CPUs as a big one. What a small case limits is the cooler’s "
    "height, the card’s length and the supply’s size.";
inline constexpr const char* firmware =
    "A CPU can fit the socket and still be too new for the board’s firmware. An update often cures that, but some "
    "boards need an older CPU in them to run it.";
inline constexpr const char* bottleneck =
    "The CPU prepares each frame and the card draws it. The slower of the two sets the frame rate, so money spent on "
    "the other buys almost nothing.";
inline constexpr const char* slow_fans =
    "A fan’s noise climbs steeply with its speed. A big cooler is quiet because it can shed the same heat with its fan "
    "turning slowly.";
inline constexpr const char* throttling =
    "A CPU that reaches its temperature limit slows itself down rather than burn. So a better cooler can make the very "
    "same chip faster.";
inline constexpr const char* frame_time =
    "At 60 frames a second each lasts 16.7 ms, and at 120 only 8.3. To see them all, the monitor has to refresh that "
    "fast too.";
inline constexpr const char* masking =
    "A machine stops at the first fault that it meets, which hides any others. Test again after every repair: a new "
    "symptom can be progress.";
inline constexpr const char* supply_rating =
    "A supply’s wattage is the most that it can give, not what it uses. A 750 W one in a machine that needs 200 W "
    "draws only a little over 200.";
inline constexpr const char* platforms =
    "DDR4 and DDR5 sticks are notched differently, and neither fits the other’s slot. So a new CPU can mean a new "
    "board, and a new board new memory.";
inline constexpr const char* nvme =
    "SATA carries at most about 600 MB a second. An NVMe drive uses PCI Express instead, and can carry several "
    "thousand.";
inline constexpr const char* heat =
    "Nearly every watt that a computer draws ends up as heat in the room. A better cooler keeps the chip cooler, but "
    "not the room.";
inline constexpr const char* cpu_power =
    "The CPU has its own 12-volt lead, apart from the board’s wide one. Its plug looks like a graphics card’s, but is "
    "wired differently, so never force one in for the other.";

}  // namespace yard::pc::lessons
