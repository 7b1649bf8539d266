#include "apps/cli/serve.h"

#include <algorithm>
#include <csignal>

#include "apps/cli/announcement.h"
#include "apps/cli/files.h"
#include "apps/serve/exhibit_host.h"
#include "apps/serve/metrics_server.h"
#include "apps/serve/online.h"
#include "apps/serve/public_pages.h"
#include "server/common/machine.h"
#include "server/http/server.h"
#include "server/storage/data_folder.h"
#include "server/storage/postgres_store.h"
#include "server/storage/sqlite_store.h"

namespace yard::cli {
namespace {

namespace fs = std::filesystem;
using server::LogLevel;

/// Not its path, where an upgrade may since have put a program with other simulations.
constexpr const char* running_program = "/proc/self/exe";

/// Online play, with its store.
struct OnlinePlay {
    std::optional<storage::FolderLock> folder_lock;  ///< Only SQLite needs one.
    std::unique_ptr<storage::Store> store;
    std::unique_ptr<serve::Online> online;
};

void make_room_for_sockets(const server::Options& options) {
    constexpr int other_files = 200;
    const std::uint64_t needed = options.limits.max_connections + options.sockets.max_sockets + other_files;
    if (const std::uint64_t limit = server::raise_file_limit(); limit < needed) {
        log(LogLevel::Warning, "The system allows {} open files, and a full server needs {}. Raise `ulimit -Hn`.",
            limit, needed);
    }
}

/// Every file of the site is served to anyone.
Result<void> check_data_is_private(const server::Options& options, const fs::path& site) {
    const Result<fs::path> folder = storage::find_data_folder(options.data);
    std::error_code unreadable;  // Whatever then opens the folder names the cause.
    const fs::path from_site = folder ? relative(absolute(*folder), site, unreadable) : fs::path();
    if (from_site.empty() || *from_site.begin() == "..") return {};
    return failure("the data folder " + folder->string() + " is inside the site " + site.string() +
                   ", where anyone could download it; move it out");
}

/// With its store, but not yet started.
Result<OnlinePlay> open_data(const server::Options& options) {
    OnlinePlay play;
    const auto with_store = [&](std::unique_ptr<storage::Store> store) {
        play.store = std::move(store);
        return std::move(play);
    };
    const auto notify = [](const std::string& message) { log(LogLevel::Warning, "{}", message); };
    if (options.database)
        return storage::open_postgres_store(*options.database, {.notify = notify}).transform(with_store);

    const Result<fs::path> folder = storage::find_data_folder(options.data);
    // Locked first, so that a database is not migrated under an older server.
    Result<storage::FolderLock> folder_lock = folder.and_then(storage::lock_data_folder);
    if (!folder_lock) return failure(folder_lock.error());
    play.folder_lock = std::move(*folder_lock);
    return storage::open_sqlite_store(*folder, {.is_locked = true, .notify = notify}).transform(with_store);
}

Result<OnlinePlay> start_online_play(const server::Options& options, const server::Site& site, const auth::Pages& pages,
                                     const server::Server& listening) try {
    Result<OnlinePlay> play = open_data(options);
    if (!play) return play;
    play->store->set_site_url(listening.shared_url());
    make_room_for_sockets(options);
    const auto node_address = options.database ? std::optional(listening.node_address()) : std::nullopt;
    play->online = std::make_unique<serve::Online>(options, site, pages, *play->store, running_program, node_address);
    return play;
} catch (const storage::StoreError& error) {
    return failure(std::string("the database failed: ") + error.what());
}

/// Null unless the operator asked for them.
Result<std::unique_ptr<serve::MetricsServer>> serve_metrics(const server::Options& options, serve::Online* online) {
    if (!options.metrics_address) return nullptr;
    return serve::MetricsServer::start(*options.metrics_address, [online](server::MetricsPage& page) {
        if (online) online->measure(page);
    });
}

/// Gives its code, which is empty if none is wanted.
Result<std::string> open_party(bool is_wanted, const serve::Online* online) try {
    if (!online)
        return is_wanted ? Result<std::string>(failure("a party needs online play, which this site lacks")) : "";
    if (is_wanted) return online->parties().open_own();
    online->parties().close_own();  // One that a killed server left.
    return "";
} catch (const storage::StoreError& error) {
    return failure(std::string("the database failed: ") + error.what());
}

}  // namespace

Result<void> serve(const server::Options& options, ServeFlags flags) {
    server::set_log_level(options.log_level);
    std::signal(SIGPIPE, SIG_IGN);  // Whatever reads the log may go away.

    const std::string sub_path = options.public_url.value_or(server::PublicUrl{}).sub_path;
    const fs::path site_folder = options.site.value_or(installed_site());
    if (const Result<void> kept = check_data_is_private(options, site_folder); !kept) return kept;
    const auto site = server::Site::load(site_folder, sub_path);
    if (!site) return failure(site.error());
    const Result<auth::Pages> pages = auth::Pages::load(*site);
    const Result<std::vector<server::Route>> public_routes = serve::public_routes(options, *site);
    if (!public_routes) return failure(public_routes.error());
    const auto exhibits = options.exhibits ? serve::ExhibitHost::open(*options.exhibits, *site) : nullptr;
    if (!exhibits) return failure(exhibits.error());

    // Declared before the server, which they must outlive, and filled in once it is known that the port is free.
    std::optional<OnlinePlay> play;
    std::vector<server::Route> routes;
    auto listening = server::Server::listen(
        options, [&](const server::Request& request) { return route(*site, routes, request); },
        [&](const server::Request& request) { return is_upload(*site, routes, request); });
    if (!listening) return failure(listening.error());

    if (pages) {
        Result<OnlinePlay> started = start_online_play(options, *site, *pages, *listening);
        if (!started) return failure(started.error());
        routes = play.emplace(std::move(*started)).online->routes();
    } else {
        log(LogLevel::Warning, "Online play is unavailable: {}", pages.error());
    }
    std::ranges::copy(*public_routes, std::back_inserter(routes));
    if (*exhibits) routes.push_back((*exhibits)->route());
    const auto metrics = serve_metrics(options, play ? play->online.get() : nullptr);
    if (!metrics) return failure(metrics.error());

    const Result<std::string> party_code = open_party(flags.opens_party, play ? play->online.get() : nullptr);
    if (!party_code) return failure(party_code.error());

    listening->stop_on_signals();  // Before the announcement, which a supervisor may answer with a signal.
    announce(options, *listening, play && !play->store->has_accounts(), *party_code, flags.as_json);
    listening->run();
    if (*exhibits) (*exhibits)->stop();
    if (play && flags.opens_party) play->online->parties().close_own();
    if (play) play->online->stop();
    return {};
}

}  // namespace yard::cli
