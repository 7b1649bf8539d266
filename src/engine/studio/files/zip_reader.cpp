#include <memory>
#include <optional>

#include <zlib.h>

#include "engine/core/bytes.h"
#include "engine/core/scanning.h"
#include "engine/core/text.h"
#include "engine/studio/files/paths.h"
#include "engine/studio/files/zip.h"

namespace yard::studio {
namespace {

/// The upper half of code page 437, which is a name's encoding unless it is UTF-8.
constexpr std::string_view dos_characters =
    "ÇüéâäàåçêëèïîìÄÅÉæÆôöòûùÿÖÜ¢£¥₧ƒáíóúñÑªº¿⌐¬½¼¡«»░▒▓│┤╡╢╖╕╣║╗╝╜╛┐"
    "└┴┬├─┼╞╟╚╔╩╦╠═╬╧╨╤╥╙╘╒╓╫╪┘┌█▄▌▐▀αßΓπΣσµτΦΘΩδ∞φε∩≡±≥≤⌠⌡÷≈°∙·√ⁿ²■\u00a0";

constexpr std::uint16_t stored_method = 0;
constexpr std::uint16_t deflate_method = 8;
constexpr std::uint16_t encrypted_flag = 1;
constexpr std::uint16_t zip64_field = 1;
constexpr std::uint16_t unicode_path_field = 0x7075;
constexpr std::size_t max_entry_name_bytes = 1024;

struct ZipDirectory {
    std::uint64_t count = 0;
    std::uint64_t offset = 0;
};

struct ZipEntry {
    std::string name;
    std::uint16_t flags = 0;
    std::uint16_t method = 0;
    std::uint32_t checksum = 0;
    std::uint64_t packed_size = 0;
    std::uint64_t size = 0;
    std::uint64_t header_offset = 0;
    std::string_view packed;
};

std::unexpected<std::string> damaged_zip() { return failure("The zip is damaged: its list of files cannot be read."); }

std::uint32_t take_u32(ByteReader& reader) {
    const std::uint32_t low = reader.u16();
    return low | std::uint32_t{reader.u16()} << 16U;
}

/// What follows the signature. It fails its first read if that is not at this offset.
ByteReader record_at(std::string_view zip, std::uint64_t offset, std::string_view signature) {
    const std::string_view rest = offset < zip.size() ? zip.substr(offset) : "";
    return ByteReader(rest.starts_with(signature) ? rest.substr(signature.size()) : "");
}

Result<ZipDirectory> find_directory(std::string_view zip) {
    constexpr std::size_t end_size = 22;
    constexpr std::size_t locator_size = 20;
    const std::size_t end_offset = zip.size() < end_size ? zip.npos : zip.rfind("PK\5\6", zip.size() - end_size);
    if (end_offset == zip.npos || zip.size() - end_offset > end_size + UINT16_MAX)
        return failure("The zip is cut short: the list of files at its end is missing.");

    ByteReader locator = record_at(zip, std::uint64_t{end_offset} - locator_size, "PK\6\7");
    locator.raw(4);
    ByteReader end64 = record_at(zip, locator.u64(), "PK\6\6");
    end64.raw(28);
    ZipDirectory directory{.count = end64.u64()};
    end64.u64();
    directory.offset = end64.u64();
    if (end64.ok()) return directory;

    ByteReader end = record_at(zip, end_offset, "PK\5\6");
    if (take_u32(end) != 0) return failure("The zip is one of several volumes. Make a single zip.");
    end.u16();
    directory.count = end.u16();
    end.raw(4);
    directory.offset = take_u32(end);
    return directory;
}

bool is_utf8(std::string_view text) {
    while (!text.empty()) {
        const std::string_view character = take_character(text);
        const std::size_t marks = std::countl_one(static_cast<unsigned char>(character.front()));
        if (marks == 1 || character.size() != std::max<std::size_t>(marks, 1)) return false;
    }
    return true;
}

/// The flag for UTF-8 is no help, since macOS leaves it out.
std::string name_in_utf8(std::string_view name) {
    if (is_utf8(name)) return std::string(name);
    std::vector<std::string_view> upper_half;
    for (std::string_view rest = dos_characters; !rest.empty();) upper_half.push_back(take_character(rest));
    std::string text;
    for (const char& byte : name) {
        const auto value = static_cast<unsigned char>(byte);
        text += value < 128 ? std::string_view(&byte, 1) : upper_half[value - 128];
    }
    return text;
}

void read_extra_fields(ByteReader fields, ZipEntry& entry) {
    while (fields.ok() && fields.remaining() > 0) {
        const std::uint16_t id = fields.u16();
        ByteReader field(fields.raw(fields.u16()));
        if (id == zip64_field) {
            for (std::uint64_t* value : {&entry.size, &entry.packed_size, &entry.header_offset}) {
                if (*value == UINT32_MAX) *value = field.u64();
            }
        } else if (id == unicode_path_field) {
            field.raw(5);
            if (field.ok()) entry.name = field.raw(field.remaining());
        }
    }
}

/// The local header's own sizes are not used, since a zip that was streamed has none.
std::optional<std::string_view> packed_bytes_of(const ZipEntry& entry, std::string_view zip) {
    ByteReader local = record_at(zip, entry.header_offset, "PK\3\4");
    local.raw(22);
    const std::size_t name_size = local.u16();
    local.raw(name_size + local.u16());
    if (!local.ok() || entry.packed_size > local.remaining()) return std::nullopt;
    return zip.substr(zip.size() - local.remaining(), entry.packed_size);
}

Result<ZipEntry> take_entry(ByteReader& directory, std::string_view zip) {
    if (directory.raw(4) != "PK\1\2") return damaged_zip();
    directory.raw(4);
    ZipEntry entry{.flags = directory.u16(), .method = directory.u16()};
    directory.raw(4);
    entry.checksum = take_u32(directory);
    entry.packed_size = take_u32(directory);
    entry.size = take_u32(directory);
    const std::size_t name_size = directory.u16();
    const std::size_t extra_size = directory.u16();
    const std::size_t comment_size = directory.u16();
    directory.raw(8);
    entry.header_offset = take_u32(directory);
    entry.name = directory.raw(name_size);
    read_extra_fields(ByteReader(directory.raw(extra_size)), entry);
    directory.raw(comment_size);
    if (!directory.ok() || entry.name.size() > max_entry_name_bytes) return damaged_zip();

    entry.name = name_in_utf8(entry.name);
    if ((plain_path(entry.name) + '/').starts_with("../"))
        return failure("The zip holds " + in_quotes(entry.name) + ", whose name leads outside its folder.");
    const std::optional<std::string_view> packed = packed_bytes_of(entry, zip);
    if (!packed) return failure("The zip is cut short or damaged at " + in_quotes(entry.name) + '.');
    entry.packed = *packed;
    return entry;
}

/// Entries that share their bytes are how a small zip is made to unpack without end.
bool any_overlap(std::vector<ZipEntry>& entries, std::string_view zip) {
    std::ranges::sort(entries, {}, &ZipEntry::header_offset);
    const auto runs_into = [&](const ZipEntry& entry, const ZipEntry& next) {
        return std::to_address(entry.packed.end()) > &zip[next.header_offset];
    };
    return std::ranges::adjacent_find(entries, runs_into) != entries.end();
}

/// Fails with the end of a sentence about the entry.
Result<std::string> inflated(const ZipEntry& entry) {
    std::string bytes(entry.size + 1, '\0');  // One more, to see whether it goes on.
    z_stream stream{.next_in = reinterpret_cast<Bytef*>(const_cast<char*>(entry.packed.data())),
                    .avail_in = static_cast<uInt>(entry.packed.size()),
                    .next_out = reinterpret_cast<Bytef*>(bytes.data()),
                    .avail_out = static_cast<uInt>(bytes.size())};
    const bool has_ended = inflateInit2(&stream, -MAX_WBITS) == Z_OK && inflate(&stream, Z_FINISH) == Z_STREAM_END;
    inflateEnd(&stream);
    if (stream.total_out > entry.size) return failure("unpacks to more than the size that the zip gives for it.");
    if (!has_ended) return failure("is damaged or cut short.");
    bytes.resize(stream.total_out);
    return bytes;
}

/// Fails likewise.
Result<std::string> unpacked(const ZipEntry& entry) {
    if ((entry.flags & encrypted_flag) != 0) return failure("is encrypted. Make a zip with no password.");
    if (entry.method != stored_method && entry.method != deflate_method)
        return failure("is packed in a way that cannot be read. Unpack it first, or make an ordinary zip.");
    if (entry.size > max_import_bytes) return failure("is too large to unpack.");
    Result<std::string> bytes = entry.method == stored_method ? std::string(entry.packed) : inflated(entry);
    if (!bytes) return bytes;
    if (bytes->size() != entry.size) return failure("is not of the size that the zip gives for it.");
    if (crc32_z(0, reinterpret_cast<const Bytef*>(bytes->data()), bytes->size()) != entry.checksum)
        return failure("is damaged: its checksum is wrong.");
    return bytes;
}

}  // namespace

bool is_zip(std::string_view bytes) { return bytes.starts_with("PK\3\4") || bytes.starts_with("PK\5\6"); }

Result<std::vector<Source>> open_zip(std::string bytes) {
    if (!is_zip(bytes)) return failure("The file is not a zip, though its name says so.");
    const auto zip = std::make_shared<const std::string>(std::move(bytes));
    const Result<ZipDirectory> directory = find_directory(*zip);
    if (!directory) return failure(directory.error());
    if (directory->count > max_import_files)
        return failure(printed("The zip holds more than the limit of %zu files.", max_import_files));

    ByteReader records = record_at(*zip, directory->offset, "");
    std::vector<ZipEntry> entries;
    while (entries.size() < directory->count) {
        Result<ZipEntry> entry = take_entry(records, *zip);
        if (!entry) return failure(entry.error());
        entries.push_back(std::move(*entry));
    }
    if (any_overlap(entries, *zip))
        return failure("The zip's files overlap, as they do in one that is made to unpack without end.");

    std::vector<Source> sources;
    for (const ZipEntry& entry : entries) {
        if (entry.name.ends_with('/') || entry.name.ends_with('\\')) continue;
        const auto read = [zip, entry] {  // The entry points into the zip.
            return unpacked(entry).transform_error(
                [&](const std::string& fault) { return "In the zip, " + in_quotes(entry.name) + ' ' + fault; });
        };
        sources.push_back({plain_path(entry.name), entry.size, read});
    }
    return sources;
}

}  // namespace yard::studio
