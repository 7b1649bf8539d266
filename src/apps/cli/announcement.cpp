#include "apps/cli/announcement.h"

#include <cstdio>
#include <utility>

#include "apps/cli/files.h"
#include "server/common/ascii.h"
#include "server/common/machine.h"
#include "server/parties/directory.h"
#include "server/rooms/qr_code.h"

namespace yard::cli {
namespace {

bool is_only_local(const server::Options& options, const server::Server& listening) {
    return listening.shared_url().starts_with("http://localhost:") && !options.public_url;
}

void print_party(const server::Options& options, const server::Server& listening, const std::string& code) {
    const std::string link = parties::link_to(listening.shared_url(), code);
    std::printf(
        "\n%s\nJoin the party at %s\nor choose Join on the first page, and type %s. Whoever comes first leads it.\n",
        rooms::qr_for_terminal(link).c_str(), link.c_str(), parties::spoken(code).c_str());
    if (is_only_local(options, listening))
        std::printf("\nThe link will open only on this machine. %s\n", sharing_advice());
}

void print_first_steps(const server::Options& options, const server::Server& listening) {
    std::string invite = server::shell_word(program_path()) + " user invite";
    if (options.database) {
        invite += " --database URL";  // Not the real one, which may hold a password.
    } else if (options.data) {
        invite += " --data " + server::shell_word(absolute(*options.data));
    }
    std::printf(
        "\nTo play with friends, start the server again with --party.\n"
        "Leaderboards and named rooms need accounts. For each one, get a link from another terminal:\n    %s\n",
        invite.c_str());
    if (is_only_local(options, listening)) {
        std::printf("The links will open only on this machine. %s\n", sharing_advice());
    } else {
        std::printf("The links will lead to %s\n", listening.shared_url().c_str());
    }
}

}  // namespace

const char* sharing_advice() {
    switch (server::find_isolation()) {
        case server::Isolation::None:
            return "To let in friends on your local network, first start the server again with:\n    --host 0.0.0.0";
        case server::Isolation::Wsl:
            return "WSL is on a network of its own. To let in friends, put networkingMode=mirrored under [wsl2] in "
                   "%UserProfile%\\.wslconfig, run `wsl --shutdown`, open the port in the Hyper-V firewall, and start "
                   "the server again with:\n    --host 0.0.0.0\n"
                   "Or forward the port with `netsh interface portproxy`, and add:\n"
                   "    --public-url http://ADDRESS-OF-WINDOWS:PORT";
        case server::Isolation::Container:
            return "A container is on a network of its own. To let in friends, publish its port and start it again "
                   "with:\n    TINKERYARD_HOST=0.0.0.0 TINKERYARD_PUBLIC_URL=http://ADDRESS-OF-ITS-HOST:PORT";
    }
    std::unreachable();
}

void announce(const server::Options& options, const server::Server& listening, bool needs_players,
              const std::string& party_code, bool as_json) {
    // A checked URL holds nothing that JSON would escape.
    const std::string url = listening.url();
    if (as_json) {
        const std::string party =
            party_code.empty() ? "" : R"(, "party": ")" + parties::link_to(listening.shared_url(), party_code) + '"';
        std::printf("{\"url\": \"%s\", \"port\": %d%s}\n", url.c_str(), listening.port(), party.c_str());
    } else {
        std::printf("Tinkeryard is at %s\n", url.c_str());
        if (options.exhibits) std::printf("The exhibits are at %sexhibits/\n", url.c_str());
        if (!party_code.empty()) {
            print_party(options, listening, party_code);
        } else if (needs_players) {
            print_first_steps(options, listening);
        }
    }
    std::fflush(stdout);
    std::clearerr(stdout);  // A server that could not print this has not failed.
}

}  // namespace yard::cli
