// board_store.h: leaderboards and their entries. Part of the Store.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "storage/basics.h"

namespace yard::storage {

/// What is competed at.
struct Subject {
    std::string name;
    std::optional<MapId> map;  ///< Its boards go when this does.
};

/// All that decides what a run's inputs lead to. A subject has a board for each at which somebody has entered.
struct Edition {
    std::uint32_t simulation_version = 0;
    std::uint64_t fingerprint = 0;
    bool operator==(const Edition&) const = default;
};

struct Board {
    BoardId id = 0;
    Edition edition;
    std::int64_t entries = 0;
};

struct Figures {
    std::uint32_t score = 0;
    std::uint32_t steps = 0;
    std::uint32_t impacts = 0;
};

struct Run {
    AccountId account = 0;
    Figures figures;
    std::int64_t demerit = 0;  ///< The lowest ranks first, and of equals the earlier.
    std::string inputs;        ///< Kept as evidence. No call gives them back.
    std::string ghost;
    Time entered;
};

struct Entry {
    EntryId id = 0;
    std::int64_t rank = 0;  ///< From 1, and never shared.
    AccountId account = 0;
    std::string display_name;
    Figures figures;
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
    /// Nothing if the account or the subject's map has gone.
    [[nodiscard]] virtual std::optional<Entered> enter(const Subject& subject, Edition edition, const Run& run) = 0;
    /// Newest first.
    [[nodiscard]] virtual std::vector<Board> boards_of(const Subject& subject) = 0;
    [[nodiscard]] virtual Standings standings(BoardId board, Slice slice, std::optional<AccountId> viewer) = 0;
    [[nodiscard]] virtual std::optional<std::string> ghost_of(EntryId entry) = 0;
    /// False if there is none.
    virtual bool remove_entry(EntryId entry) = 0;

    /// False, and not counted, if the account is at its limit or has gone.
    [[nodiscard]] virtual bool count_submission(AccountId account, SubmissionRate rate, Time now) = 0;
};

}  // namespace yard::storage
