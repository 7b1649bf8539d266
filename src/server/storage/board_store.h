// board_store.h: leaderboards and their entries. Part of the Store.
#pragma once

#include <expected>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "server/storage/basics.h"

namespace yard::storage {

/// The level or map that a board ranks runs on.
struct Subject {
    std::string name;
    std::optional<MapId> map;  ///< Its boards go when this does.
};

/// All that decides what a run's inputs lead to. A subject has a board for each that has a par or an entry.
struct BoardVersion {
    std::uint32_t simulation_version = 0;
    std::uint64_t fingerprint = 0;
    bool operator==(const BoardVersion&) const = default;
};

struct Board {
    BoardId id = 0;
    BoardVersion version;
    std::int64_t entries = 0;
};

struct RunStats {
    std::uint32_t score = 0;
    std::uint32_t steps = 0;
    std::uint32_t impacts = 0;
};

struct Run {
    AccountId account = 0;
    RunStats stats;
    std::int64_t sort_key = 0;  ///< The lowest ranks first, and of equals the earlier.
    std::string inputs;         ///< Kept as evidence, and never served.
    std::string ghost;
    Time entered;
    std::string signature;  ///< For detecting later copies of this run.
    /// Whether this run repeats the one with that signature. It is asked within the write, so it must be quick.
    std::function<bool(std::string_view signature)> repeats;
};

enum class EntryRefusal : std::uint8_t {
    Gone,    ///< The account, or the subject's map.
    Copied,  ///< It repeats another account's entry.
    Struck,  ///< It repeats one that was struck off.
};

/// The solver's result on a board's level.
struct Par {
    std::uint32_t solver_version = 0;
    std::optional<RunStats> stats;  ///< Nothing if it found no run.
    std::string signature;
};

/// Why an entry is kept but does not rank. The numbers are stored.
enum class Unranked : std::uint8_t { Solvers = 1, Struck = 2 };

struct UnrankedEntry {
    EntryId id = 0;
    AccountId account = 0;
    Unranked reason = Unranked::Solvers;
    RunStats stats;
};

/// Stored by a release that had no signatures.
struct UnsignedEntry {
    EntryId id = 0;
    Subject subject;
    BoardVersion version;
};

struct Entry {
    EntryId id = 0;
    std::int64_t rank = 0;  ///< From 1, and never shared.
    AccountId account = 0;
    std::string display_name;
    RunStats stats;
};

struct Entered {
    Entry entry;  ///< The account's, as it now stands.
    bool is_improved = false;
};

struct Standings {
    std::int64_t total = 0;
    std::vector<Entry> entries;  ///< By rank.
    std::optional<Entry> own;    ///< The viewer's, within the slice or not.
};

struct SubmissionRate {
    int limit = 0;
    std::chrono::seconds period{0};  ///< From the first submission after the last period ended.
};

class BoardStore {
public:
    virtual ~BoardStore() = default;

    /// Makes the board if need be. The run replaces its account's entry, under a new id, only if it ranks higher.
    [[nodiscard]] virtual std::expected<Entered, EntryRefusal> enter(const Subject& subject, BoardVersion version,
                                                                     const Run& run) = 0;
    /// Newest first.
    [[nodiscard]] virtual std::vector<Board> boards_of(const Subject& subject) = 0;
    [[nodiscard]] virtual Standings standings(BoardId board, Slice slice, std::optional<AccountId> viewer) = 0;
    /// Nothing for an entry that was struck off.
    [[nodiscard]] virtual std::optional<std::string> ghost_of(EntryId entry) = 0;

    /// Keeps the entry whole, but out of every ranking and count. False if no ranked entry has the id.
    virtual bool unrank(EntryId entry, Unranked reason) = 0;
    /// Newest first; all of them, or one account's.
    [[nodiscard]] virtual std::vector<UnrankedEntry> unranked_on(BoardId board, std::optional<AccountId> account) = 0;

    /// Nothing until it has been set.
    [[nodiscard]] virtual std::optional<Par> par_of(const Subject& subject, BoardVersion version) = 0;
    /// Makes the board if need be, and does nothing if the subject's map has gone.
    virtual void set_par(const Subject& subject, BoardVersion version, const Par& par) = 0;

    [[nodiscard]] virtual std::vector<UnsignedEntry> unsigned_entries() = 0;
    [[nodiscard]] virtual std::optional<std::string> inputs_of(EntryId entry) = 0;
    virtual void sign_entry(EntryId entry, std::string_view signature) = 0;

    /// False, and not counted, if the account is at its limit or has gone.
    [[nodiscard]] virtual bool count_submission(AccountId account, SubmissionRate rate, Time now) = 0;
};

}  // namespace yard::storage
