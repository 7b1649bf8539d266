// verifier.h: all that the checker and the boards know of a game. A game with boards fills in a Verifier in its
// online/ folder. Functions that parse what a player sent are called only in the checker's child process.
#pragma once

#include <functional>
#include <memory>
#include <optional>

#include "server/checker/job.h"

namespace yard::checker {

/// What really happens when a replay's inputs are run.
struct Rerun {
    Replay run;
    Replay ghost;  ///< For other players to race, so it must hold no inputs.
    std::uint32_t steps_on_clock = 0;
};

/// A map or a challenge, loaded.
class Level {
public:
    virtual ~Level() = default;

    [[nodiscard]] virtual std::uint64_t fingerprint() const = 0;
    /// Fails if the replay is of another game, level or simulation version.
    [[nodiscard]] virtual Result<Rerun> rerun(const Replay& replay) const = 0;
    /// The solver's run, if it finds one.
    [[nodiscard]] virtual std::optional<Replay> solve() const { return std::nullopt; }
};

struct BuiltInLevel {
    std::string subject;  ///< Names its boards in addresses and in the store, such as "GAME/ID".
    std::uint64_t fingerprint = 0;
    std::string source;  ///< For load_level.
};

/// By path from the site's root. Null if there is no such file.
using SiteFiles = std::function<const std::string*(std::string_view path)>;

/// The other figure breaks ties.
enum class RankBy : std::uint8_t { Score, Time };

struct Verifier {
    std::string_view game;
    std::uint32_t simulation_version = 0;
    std::optional<std::uint32_t> solver_version;  ///< Without a solver, boards have no par.
    const char* solver_name = "solver";           ///< As players know it.
    std::uint32_t steps_per_second = 0;
    RankBy rank_by = RankBy::Score;
    /// Those that have boards. They are the operator's own, so this is called in the server.
    std::vector<BuiltInLevel> (*built_in_levels)(const SiteFiles& site) = nullptr;
    Checked<std::unique_ptr<Level>> (*load_level)(std::string_view source) = nullptr;
    /// The inputs by which runs are compared, without whatever could be edited to disguise a copy. Stored signatures
    /// are made from these, so they must not change.
    std::vector<Replay::Hold> (*significant_inputs)(const Replay& run) = nullptr;
};

/// A map that may be published, and the run that is still to prove it.
struct OpenedPackage {
    VerifiedMap map;
    std::unique_ptr<Level> level;
    std::string replay;
};

/// A kind of map that players publish.
struct MapLibrary {
    std::string_view game;     ///< Names it in addresses and in the store.
    const Verifier& verifier;  ///< Its load_level reads a map's file.
    std::string_view subject;  ///< A map's boards are at "SUBJECT/NUMBER".
    std::size_t max_package_bytes = 0;
    Checked<OpenedPackage> (*open_package)(std::string_view bytes) = nullptr;
    /// Changes when the same map file could get another fingerprint.
    std::uint64_t (*catalogue_fingerprint)() = nullptr;
    /// A stored name as players see it.
    std::string (*shown_name)(std::string_view name) = nullptr;
    /// A listed map as the bytes of a link, for a game whose pages read only those.
    std::string (*link_of)(std::string_view file) = nullptr;
};

/// The server and its child process must be given the same.
struct Games {
    std::vector<const Verifier*> verifiers;
    std::vector<const MapLibrary*> libraries;  ///< An address that names no game means the first.
};

}  // namespace yard::checker
