#include "apps/cli/map_input.h"

#include <zlib.h>

#include "apps/cli/files.h"
#include "engine/core/json.h"
#include "kits/town/maps/package.h"

namespace yard::cli {
namespace {

/// No JSON starts with it.
constexpr char zlib_first_byte = 0x78;

/// One byte over the limit is enough for the package to be refused.
Result<std::string> inflated(std::string_view file) {
    std::string bytes(maps::Package::max_bytes + 1, '\0');
    uLongf size = bytes.size();
    const int status = uncompress(reinterpret_cast<Bytef*>(bytes.data()), &size,
                                  reinterpret_cast<const Bytef*>(file.data()), file.size());
    if (size < bytes.size() && status != Z_OK) return failure("The .park file is damaged or cut short.");
    bytes.resize(size);
    return bytes;
}

}  // namespace

Result<std::string> read_map_text(const std::string& path) {
    const Result<std::string> file = read_file(path, json::max_bytes);
    if (!file || !file->starts_with(zlib_first_byte)) return file;
    return inflated(*file).and_then(maps::unpack).transform([](maps::Package package) {
        return std::move(package.map);
    });
}

}  // namespace yard::cli
