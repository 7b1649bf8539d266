#include "server/http/gzip.h"

#include <boost/beast/zlib/deflate_stream.hpp>
#include <boost/crc.hpp>

namespace yard::server {

// Beast makes the deflate stream, and RFC 1952 says what goes round it.
std::string gzipped(std::string_view bytes) {
    namespace zlib = boost::beast::zlib;
    constexpr std::string_view header("\x1f\x8b\x08\0\0\0\0\0\0\x03", 10);
    zlib::deflate_stream deflater;
    std::string packed(header);
    packed.resize(header.size() + deflater.upper_bound(bytes.size()));
    zlib::z_params flow{.next_in = bytes.data(),
                        .avail_in = bytes.size(),
                        .next_out = &packed[header.size()],
                        .avail_out = packed.size() - header.size()};
    boost::beast::error_code end_of_stream;  // It cannot fail with that much room.
    deflater.write(flow, zlib::Flush::finish, end_of_stream);
    packed.resize(header.size() + flow.total_out);

    boost::crc_32_type checksum;
    checksum.process_bytes(bytes.data(), bytes.size());
    for (const std::size_t word : {std::size_t{checksum.checksum()}, bytes.size()}) {
        for (int shift = 0; shift < 32; shift += 8) packed += static_cast<char>(word >> shift);
    }
    return packed;
}

}  // namespace yard::server
