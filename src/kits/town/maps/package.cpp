#include "kits/town/maps/package.h"

#include "engine/core/bytes.h"
#include "engine/core/text.h"

namespace yard::maps {
namespace {

constexpr std::uint32_t package_version = 1;

}  // namespace

std::string pack(const Package& package) {
    ByteWriter writer;
    writer.varint(package_version);
    writer.text(package.map);
    writer.text(package.ghost);
    return writer.bytes();
}

Result<Package> unpack(std::string_view bytes) {
    static_assert(Package::max_bytes == 3'000'000);
    if (bytes.size() > Package::max_bytes) return failure("It unpacks to more than the limit of 3,000,000 bytes.");
    ByteReader reader(bytes);
    if (const std::uint32_t version = reader.varint(); reader.ok() && version != package_version) {
        return failure(printed("It is in format %u, and this release reads format %u.", version, package_version));
    }
    Package package{std::string(reader.text()), std::string(reader.text())};
    if (!reader.ok() || reader.remaining() > 0) return failure("It is damaged or cut short.");
    return package;
}

}  // namespace yard::maps
