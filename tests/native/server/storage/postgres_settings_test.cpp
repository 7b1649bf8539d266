// No test here connects: the hosts are numbers, and the public ones are from the range kept for documentation.
#include "server/storage/postgres_settings.h"

#include <cstdlib>
#include <fstream>

#include <gmock/gmock.h>

#include "support/temporary_folder.h"

namespace yard::storage::postgres {
namespace {

using testing::Contains;
using testing::Key;
using testing::Not;

std::string added_mode(const std::string& rest) { return settings_for("postgresql://" + rest)["sslmode"]; }

TEST(LibpqSettings, TlsIsVerifiedBeyondAPrivateNetwork) {
    for (const char* near :
         {"/yard", "/yard?host=/run/postgresql", "localhost/yard", "10.0.0.2/yard", "[fd00::2]/yard"})
        EXPECT_EQ(added_mode(near), "prefer") << near;
    for (const char* far : {"203.0.113.5/yard", "[2001:db8::5]/yard", "10.0.0.2,203.0.113.5/yard",
                            "localhost/yard?hostaddr=203.0.113.5", "10.0.0.2/yard?sslrootcert=system"})
        EXPECT_EQ(added_mode(far), "verify-full") << far;
}

TEST(LibpqSettings, TheSystemsCertificatesAreFoundUnlessOthersAreNamed) {
    unsetenv("SSL_CERT_FILE");
    unsetenv("SSL_CERT_DIR");
    EXPECT_THAT(settings_for("postgresql://10.0.0.2/?sslrootcert=system")["sslrootcert"], testing::StartsWith("/etc/"));
    EXPECT_THAT(settings_for("postgresql://203.0.113.5/?sslrootcert=/ca.pem"), Not(Contains(Key("sslrootcert"))));
}

TEST(LibpqSettings, NothingThatTheHostChoseIsOverridden) {
    EXPECT_EQ(added_mode("203.0.113.5/yard?sslmode=prefer"), "");
    const test::TemporaryFolder folder;
    const std::filesystem::path file = folder.path() / "services";
    std::ofstream(file) << "[yard]\nhost=203.0.113.5\nsslmode=prefer\ntcp_user_timeout=9000\nkeepalives_idle=60\n";
    setenv("PGSERVICEFILE", file.c_str(), 1);
    EXPECT_THAT(settings_for("postgresql://?service=yard"),
                testing::ElementsAre(Key("fallback_application_name"), Key("keepalives_interval")));
    unsetenv("PGSERVICEFILE");
}

}  // namespace
}  // namespace yard::storage::postgres
