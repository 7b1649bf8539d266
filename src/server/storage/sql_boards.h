// sql_boards.h: the BoardStore in SQL.
#pragma once

#include "server/storage/board_store.h"
#include "server/storage/sql.h"

namespace yard::storage::sql {

class Boards : public virtual BoardStore {
public:
    explicit Boards(Database& database) : database_(database) {}

    std::expected<Entered, EntryRefusal> enter(const Subject& subject, BoardVersion version, const Run& run) override;
    std::vector<Board> boards_of(const Subject& subject) override;
    Standings standings(BoardId board, Slice slice, std::optional<AccountId> viewer) override;
    std::optional<std::string> ghost_of(EntryId entry) override;
    bool unrank(EntryId entry, Unranked reason) override;
    std::vector<UnrankedEntry> unranked_on(BoardId board, std::optional<AccountId> account) override;
    std::optional<Par> par_of(const Subject& subject, BoardVersion version) override;
    void set_par(const Subject& subject, BoardVersion version, const Par& par) override;
    std::vector<UnsignedEntry> unsigned_entries() override;
    std::optional<std::string> inputs_of(EntryId entry) override;
    void sign_entry(EntryId entry, std::string_view signature) override;
    bool count_submission(AccountId account, SubmissionRate rate, Time now) override;

private:
    Database& database_;
};

// These work within the caller's transaction. The account and any map must exist.
[[nodiscard]] BoardId find_or_add_board(Connection& sql, const Subject& subject, BoardVersion version);
/// Does not ask whether the run repeats another.
Entered enter_run(Connection& sql, BoardId board, const Run& run);
bool unrank_entry(Connection& sql, EntryId entry, Unranked reason);
void write_par(Connection& sql, BoardId board, const Par& par);

}  // namespace yard::storage::sql
