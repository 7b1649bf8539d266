// series.h: one input as a series of messages, each after its length.
#pragma once

#include <optional>

#include "target.h"

namespace yard::fuzz {

using Series = std::vector<std::string>;

inline constexpr std::size_t max_series_size = 24;

inline Series split(std::string_view bytes) {
    Series series;
    for (ByteReader reader(bytes); reader.ok() && reader.remaining() > 0 && series.size() < max_series_size;)
        series.emplace_back(reader.text());
    return series;
}

inline std::string joined(const Series& series) {
    ByteWriter writer;
    for (const std::string& message : series) writer.text(message);
    return writer.bytes();
}

/// A message may be read from several spellings, but is written in one.
template <class Message>
void check_round_trip(const Message& message, std::optional<Message> (*decode)(std::string_view)) {
    const std::string bytes = encode(message);
    const std::optional<Message> again = decode(bytes);
    require(again && encode(*again) == bytes);
}

}  // namespace yard::fuzz
