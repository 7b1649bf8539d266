#include "cli/store_access.h"

#include <array>
#include <ctime>

#include "storage/data_folder.h"
#include "storage/postgres_store.h"
#include "storage/sqlite_store.h"

namespace yard::cli {

Result<void> with_store(const server::Options& options,
                        const std::function<Result<void>(storage::Store&)>& action) try {
    const auto store = options.database ? storage::open_postgres_store(*options.database)
                                        : storage::find_data_folder(options.data).and_then(storage::open_sqlite_store);
    return store ? action(**store) : failure(store.error());
} catch (const storage::StoreError& error) {
    return failure(std::string("the database failed: ") + error.what());
}

std::string iso_time(storage::Time time) {
    const std::time_t seconds = std::chrono::system_clock::to_time_t(time);
    std::tm utc{};
    std::array<char, 32> text{};
    return {text.data(), std::strftime(text.data(), text.size(), "%FT%TZ", gmtime_r(&seconds, &utc))};
}

}  // namespace yard::cli
