#include "server/checker/wire.h"

#include <utility>

#include "engine/core/bytes.h"

namespace yard::checker {
namespace {

template <class Enum>
Enum read_enum(ByteReader& reader, Enum last) {
    return static_cast<Enum>(reader.varint(std::to_underlying(last)));
}

std::string read_text(ByteReader& reader) { return std::string(reader.text()); }

Shingles read_shingles(ByteReader& reader) {
    Shingles shingles(reader.varint(static_cast<std::uint32_t>(reader.remaining() / sizeof(std::uint64_t))));
    for (std::uint64_t& shingle : shingles) shingle = reader.u64();
    return shingles;
}

bool is_spent(const ByteReader& reader) { return reader.ok() && reader.remaining() == 0; }

Checked<Finding> read_answer(ByteReader& reader) {
    if (reader.varint(1) == 0) return std::unexpected(Refusal{read_enum(reader, Fault::NotChecked), read_text(reader)});
    return Finding{.fingerprint = reader.u64(),
                   .run = {.score = reader.varint(),
                           .steps = reader.varint(),
                           .impacts = reader.varint(),
                           .inputs = read_text(reader),
                           .ghost = read_text(reader),
                           .shingles = read_shingles(reader)},
                   .map = {.name = read_text(reader),
                           .tier = reader.varint(),
                           .file = read_text(reader),
                           .preview = read_text(reader)}};
}

}  // namespace

std::string encode_order(const Job& job, const Allowance& allowance) {
    ByteWriter writer;
    writer.varint(std::to_underlying(job.task));
    writer.text(job.ground);
    writer.text(job.upload);
    for (const std::uint32_t limit : {allowance.run_minutes, allowance.cpu_s, allowance.memory_mb})
        writer.varint(limit);
    return writer.bytes();
}

std::optional<Order> decode_order(std::string_view bytes) {
    ByteReader reader(bytes);
    Order order{
        .job = {.task = read_enum(reader, Task::Signing), .ground = read_text(reader), .upload = read_text(reader)},
        .allowance = {.run_minutes = reader.varint(), .cpu_s = reader.varint(), .memory_mb = reader.varint()}};
    return is_spent(reader) ? std::optional(std::move(order)) : std::nullopt;
}

std::string encode_answer(const Checked<Finding>& answer) {
    ByteWriter writer;
    writer.varint(answer ? 1 : 0);
    if (!answer) {
        writer.varint(std::to_underlying(answer.error().fault));
        writer.text(answer.error().sentence);
        return writer.bytes();
    }
    const auto& [fingerprint, run, map] = *answer;
    writer.u64(fingerprint);
    for (const std::uint32_t figure : {run.score, run.steps, run.impacts}) writer.varint(figure);
    writer.text(run.inputs);
    writer.text(run.ghost);
    writer.varint(run.shingles.size());
    for (const std::uint64_t shingle : run.shingles) writer.u64(shingle);
    writer.text(map.name);
    writer.varint(map.tier);
    writer.text(map.file);
    writer.text(map.preview);
    return writer.bytes();
}

std::optional<Checked<Finding>> decode_answer(std::string_view bytes) {
    ByteReader reader(bytes);
    Checked<Finding> answer = read_answer(reader);
    return is_spent(reader) ? std::optional(std::move(answer)) : std::nullopt;
}

}  // namespace yard::checker
