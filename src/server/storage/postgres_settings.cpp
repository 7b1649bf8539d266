#include "server/storage/postgres_settings.h"

#include <algorithm>
#include <array>
#include <cstdlib>
#include <filesystem>
#include <memory>
#include <vector>

#include <libpq-fe.h>
#include <netdb.h>
#include <openssl/crypto.h>

#include "server/common/ascii.h"
#include "server/common/ip_address.h"

namespace yard::storage::postgres {
namespace {

/// libpq reads these last of all, and afterwards its own defaults could not be told from the host's choices.
void set_default_variables() {
    setenv("PGCONNECT_TIMEOUT", "2", /*replace=*/0);
    setenv("PGGSSENCMODE", "disable", 0);  // Looking for Kerberos tickets can wait on DNS for longer than any timeout.
    if (!std::getenv("PGREQUIRESSL")) setenv("PGSSLMODE", "", 0);  // Left for settings_for() to choose.
}

/// All that the URL, its service and the environment come to. libpq tells only of a connection, so this makes one that
/// it rejects before it reaches for the network.
Settings given_settings(const std::string& url) {
    const std::unique_ptr<PGconn, void (*)(PGconn*)> probe(connect(url, {{"load_balance_hosts", "invalid"}}), PQfinish);
    const std::unique_ptr<PQconninfoOption, void (*)(PQconninfoOption*)> options(PQconninfo(probe.get()),
                                                                                 PQconninfoFree);
    Settings given;
    for (const PQconninfoOption* option = options.get(); option && option->keyword; ++option) {
        if (option->val) given[option->keyword] = option->val;
    }
    return given;
}

/// None if the name is unknown.
std::vector<server::IpAddress> addresses_of(const std::string& host) {
    const bool is_socket = host.starts_with('/') || host.starts_with('@');
    addrinfo* first = nullptr;
    if (getaddrinfo(is_socket ? "127.0.0.1" : host.c_str(), nullptr, nullptr, &first) != 0) return {};
    const std::unique_ptr<addrinfo, void (*)(addrinfo*)> found(first, freeaddrinfo);
    std::vector<server::IpAddress> addresses;
    for (const addrinfo* each = first; each; each = each->ai_next) {
        std::array<char, NI_MAXHOST> text{};
        getnameinfo(each->ai_addr, each->ai_addrlen, text.data(), text.size(), nullptr, 0, NI_NUMERICHOST);
        const std::string_view scoped = text.data();
        addresses.push_back(server::parse_address(scoped.substr(0, scoped.find('%'))).value_or(server::IpAddress{}));
    }
    return addresses;
}

/// With no host, libpq uses a socket. A name that cannot be looked up now might be anywhere when libpq tries.
bool are_private(std::string_view hosts) {
    std::vector<server::IpAddress> all;
    for (const std::string_view host : server::split_list(hosts))
        std::ranges::copy(addresses_of(std::string(host)), std::back_inserter(all));
    return hosts.empty() || (!all.empty() && std::ranges::all_of(all, server::is_private));
}

/// For "system", the bundled OpenSSL would look in a folder of the machine that built it.
std::string system_certificates() {
    if (std::getenv("SSL_CERT_FILE") || std::getenv("SSL_CERT_DIR")) return "system";
    constexpr std::array bundles{"/etc/ssl/certs/ca-certificates.crt", "/etc/pki/tls/certs/ca-bundle.crt",
                                 "/etc/ssl/ca-bundle.pem"};  // Debian's, Red Hat's and SUSE's.
    for (const char* bundle : bundles) {
        if (std::error_code error; std::filesystem::exists(bundle, error)) return bundle;
    }
    return bundles.front();
}

/// Where libpq looks when no file is named.
bool has_own_certificates() {
    const char* const home = std::getenv("HOME");
    std::error_code error;
    return home && std::filesystem::exists(std::filesystem::path(home) / ".postgresql/root.crt", error);
}

}  // namespace

Settings settings_for(const std::string& url) {
    set_default_variables();
    // OpenSSL would look for its settings in a folder of the machine that built this program.
    OPENSSL_init_crypto(OPENSSL_INIT_NO_LOAD_CONFIG, nullptr);
    Settings given = given_settings(url);
    Settings added{{"fallback_application_name", "tinkeryard"},
                   {"tcp_user_timeout", "4000"},
                   {"keepalives_idle", "5"},
                   {"keepalives_interval", "1"}};
    std::erase_if(added, [&](const auto& setting) { return given.contains(setting.first); });

    std::string& mode = given["sslmode"];
    const std::string& roots = given["sslrootcert"];
    if (mode.empty()) {
        const bool is_private = are_private(given["hostaddr"].empty() ? given["host"] : given["hostaddr"]);
        added["sslmode"] = mode = is_private && roots != "system" ? "prefer" : "verify-full";
    }
    if (mode == "verify-full" && (roots == "system" || (roots.empty() && !has_own_certificates())))
        added["sslrootcert"] = system_certificates();
    return added;
}

PGconn* connect(const std::string& url, const Settings& added) {
    std::vector<const char*> names{"dbname"};
    std::vector<const char*> values{url.c_str()};
    for (const auto& [name, value] : added) {
        names.push_back(name.c_str());
        values.push_back(value.c_str());
    }
    names.push_back(nullptr);
    values.push_back(nullptr);
    return PQconnectdbParams(names.data(), values.data(), /*expand_dbname=*/1);
}

}  // namespace yard::storage::postgres
