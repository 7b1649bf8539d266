#include "server/checker/process.h"

#include <csignal>
#include <thread>

#include <fcntl.h>
#include <gmock/gmock.h>
#include <sys/resource.h>
#include <unistd.h>

namespace yard::checker {
namespace {

using namespace std::chrono_literals;
using testing::HasSubstr;

Result<Exit> run_script(const std::string& script, std::chrono::milliseconds timeout = 1h) {
    return run_process({"/bin/sh", "-s", timeout, 1'000}, script, {});
}

TEST(Process, LargeInputsAndOutputsPassWhole) {
    const std::string line = std::string(3'000'000, 'x') + '\n';
    EXPECT_TRUE(run_process({"/usr/bin/tail", "-n1", 1h, line.size()}, line, {}).value().output == line);
}

TEST(Process, InheritsNoEnvironmentAndNoDescriptor) {
    setenv("YARD_SECRET", "hush", 1);
    const int inheritable = fcntl(STDOUT_FILENO, F_DUPFD, 100);
    EXPECT_EQ(run_process({"/usr/bin/env", "-0", 1h, 100'000}, "", {}).value().output, "");
    EXPECT_THAT(run_script("ls /proc/self/fd").value().output, testing::Not(HasSubstr(std::to_string(inheritable))));
    close(inheritable);
}

TEST(Process, GivesWayToItsParent) {
    const int own = getpriority(PRIO_PROCESS, 0);
    EXPECT_GE(std::stoi(run_script("nice").value().output), std::min(own + 10, 19));
}

TEST(Process, TellsASignalFromAFailure) {
    EXPECT_EQ(run_script("kill -TERM $$").value().signal, SIGTERM);
    EXPECT_THAT(run_script("exit 3").error_or(""), HasSubstr("status 3"));
    EXPECT_FALSE(run_process({"/no/such/program", "", 1h}, "", {}));
}

TEST(Process, IsKilledForItsTimeForItsOutputOrWhenStopped) {
    EXPECT_THAT(run_script("exec sleep 9999", 50ms).error_or(""), HasSubstr("waiting"));
    EXPECT_THAT(run_script("exec yes").error_or(""), HasSubstr("too long"));
    const std::jthread stopped_at_once([](const std::stop_token& stop) {
        EXPECT_THAT(run_process({"/bin/sleep", "9999", 1h}, "", stop).error_or(""), HasSubstr("stopped"));
    });
}

}  // namespace
}  // namespace yard::checker
