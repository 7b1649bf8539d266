#include "server/checker/process.h"

#include <algorithm>
#include <array>
#include <csignal>
#include <memory>
#include <optional>
#include <system_error>
#include <utility>

#include <fcntl.h>
#include <poll.h>
#include <spawn.h>
#include <sys/resource.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include "engine/core/text.h"
#include "server/common/descriptor.h"

namespace yard::checker {
namespace {

using Clock = std::chrono::steady_clock;
using server::Descriptor;

/// Leaves it a tenth of a core that the server wants all of. With less, a busy server would finish no check.
constexpr int added_niceness = 10;

void require(int error, const char* action) {
    if (error != 0) throw std::system_error(error, std::generic_category(), action);
}

class Child {
public:
    /// `channel` becomes its standard input and output, and is closed here.
    Child(const Invocation& invocation, Descriptor channel) {
        posix_spawn_file_actions_t actions{};
        require(posix_spawn_file_actions_init(&actions), "preparing");
        const std::unique_ptr<posix_spawn_file_actions_t, int (*)(posix_spawn_file_actions_t*)> cleanup(
            &actions, posix_spawn_file_actions_destroy);
        require(posix_spawn_file_actions_adddup2(&actions, channel.number(), STDIN_FILENO), "preparing");
        require(posix_spawn_file_actions_adddup2(&actions, channel.number(), STDOUT_FILENO), "preparing");
        require(posix_spawn_file_actions_addopen(&actions, STDERR_FILENO, "/dev/null", O_WRONLY, 0), "preparing");
        require(posix_spawn_file_actions_addclosefrom_np(&actions, STDERR_FILENO + 1), "preparing");

        std::string name = invocation.program;
        std::string argument = invocation.argument;
        const std::array<char*, 3> arguments{name.data(), argument.data()};
        const std::array<char*, 1> no_environment{};
        require(posix_spawn(&id_, name.c_str(), &actions, nullptr, arguments.data(), no_environment.data()),
                "starting");
        setpriority(PRIO_PROCESS, id_, getpriority(PRIO_PROCESS, 0) + added_niceness);
    }
    Child(const Child&) = delete;
    Child& operator=(const Child&) = delete;
    ~Child() {
        if (id_ == 0) return;
        kill(id_, SIGKILL);
        TEMP_FAILURE_RETRY(waitpid(id_, nullptr, 0));
    }

    /// As from wait(), or nothing while it runs.
    [[nodiscard]] std::optional<int> take_status() {
        int status = 0;
        if (waitpid(id_, &status, WNOHANG) != id_) return std::nullopt;
        id_ = 0;
        return status;
    }

private:
    pid_t id_ = 0;
};

/// Throws if there are none.
int milliseconds_until(Clock::time_point deadline) {
    const auto left = std::chrono::ceil<std::chrono::milliseconds>(deadline - Clock::now());
    if (left.count() <= 0) require(ETIME, "waiting");
    return static_cast<int>(left.count());
}

void wait_for(const Descriptor& channel, short event, Clock::time_point deadline) {
    pollfd watched{.fd = channel.number(), .events = event};
    while (poll(&watched, 1, milliseconds_until(deadline)) <= 0) {
    }
}

/// For a child that has closed its output, and so is about to exit. No blocking wait takes a deadline.
int wait_for_status(Child& child, Clock::time_point deadline, const std::stop_token& stop) {
    while (!stop.stop_requested()) {
        if (const std::optional<int> status = child.take_status()) return *status;
        poll(nullptr, 0, std::min(milliseconds_until(deadline), 1));
    }
    throw std::system_error(ECANCELED, std::generic_category(), "stopped");
}

/// Gives up quietly if the child has gone, since its status will say why.
void send_all(const Descriptor& channel, std::string_view bytes, Clock::time_point deadline) {
    while (!bytes.empty()) {
        wait_for(channel, POLLOUT, deadline);
        const ssize_t sent = send(channel.number(), bytes.data(), bytes.size(), MSG_DONTWAIT | MSG_NOSIGNAL);
        if (sent < 0 && errno != EAGAIN) break;
        if (sent > 0) bytes.remove_prefix(sent);
    }
    shutdown(channel.number(), SHUT_WR);
}

std::string receive_all(const Descriptor& channel, std::size_t max_bytes, Clock::time_point deadline) {
    std::string bytes;
    std::array<char, 65'536> block{};
    while (bytes.size() <= max_bytes) {
        wait_for(channel, POLLIN, deadline);
        const ssize_t count = recv(channel.number(), block.data(), block.size(), MSG_DONTWAIT);
        if (count == 0 || (count < 0 && errno != EAGAIN)) return bytes;
        if (count > 0) bytes.append(block.data(), count);
    }
    throw std::system_error(EMSGSIZE, std::generic_category(), "reading");
}

}  // namespace

Result<Exit> run_process(const Invocation& invocation, std::string_view input, const std::stop_token& stop) try {
    const Clock::time_point deadline = Clock::now() + invocation.timeout;
    // Unlike a pipe, a socket can be written without SIGPIPE, and shut down to wake the thread that waits on it.
    std::array<int, 2> ends{};
    require(socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends.data()) == 0 ? 0 : errno, "connecting");
    const Descriptor channel(ends[0]);
    Child child(invocation, Descriptor(ends[1]));
    const std::stop_callback hang_up(stop, [&] { shutdown(channel.number(), SHUT_RDWR); });

    send_all(channel, input, deadline);
    std::string output = receive_all(channel, invocation.max_output_bytes, deadline);
    const int status = wait_for_status(child, deadline, stop);
    if (WIFSIGNALED(status)) return Exit{.signal = WTERMSIG(status)};
    if (WEXITSTATUS(status) != 0) return failure(printed("it exited with status %d", WEXITSTATUS(status)));
    return Exit{.output = std::move(output)};
} catch (const std::system_error& error) {
    return failure(error.what());
}

}  // namespace yard::checker
