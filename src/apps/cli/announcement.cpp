#include "apps/cli/announcement.h"

#include <cstdio>
#include <utility>

#include "apps/cli/files.h"
#include "server/common/ascii.h"
#include "server/common/machine.h"

namespace yard::cli {
namespace {

void print_first_steps(const server::Options& options, const server::Server& listening) {
    std::string invite = server::shell_word(program_path()) + " user invite";
    if (options.database) {
        invite += " --database URL";  // Not the real one, which may hold a password.
    } else if (options.data) {
        invite += " --data " + server::shell_word(absolute(*options.data));
    }
    std::printf(
        "\nCursors has no players yet. For each one, yourself included, get a link from another terminal:\n    %s\n",
        invite.c_str());
    if (listening.shared_url().starts_with("http://localhost:") && !options.public_url) {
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

void announce(const server::Options& options, const server::Server& listening, bool needs_players, bool as_json) {
    // A checked URL holds nothing that JSON would escape.
    const std::string url = listening.url();
    if (as_json) {
        std::printf("{\"url\": \"%s\", \"port\": %d}\n", url.c_str(), listening.port());
    } else {
        std::printf("Tinkeryard is at %s\n", url.c_str());
        if (needs_players) print_first_steps(options, listening);
    }
    std::fflush(stdout);
    std::clearerr(stdout);  // A server that could not print this has not failed.
}

}  // namespace yard::cli
