// transfer.h: copies all that an SQLite store keeps into PostgreSQL.
#pragma once

#include <cstdint>
#include <filesystem>
#include <string>
#include <vector>

#include "engine/core/result.h"
#include "server/storage/open_options.h"

namespace yard::storage {

struct CopiedTable {
    std::string name;
    std::int64_t rows = 0;
};

/// Wholly or not at all, keeping every id. It only reads the source, which no server may be using. The target must
/// hold no data.
[[nodiscard]] Result<std::vector<CopiedTable>> transfer_to_postgres(const std::filesystem::path& data_folder,
                                                                    const std::string& url,
                                                                    const Notify& notify = OpenOptions{}.notify);

}  // namespace yard::storage
