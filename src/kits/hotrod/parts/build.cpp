#include "kits/hotrod/parts/build.h"

#include <array>
#include <utility>

#include "engine/core/scanning.h"

namespace yard::hotrod {
namespace {

constexpr int code_version = 1;
constexpr std::size_t max_code_size = 100;
/// 0 is an empty socket, and 1 the first kind.
constexpr std::string_view digits = "0123456789abcdefghijklmnopqrstuvwxyz";

std::optional<int> number_in(std::string_view text, int base = 10) {
    const std::optional<int> number = parse_number<int>(text, base);
    return number >= 0 ? number : std::nullopt;
}

Result<void> fill_sockets(Build& build, std::string_view text) {
    for (std::size_t socket = 0; socket < text.size(); ++socket) {
        const std::optional<int> digit = number_in(text.substr(socket, 1), digits.size());
        if (!digit) return failure("Its list of parts is damaged.");
        if (*digit == 0) continue;
        const KindId kind = *digit - 1;
        if (kind >= kinds().size() || socket >= build.fitted.size()) {
            return failure("It has a part that this release of Rod does not.");
        }
        const std::string name(kinds()[kind].name);
        if (kinds()[kind].type != blueprint().sockets[socket].type) return failure(name + " is in the wrong socket.");
        build.fitted[socket] = kind;
        if (std::ranges::count(build.fitted, std::optional(kind)) > std::ranges::count(parts(), kind, &Part::kind)) {
            return failure(name + " is fitted more times than the yard has one.");
        }
    }
    return {};
}

}  // namespace

Tuning Build::tuning() const {
    constexpr std::array factors{&Tuning::thrust,    &Tuning::drag,      &Tuning::grip,     &Tuning::turn,
                                 &Tuning::sand_drag, &Tuning::sand_grip, &Tuning::bump_loss};
    Tuning whole;
    for (const assembly::Row& row : blueprint().rows) {
        for (const auto factor : factors) {
            float sum = 0;
            for (const assembly::SocketId socket : row.sockets) {
                const std::optional<KindId> kind = fitted[socket];
                sum += kind ? kinds()[*kind].tuning.*factor : 1;
            }
            whole.*factor *= sum / row.sockets.size();
        }
    }
    return whole;
}

std::string code_of(const Build& build) {
    std::string sockets;
    for (const std::optional<KindId> kind : build.fitted) sockets += digits[kind ? *kind + 1 : 0];
    while (sockets.size() > 1 && sockets.ends_with('0')) sockets.pop_back();
    // Rust has three digits, so that a code that has lost its end is never another valid one.
    return printed("%d-%s-%06x-%03d", code_version, sockets.c_str(), build.finish.paint, build.finish.rust_percent);
}

Result<Build> build_from(std::string_view code) {
    if (code.size() > max_code_size) return failure("It is too long to be a rod's code.");
    const std::optional<int> version = number_in(take_until(code, "-"));
    if (!version || *version == 0) return failure("It is not a rod's code.");
    if (*version > code_version) return failure("It was made by a later release of Rod.");

    const std::string_view sockets = take_until(code, "-");
    const std::optional<Colour> paint = parse_colour('#' + std::string(take_until(code, "-")));
    const std::optional<int> rust = number_in(code);
    if (!paint || !rust || code.size() != 3 || *rust > 100) return failure("It is damaged or cut short.");
    Build build{.finish = {*paint, *rust}};
    return fill_sockets(build, sockets).transform([&] { return std::move(build); });
}

}  // namespace yard::hotrod
