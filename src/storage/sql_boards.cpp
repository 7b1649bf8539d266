#include "storage/sql_boards.h"

namespace yard::storage::sql {
namespace {

/// From the columns id, account, display_name, score, steps and impacts.
Entry entry_in(const Row& row, std::int64_t rank) {
    const auto figure = [&](int column) { return static_cast<std::uint32_t>(row.number(column)); };
    return {.id = row.number(0),
            .rank = rank,
            .account = row.number(1),
            .display_name = row.bytes(2),
            .figures = {.score = figure(3), .steps = figure(4), .impacts = figure(5)}};
}

std::optional<Entry> entry_of(Connection& sql, BoardId board, AccountId account) {
    const std::optional<Row> row = sql.row(
        "SELECT own.id, account, display_name, score, steps, impacts, "
        "(SELECT count(*) FROM entries WHERE board = own.board AND (demerit, id) <= (own.demerit, own.id)) "
        "FROM entries AS own JOIN accounts ON accounts.id = account WHERE board = ? AND account = ?",
        board, account);
    return row ? std::optional(entry_in(*row, row->number(6))) : std::nullopt;
}

BoardId find_or_add_board(Connection& sql, const Subject& subject, Edition edition) {
    const BoardId found = sql.number(
        "SELECT id FROM boards WHERE subject = ? AND coalesce(map, 0) = ? AND simulation_version = ? AND fingerprint = "
        "?",
        subject.name, subject.map.value_or(0), edition.simulation_version, edition.fingerprint);
    if (found != 0) return found;
    return sql.number(
        "INSERT INTO boards (subject, map, simulation_version, fingerprint) VALUES (?, ?, ?, ?) RETURNING id",
        subject.name, subject.map, edition.simulation_version, edition.fingerprint);
}

}  // namespace

Entered enter_run(Connection& sql, const Subject& subject, Edition edition, const Run& run) {
    const BoardId board = find_or_add_board(sql, subject, edition);
    sql.run("DELETE FROM entries WHERE board = ? AND account = ? AND demerit > ?", board, run.account, run.demerit);
    const bool is_improved = sql.run(
        "INSERT INTO entries (board, account, demerit, score, steps, impacts, entered, ghost, inputs) "
        "VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?) ON CONFLICT (account, board) DO NOTHING",
        board, run.account, run.demerit, run.figures.score, run.figures.steps, run.figures.impacts, run.entered,
        Blob{run.ghost}, Blob{run.inputs});
    return {entry_of(sql, board, run.account).value_or(Entry{}), is_improved};
}

std::optional<Entered> Boards::enter(const Subject& subject, Edition edition, const Run& run) {
    return database_.write([&](Connection& sql) -> std::optional<Entered> {
        if (!sql.exists("SELECT 1 FROM accounts WHERE id = ?", run.account)) return std::nullopt;
        if (subject.map && !sql.exists("SELECT 1 FROM maps WHERE id = ?", subject.map)) return std::nullopt;
        return enter_run(sql, subject, edition, run);
    });
}

std::vector<Board> Boards::boards_of(const Subject& subject) {
    const std::vector<Row> rows = database_.read([&](Connection& sql) {
        return sql.rows(
            "SELECT id, simulation_version, fingerprint, (SELECT count(*) FROM entries WHERE board = boards.id) "
            "FROM boards WHERE subject = ? AND coalesce(map, 0) = ? ORDER BY id DESC",
            subject.name, subject.map.value_or(0));
    });
    std::vector<Board> all;
    for (const Row& row : rows) {
        const Edition edition{static_cast<std::uint32_t>(row.number(1)), static_cast<std::uint64_t>(row.number(2))};
        all.push_back({.id = row.number(0), .edition = edition, .entries = row.number(3)});
    }
    return all;
}

Standings Boards::standings(BoardId board, Slice slice, std::optional<AccountId> viewer) {
    return database_.read([&](Connection& sql) {
        Standings found{.total = sql.number("SELECT count(*) FROM entries WHERE board = ?", board),
                        .own = viewer ? entry_of(sql, board, *viewer) : std::nullopt};
        const std::vector<Row> rows = sql.rows(
            "SELECT entries.id, account, display_name, score, steps, impacts FROM entries "
            "JOIN accounts ON accounts.id = account WHERE board = ? ORDER BY demerit, entries.id LIMIT ? OFFSET ?",
            board, slice.count, slice.skip);
        for (std::int64_t rank = slice.skip; const Row& row : rows) found.entries.push_back(entry_in(row, ++rank));
        return found;
    });
}

std::optional<std::string> Boards::ghost_of(EntryId entry) {
    return database_.read([&](Connection& sql) { return sql.bytes("SELECT ghost FROM entries WHERE id = ?", entry); });
}

bool Boards::remove_entry(EntryId entry) {
    return database_.write([&](Connection& sql) { return sql.run("DELETE FROM entries WHERE id = ?", entry); });
}

bool Boards::count_submission(AccountId account, SubmissionRate rate, Time now) {
    return database_.write([&](Connection& sql) {
        sql.run("DELETE FROM submissions WHERE account = ? AND expires <= ?", account, now);
        // A refusal writes nothing, so a flood does not keep the disk busy.
        if (sql.number("SELECT count FROM submissions WHERE account = ?", account) >= rate.limit) return false;
        return sql.run(
            "INSERT INTO submissions SELECT id, 1, ? FROM accounts WHERE id = ? "
            "ON CONFLICT (account) DO UPDATE SET count = submissions.count + 1",
            now + rate.period, account);
    });
}

}  // namespace yard::storage::sql
