#include "engine/link/envelope.h"

#include <algorithm>

#include "engine/core/bytes.h"
#include "engine/core/text.h"

namespace yard::link {
namespace {

/// Of the hash. They notice damage, and no more is asked of them.
constexpr std::size_t check_bytes = 3;
/// A first byte above this is taken for damage, and not for a later format.
constexpr char most_versions = 15;

std::string with_check(std::string_view content) {
    ByteWriter writer;
    writer.raw(content);
    writer.u64(hash_bytes(content));
    return writer.bytes().substr(0, content.size() + check_bytes);
}

}  // namespace

std::string seal(char version, const Coder& coder) {
    std::string content = version + coder.bytes();
    // A last Base64 digit with bits to spare is never the _ or - that chat programs drop.
    if ((content.size() + check_bytes) % 3 == 0) content += '\0';
    return with_check(content);
}

Result<Envelope> unseal(std::string_view link_bytes, char oldest_version, char newest_version) {
    const char version = link_bytes.empty() ? '\0' : link_bytes[0];
    if (version > newest_version && version <= most_versions)
        return failure(printed("It is in format %d, and this release reads formats 1 to %d.", version, newest_version));
    const std::string_view content = link_bytes.substr(0, link_bytes.size() - std::min(link_bytes.size(), check_bytes));
    if (version < oldest_version || version > newest_version || content.empty() || with_check(content) != link_bytes)
        return failure("It is damaged or cut short.");
    return Envelope{version, content.substr(1)};
}

}  // namespace yard::link
