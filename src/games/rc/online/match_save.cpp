#include "games/rc/online/match_save.h"

#include "engine/core/bytes.h"

namespace yard::rc {
namespace {

/// Its parts are messages, so raise it when one of those changes.
constexpr std::uint32_t match_save_version = 1;

template <class Part>
bool read_part(ByteReader& bytes, Part& part) {
    std::optional<ServerMessage> message = decode_server_message(bytes.text());
    Part* found = message ? std::get_if<Part>(&*message) : nullptr;
    if (found != nullptr) part = std::move(*found);
    return found != nullptr;
}

}  // namespace

std::string write_match(MatchSave save) {
    ByteWriter bytes;
    bytes.varint(match_save_version);
    bytes.text(encode(std::move(save.lineup)));
    bytes.text(encode(std::move(save.tally)));
    bytes.text(encode(std::move(save.snapshot)));
    return bytes.bytes();
}

std::optional<MatchSave> read_match(std::string_view bytes, const Venue& venue) {
    ByteReader reader(bytes);
    MatchSave save;
    const bool is_read = reader.varint() == match_save_version && read_part(reader, save.lineup) &&
                         read_part(reader, save.tally) && read_part(reader, save.snapshot) && reader.remaining() == 0;
    if (!is_read || save.tally.taken.size() != venue.prizes.size()) return std::nullopt;
    return save;
}

}  // namespace yard::rc
