#include "server_process.h"

#include <algorithm>
#include <array>
#include <csignal>
#include <ctime>
#include <filesystem>
#include <fstream>

#include <sched.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

namespace yard::bench {
namespace {

std::vector<int> usable_cores() {
    cpu_set_t set{};
    sched_getaffinity(0, sizeof set, &set);
    std::vector<int> cores;
    for (int core = 0; core < CPU_SETSIZE; ++core) {
        if (CPU_ISSET(core, &set)) cores.push_back(core);
    }
    return cores;
}

void confine_to(int core) {
    cpu_set_t set{};
    CPU_SET(core, &set);
    sched_setaffinity(0, sizeof set, &set);
}

}  // namespace

ServerProcess::ServerProcess(std::vector<std::string> command) {
    std::vector<char*> arguments(command.size() + 1);
    std::ranges::transform(command, arguments.begin(), [](std::string& word) { return word.data(); });
    static const std::vector<int> cores = usable_cores();
    std::array<int, 2> output{};
    if (pipe(output.data()) != 0 || (pid_ = fork()) < 0) throw std::runtime_error("cannot start the server");
    if (pid_ == 0) {
        prctl(PR_SET_PDEATHSIG, SIGTERM);
        confine_to(cores.front());
        dup2(output[1], STDOUT_FILENO);
        const std::array<char*, 1> no_environment{};
        execve(arguments[0], arguments.data(), no_environment.data());
        _exit(1);
    }
    confine_to(cores.back());
    close(output[1]);
    std::array<char, 256> line{};
    const bool has_spoken = read(output[0], line.data(), line.size() - 1) > 0;
    close(output[0]);
    if (!has_spoken) throw std::runtime_error(command[0] + " did not start");
    const std::string announcement = line.data();
    port_ = std::stoi(announcement.substr(announcement.rfind(':') + 1));
}

ServerProcess::~ServerProcess() {
    kill(pid_, SIGTERM);
    waitpid(pid_, nullptr, 0);
}

std::chrono::duration<double> ServerProcess::cpu_time() const {
    clockid_t clock{};
    timespec time{};
    if (clock_getcpuclockid(pid_, &clock) != 0 || clock_gettime(clock, &time) != 0)
        throw std::runtime_error("the server has gone");
    return std::chrono::seconds(time.tv_sec) + std::chrono::nanoseconds(time.tv_nsec);
}

std::chrono::duration<double> ServerProcess::children_cpu_time() const {
    constexpr int fields_before = 15;  // As proc_pid_stat(5) lists them. The program's name has no space.
    std::ifstream stat("/proc/" + std::to_string(pid_) + "/stat");
    std::string skipped;
    for (int field = 0; field < fields_before; ++field) stat >> skipped;
    double user = 0;
    double system = 0;
    if (!(stat >> user >> system)) throw std::runtime_error("the server has gone");
    return std::chrono::duration<double>((user + system) / static_cast<double>(sysconf(_SC_CLK_TCK)));
}

std::ptrdiff_t ServerProcess::descriptors() const {
    return std::ranges::distance(std::filesystem::directory_iterator("/proc/" + std::to_string(pid_) + "/fd"));
}

double ServerProcess::status_mb(std::string_view field) const {
    std::ifstream status("/proc/" + std::to_string(pid_) + "/status");
    for (std::string word; status >> word;) {
        if (double kib = 0; word == field && status >> kib) return kib * 1024 / 1e6;
    }
    throw std::runtime_error("the server has gone");
}

}  // namespace yard::bench
