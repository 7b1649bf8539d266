#include "apps/cli/map_input.h"

#include <boost/beast/zlib/inflate_stream.hpp>

#include "apps/cli/files.h"
#include "engine/core/json.h"
#include "kits/town/maps/package.h"

namespace yard::cli {
namespace {

/// No JSON starts with it.
constexpr char zlib_first_byte = 0x78;
constexpr std::size_t zlib_header_bytes = 2;

/// zlib's last four bytes. Beast reads only what lies between its header and these.
std::string adler32_of(std::string_view bytes) {
    constexpr std::uint32_t modulus = 65521;
    std::uint32_t low = 1;
    std::uint32_t high = 0;
    for (const unsigned char byte : bytes) {
        low = (low + byte) % modulus;
        high = (high + low) % modulus;
    }
    return {static_cast<char>(high >> 8U), static_cast<char>(high), static_cast<char>(low >> 8U),
            static_cast<char>(low)};
}

/// One byte over the limit is enough for the package to be refused.
Result<std::string> inflated(std::string_view file) {
    namespace zlib = boost::beast::zlib;
    const std::string_view data = file.substr(std::min(file.size(), zlib_header_bytes));
    std::string bytes(maps::Package::max_bytes + 1, '\0');
    zlib::z_params stream{
        .next_in = data.data(), .avail_in = data.size(), .next_out = bytes.data(), .avail_out = bytes.size()};
    boost::beast::error_code end;
    zlib::inflate_stream().write(stream, zlib::Flush::finish, end);
    if (stream.avail_out == 0) return bytes;
    bytes.resize(stream.total_out);
    if (end != zlib::error::end_of_stream || !data.ends_with(adler32_of(bytes)))
        return failure("The .park file is damaged or cut short.");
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
