// Park's rules for stored runs, for an import. Its records are merged by the campaign's own bindings.
#include "engine/bindings/js.h"
#include "engine/core/bytes.h"
#include "games/park/sim/attempt.h"

namespace yard::park {
namespace {

std::optional<unsigned> score_of(const std::string& bytes) {
    const Result<Replay> run = decode_replay(bytes);
    return run && has_parked(*run) ? std::optional(run->outcome.score) : std::nullopt;
}

/// Unless `run` has the level's fingerprint, the map is taken to be that of `kept`.
bool run_outranks(const std::string& run_bytes, const std::string& kept_bytes, const std::string& fingerprint) {
    const Result<Replay> run = decode_replay(run_bytes);
    const Result<Replay> kept = decode_replay(kept_bytes);
    return run && kept &&
           simulation.outranks(*run, *kept,
                               (to_hex(run->map_fingerprint) == fingerprint ? run : kept)->map_fingerprint);
}

}  // namespace

EMSCRIPTEN_BINDINGS(park_saves) {
    emscripten::function("parkRunScore(run)", js::adapt<score_of>);
    emscripten::function("parkRunOutranks(run, kept, levelFingerprint)", &run_outranks);
}

}  // namespace yard::park
