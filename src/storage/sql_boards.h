// sql_boards.h: the BoardStore in SQL.
#pragma once

#include "storage/board_store.h"
#include "storage/sql.h"

namespace yard::storage::sql {

class Boards : public virtual BoardStore {
public:
    explicit Boards(Database& database) : database_(database) {}

    std::optional<Entered> enter(const Subject& subject, Edition edition, const Run& run) override;
    std::vector<Board> boards_of(const Subject& subject) override;
    Standings standings(BoardId board, Slice slice, std::optional<AccountId> viewer) override;
    std::optional<std::string> ghost_of(EntryId entry) override;
    bool remove_entry(EntryId entry) override;
    bool count_submission(AccountId account, SubmissionRate rate, Time now) override;

private:
    Database& database_;
};

/// BoardStore::enter, within the caller's transaction. The account and any map must exist.
Entered enter_run(Connection& sql, const Subject& subject, Edition edition, const Run& run);

}  // namespace yard::storage::sql
