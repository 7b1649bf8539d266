#include "storage/sqlite_boards.h"

namespace yard::storage::sqlite {
namespace {

/// From the columns id, account, display_name, score, steps and impacts.
Entry entry_in(const Rows& row, std::int64_t rank) {
    const auto figure = [&](int column) { return static_cast<std::uint32_t>(row.number(column)); };
    return {.id = row.number(0),
            .rank = rank,
            .account = row.number(1),
            .display_name = row.bytes(2),
            .figures = {.score = figure(3), .steps = figure(4), .impacts = figure(5)}};
}

std::optional<Entry> entry_of(Connection& database, BoardId board, AccountId account) {
    Rows rows = database.query(
        "SELECT own.id, account, display_name, score, steps, impacts, "
        "(SELECT count(*) FROM entries WHERE board = own.board AND (demerit, id) <= (own.demerit, own.id)) "
        "FROM entries AS own JOIN accounts ON accounts.id = account WHERE board = ? AND account = ?",
        board, account);
    return rows.next() ? std::optional(entry_in(rows, rows.number(6))) : std::nullopt;
}

BoardId find_or_add_board(Connection& database, const Subject& subject, Edition edition) {
    const BoardId found = database.number(
        "SELECT id FROM boards WHERE subject = ? AND map IS ? AND simulation_version = ? AND fingerprint = ?",
        subject.name, subject.map, edition.simulation_version, edition.fingerprint);
    if (found != 0) return found;
    return database.number(
        "INSERT INTO boards (subject, map, simulation_version, fingerprint) VALUES (?, ?, ?, ?) RETURNING id",
        subject.name, subject.map, edition.simulation_version, edition.fingerprint);
}

}  // namespace

Entered enter_run(Connection& database, const Subject& subject, Edition edition, const Run& run) {
    const BoardId board = find_or_add_board(database, subject, edition);
    database.run("DELETE FROM entries WHERE board = ? AND account = ? AND demerit > ?", board, run.account,
                 run.demerit);
    const bool is_improved = database.run(
        "INSERT INTO entries (board, account, demerit, score, steps, impacts, entered, ghost, inputs) "
        "VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?) ON CONFLICT (account, board) DO NOTHING",
        board, run.account, run.demerit, run.figures.score, run.figures.steps, run.figures.impacts, run.entered,
        Blob{run.ghost}, Blob{run.inputs});
    return {entry_of(database, board, run.account).value_or(Entry{}), is_improved};
}

std::optional<Entered> Boards::enter(const Subject& subject, Edition edition, const Run& run) {
    const auto database = writer_.lease();
    Transaction transaction(database.connection);
    if (!database->exists("SELECT 1 FROM accounts WHERE id = ?", run.account)) return std::nullopt;
    if (subject.map && !database->exists("SELECT 1 FROM maps WHERE id = ?", subject.map)) return std::nullopt;
    Entered entered = enter_run(database.connection, subject, edition, run);
    transaction.commit();
    return entered;
}

std::vector<Board> Boards::boards_of(const Subject& subject) {
    const auto database = reader_.lease();
    Rows rows = database->query(
        "SELECT id, simulation_version, fingerprint, (SELECT count(*) FROM entries WHERE board = boards.id) "
        "FROM boards WHERE subject = ? AND map IS ? ORDER BY id DESC",
        subject.name, subject.map);
    std::vector<Board> all;
    while (rows.next()) {
        const Edition edition{static_cast<std::uint32_t>(rows.number(1)), static_cast<std::uint64_t>(rows.number(2))};
        all.push_back({.id = rows.number(0), .edition = edition, .entries = rows.number(3)});
    }
    return all;
}

Standings Boards::standings(BoardId board, Slice slice, std::optional<AccountId> viewer) {
    const auto database = reader_.lease();
    const Transaction transaction(database.connection, Access::Read);
    Standings found{.total = database->number("SELECT count(*) FROM entries WHERE board = ?", board),
                    .own = viewer ? entry_of(database.connection, board, *viewer) : std::nullopt};
    Rows rows = database->query(
        "SELECT entries.id, account, display_name, score, steps, impacts FROM entries "
        "JOIN accounts ON accounts.id = account WHERE board = ? ORDER BY demerit, entries.id LIMIT ? OFFSET ?",
        board, slice.count, slice.skip);
    for (std::int64_t rank = slice.skip + 1; rows.next(); ++rank) found.entries.push_back(entry_in(rows, rank));
    return found;
}

std::optional<std::string> Boards::ghost_of(EntryId entry) {
    return reader_.lease()->bytes("SELECT ghost FROM entries WHERE id = ?", entry);
}

bool Boards::remove_entry(EntryId entry) { return writer_.lease()->run("DELETE FROM entries WHERE id = ?", entry); }

bool Boards::count_submission(AccountId account, SubmissionRate rate, Time now) {
    const auto database = writer_.lease();
    Transaction transaction(database.connection);
    database->run("DELETE FROM submissions WHERE account = ? AND expires <= ?", account, now);
    // A refusal writes nothing, so a flood does not keep the disk busy.
    if (database->number("SELECT count FROM submissions WHERE account = ?", account) >= rate.limit) return false;
    const bool is_counted = database->run(
        "INSERT INTO submissions SELECT id, 1, ? FROM accounts WHERE id = ? "
        "ON CONFLICT DO UPDATE SET count = count + 1",
        now + rate.period, account);
    transaction.commit();
    return is_counted;
}

}  // namespace yard::storage::sqlite
