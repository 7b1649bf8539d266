#include "server/http/gzip.h"

#include <new>

#define ZLIB_CONST
#include <zlib.h>

namespace yard::server {

std::string gzipped(std::string_view bytes) {
    constexpr int gzip_window_bits = MAX_WBITS + 16;
    z_stream stream{.next_in = reinterpret_cast<const Bytef*>(bytes.data()),
                    .avail_in = static_cast<uInt>(bytes.size())};
    if (deflateInit2(&stream, Z_DEFAULT_COMPRESSION, Z_DEFLATED, gzip_window_bits, MAX_MEM_LEVEL, Z_DEFAULT_STRATEGY) !=
        Z_OK)
        throw std::bad_alloc();
    std::string packed(deflateBound(&stream, bytes.size()), '\0');
    stream.next_out = reinterpret_cast<Bytef*>(packed.data());
    stream.avail_out = static_cast<uInt>(packed.size());
    deflate(&stream, Z_FINISH);  // It cannot fail with that much room.
    packed.resize(stream.total_out);
    deflateEnd(&stream);
    return packed;
}

}  // namespace yard::server
