#include "apps/cli/store_access.h"

#include <array>
#include <cstdio>
#include <ctime>

#include "server/storage/data_folder.h"
#include "server/storage/postgres_store.h"
#include "server/storage/sqlite_store.h"

namespace yard::cli {

Result<void> with_store(const server::Options& options, const std::function<Result<void>(storage::Store&)>& action,
                        IfMissing if_missing) try {
    const storage::OpenOptions open_options{.may_create = if_missing == IfMissing::Create, .notify = notify_operator};
    const auto open_sqlite = [&](const std::filesystem::path& folder) {
        return storage::open_sqlite_store(folder, open_options);
    };
    const auto store = options.database ? storage::open_postgres_store(*options.database, open_options)
                                        : storage::find_data_folder(options.data).and_then(open_sqlite);
    return store ? action(**store) : failure(store.error());
} catch (const storage::StoreError& error) {
    return failure(std::string("the database failed: ") + error.what());
}

void notify_operator(const std::string& message) { std::fprintf(stderr, "%s\n", message.c_str()); }

std::string iso_time(storage::Time time) {
    const std::time_t seconds = std::chrono::system_clock::to_time_t(time);
    std::tm utc{};
    std::array<char, 32> text{};
    return {text.data(), std::strftime(text.data(), text.size(), "%FT%TZ", gmtime_r(&seconds, &utc))};
}

}  // namespace yard::cli
