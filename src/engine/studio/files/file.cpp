#include "engine/studio/files/file.h"

#include "engine/core/text.h"
#include "engine/studio/files/paths.h"

namespace yard::studio {

Source source_of(File file) {
    const std::string path = plain_path(file.path);
    const std::size_t size = file.bytes.size();
    auto take = [bytes = std::move(file.bytes)]() mutable -> Result<std::string> { return std::move(bytes); };
    return {path, size, std::move(take), !path.contains('/')};
}

Result<std::string> read_source(const Source& source, std::size_t max_bytes) {
    if (source.size <= max_bytes) return source.read();
    return failure(printed("%s is larger than the limit of %zu MiB: it holds %llu bytes.",
                           in_quotes(source.path).c_str(), max_bytes / gltf::mebibyte,
                           static_cast<unsigned long long>(source.size)));
}

}  // namespace yard::studio
