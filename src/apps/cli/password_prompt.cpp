#include "apps/cli/password_prompt.h"

#include <array>
#include <csignal>
#include <cstdio>

#include <termios.h>
#include <unistd.h>

#include "server/auth/rules.h"

namespace yard::cli {
namespace {

/// Stops at a length that no password reaches, so that endless input is refused rather than kept.
std::string read_line() {
    constexpr std::size_t max_bytes = 1024;
    std::string line;
    for (int byte = 0; line.size() < max_bytes && (byte = std::getchar()) != EOF && byte != '\n';)
        line += static_cast<char>(byte);
    if (line.ends_with('\r')) line.pop_back();
    return line;
}

/// Typing is hidden while one exists, and shown again even if the program is interrupted.
class HiddenTyping {
public:
    HiddenTyping() {
        tcgetattr(STDIN_FILENO, &shown);
        for (const int signal : signals) std::signal(signal, show_and_end);
        termios hidden = shown;
        hidden.c_lflag = (hidden.c_lflag & ~ECHO) | ECHONL;
        tcsetattr(STDIN_FILENO, TCSANOW, &hidden);
    }
    HiddenTyping(const HiddenTyping&) = delete;
    HiddenTyping& operator=(const HiddenTyping&) = delete;
    ~HiddenTyping() { show(); }

private:
    static void show() {
        tcsetattr(STDIN_FILENO, TCSANOW, &shown);
        for (const int signal : signals) std::signal(signal, SIG_DFL);
    }

    static void show_and_end(int signal) {
        show();
        std::raise(signal);
    }

    static constexpr std::array signals{SIGINT, SIGTERM, SIGQUIT};
    static inline termios shown{};
};

std::string ask(const char* prompt) {
    std::fputs(prompt, stderr);
    return read_line();
}

}  // namespace

Result<std::string> read_new_password() {
    if (isatty(STDIN_FILENO) == 0) return read_line();
    const HiddenTyping hidden;
    std::string password = ask("Password: ");
    if (const Result<void> checked = auth::check_password(password); !checked) return failure(checked.error());
    if (ask("Again: ") != password) return failure("The two passwords differ.");
    return password;
}

}  // namespace yard::cli
