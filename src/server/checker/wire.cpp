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

bool is_read_whole(const ByteReader& reader) { return reader.ok() && reader.remaining() == 0; }

Checked<JobResult> read_answer(ByteReader& reader) {
    if (!reader.flag()) return std::unexpected(Refusal{read_enum(reader, Fault::NotChecked), read_text(reader)});
    return JobResult{.fingerprint = reader.u64(),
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

std::string encode_request(const Job& job, const JobLimits& limits) {
    ByteWriter writer;
    writer.varint(std::to_underlying(job.task));
    for (const std::string* text : {&job.game, &job.level, &job.replay, &job.package}) writer.text(*text);
    for (const std::uint32_t limit : {limits.run_minutes, limits.cpu_s, limits.memory_mb}) writer.varint(limit);
    return writer.bytes();
}

std::optional<JobRequest> decode_request(std::string_view bytes) {
    ByteReader reader(bytes);
    JobRequest request{
        .job = {.task = read_enum(reader, Task::Shingle),
                .game = read_text(reader),
                .level = read_text(reader),
                .replay = read_text(reader),
                .package = read_text(reader)},
        .limits = {.run_minutes = reader.varint(), .cpu_s = reader.varint(), .memory_mb = reader.varint()}};
    return is_read_whole(reader) ? std::optional(std::move(request)) : std::nullopt;
}

std::string encode_answer(const Checked<JobResult>& answer) {
    ByteWriter writer;
    writer.varint(answer ? 1 : 0);
    if (!answer) {
        writer.varint(std::to_underlying(answer.error().fault));
        writer.text(answer.error().message);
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

std::optional<Checked<JobResult>> decode_answer(std::string_view bytes) {
    ByteReader reader(bytes);
    Checked<JobResult> answer = read_answer(reader);
    return is_read_whole(reader) ? std::optional(std::move(answer)) : std::nullopt;
}

}  // namespace yard::checker
