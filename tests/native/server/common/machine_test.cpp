// Each folder stands for the root of a machine, with the files that such a one has.
#include "server/common/machine.h"

#include <fstream>

#include <gtest/gtest.h>

#include "support/temporary_folder.h"

namespace yard::server {
namespace {

class Machine : public testing::Test {
protected:
    Machine() {
        write("proc/net/route", "Iface\tDestination\tGateway\neth1\t0000A8C0\t00000000\neth0\t00000000\t0100A8C0\n");
        write("proc/sys/kernel/osrelease", "6.1.0-18-amd64\n");
        write("sys/class/net/eth0/ifindex", "2\n");
        write("sys/class/net/eth0/iflink", "2\n");
    }

    void write(const std::string& name, const std::string& text = "") const {
        create_directories((root.path() / name).parent_path());
        std::ofstream(root.path() / name) << text;
    }

    test::TemporaryFolder root;
};

TEST_F(Machine, Wsl2IsHiddenUnlessItMirrorsWindows) {
    write("proc/sys/kernel/osrelease", "5.15.133.1-microsoft-standard-WSL2\n");
    EXPECT_EQ(find_isolation(root.path()), Isolation::Wsl);
    write("sys/class/net/loopback0/ifindex", "3\n");
    EXPECT_EQ(find_isolation(root.path()), Isolation::None);
}

TEST_F(Machine, Wsl1SharesTheAddressesOfWindows) {
    write("proc/sys/kernel/osrelease", "4.4.0-19041-Microsoft\n");
    EXPECT_EQ(find_isolation(root.path()), Isolation::None);
}

TEST_F(Machine, AContainerIsHiddenUnlessItIsOnTheHostsNetwork) {
    write(".dockerenv");
    EXPECT_EQ(find_isolation(root.path()), Isolation::None);
    write("sys/class/net/eth0/iflink", "17\n");
    EXPECT_EQ(find_isolation(root.path()), Isolation::Container);
    write("proc/sys/kernel/osrelease", "5.15.133.1-microsoft-standard-WSL2\n");  // As with Docker Desktop.
    EXPECT_EQ(find_isolation(root.path()), Isolation::Container);
}

TEST_F(Machine, ATunnelOrAVlanHidesOnlyAContainer) {
    write("sys/class/net/eth0/tun_flags", "0x1002\n");
    EXPECT_EQ(find_isolation(root.path()), Isolation::None);
    write("run/.containerenv");
    EXPECT_EQ(find_isolation(root.path()), Isolation::Container);
}

}  // namespace
}  // namespace yard::server
