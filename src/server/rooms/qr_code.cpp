#include "server/rooms/qr_code.h"

#include <array>

#include <qrcodegen.hpp>

namespace yard::rooms {
namespace {

using qrcodegen::QrCode;

QrCode qr_of(const std::string& text) { return QrCode::encodeText(text.c_str(), QrCode::Ecc::LOW); }

}  // namespace

std::vector<std::string> qr_rows(const std::string& text) {
    const QrCode code = qr_of(text);
    std::vector<std::string> rows(code.getSize());
    for (int y = 0; y < code.getSize(); ++y) {
        for (int x = 0; x < code.getSize(); ++x) rows[y] += code.getModule(x, y) ? '1' : '0';
    }
    return rows;
}

std::string qr_for_terminal(const std::string& text) {
    constexpr int margin = 4;
    constexpr std::array blocks{" ", "▀", "▄", "█"};
    const QrCode code = qr_of(text);
    std::string lines;
    for (int y = -margin; y < code.getSize() + margin; y += 2) {
        lines += "\x1b[38;5;16;48;5;231m";
        for (int x = -margin; x < code.getSize() + margin; ++x)
            lines += blocks.at((code.getModule(x, y) ? 1 : 0) + (code.getModule(x, y + 1) ? 2 : 0));
        lines += "\x1b[0m\n";
    }
    return lines;
}

}  // namespace yard::rooms
