#include <algorithm>

#include "server/storage/sql_store.h"

namespace yard::storage::sql {
namespace {

/// From the columns score, steps and impacts, which start at `first`.
RunStats stats_in(const Row& row, int first) {
    const auto figure = [&](int column) { return static_cast<std::uint32_t>(row.number(first + column)); };
    return {.score = figure(0), .steps = figure(1), .impacts = figure(2)};
}

/// From the columns simulation_version and fingerprint, which start at `first`.
BoardVersion version_in(const Row& row, int first) {
    return {static_cast<std::uint32_t>(row.number(first)), static_cast<std::uint64_t>(row.number(first + 1))};
}

/// From the columns id, account, display_name, score, steps and impacts.
Entry entry_in(const Row& row, std::int64_t rank) {
    return {.id = row.number(0),
            .rank = rank,
            .account = row.number(1),
            .display_name = row.bytes(2),
            .stats = stats_in(row, 3)};
}

std::optional<Entry> entry_of(Connection& sql, BoardId board, AccountId account) {
    const std::optional<Row> row = sql.row(
        "SELECT own.id, account, display_name, score, steps, impacts, "
        "(SELECT count(*) FROM entries WHERE board = own.board AND (demerit, id) <= (own.demerit, own.id)) "
        "FROM entries AS own JOIN accounts ON accounts.id = account WHERE board = ? AND account = ?",
        board, account);
    return row ? std::optional(entry_in(*row, row->number(6))) : std::nullopt;
}

bool has_gone(Connection& sql, const Subject& subject) {
    return subject.map && !sql.exists("SELECT 1 FROM maps WHERE id = ?", subject.map);
}

std::optional<EntryRefusal> repetition_by(Connection& sql, BoardId board, const Run& run) {
    const auto repeats_any = [&](const std::vector<Row>& signatures) {
        return std::ranges::any_of(signatures, [&](const Row& row) { return run.repeats(row.bytes(0)); });
    };
    if (!run.repeats) return std::nullopt;
    // A run that would change nothing needs no refusal: it may be the account's own, sent twice.
    if (sql.exists("SELECT 1 FROM entries WHERE board = ? AND account = ? AND demerit <= ?", board, run.account,
                   run.sort_key))
        return std::nullopt;
    if (repeats_any(sql.rows("SELECT signature FROM entries WHERE board = ? AND account != ? AND signature IS NOT NULL",
                             board, run.account)))
        return EntryRefusal::Copied;
    if (repeats_any(
            sql.rows("SELECT signature FROM unranked_entries WHERE board = ? AND reason = ? AND signature IS NOT NULL",
                     board, std::to_underlying(Unranked::Struck))))
        return EntryRefusal::Struck;
    return std::nullopt;
}

}  // namespace

BoardId find_or_add_board(Connection& sql, const Subject& subject, BoardVersion version) {
    const BoardId found = sql.number(
        "SELECT id FROM boards WHERE subject = ? AND coalesce(map, 0) = ? AND simulation_version = ? AND fingerprint = "
        "?",
        subject.name, subject.map.value_or(0), version.simulation_version, version.fingerprint);
    if (found != 0) return found;
    return sql.number(
        "INSERT INTO boards (subject, map, simulation_version, fingerprint) VALUES (?, ?, ?, ?) RETURNING id",
        subject.name, subject.map, version.simulation_version, version.fingerprint);
}

Entered enter_run(Connection& sql, BoardId board, const Run& run) {
    sql.run("DELETE FROM entries WHERE board = ? AND account = ? AND demerit > ?", board, run.account, run.sort_key);
    const bool is_improved = sql.run(
        "INSERT INTO entries (board, account, demerit, score, steps, impacts, entered, ghost, inputs, signature) "
        "VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?) ON CONFLICT (account, board) DO NOTHING",
        board, run.account, run.sort_key, run.stats.score, run.stats.steps, run.stats.impacts, run.entered,
        Blob{run.ghost}, Blob{run.inputs}, Blob{run.signature});
    return {entry_of(sql, board, run.account).value_or(Entry{}), is_improved};
}

bool unrank_entry(Connection& sql, EntryId entry, Unranked reason) {
    sql.run(
        "INSERT INTO unranked_entries "
        "SELECT id, board, account, ?, score, steps, impacts, entered, signature, ghost, inputs FROM entries WHERE id "
        "= ?",
        std::to_underlying(reason), entry);
    return sql.run("DELETE FROM entries WHERE id = ?", entry);
}

void write_par(Connection& sql, BoardId board, const Par& par) {
    const auto figure = [&](auto member) { return par.stats.transform([&](RunStats all) { return all.*member; }); };
    sql.run(
        "UPDATE boards SET solver_version = ?, par_score = ?, par_steps = ?, par_impacts = ?, par_signature = ? "
        "WHERE id = ?",
        par.solver_version, figure(&RunStats::score), figure(&RunStats::steps), figure(&RunStats::impacts),
        Blob{par.signature}, board);
}

std::expected<Entered, EntryRefusal> SqlStore::enter(const Subject& subject, BoardVersion version, const Run& run) {
    return database_->write([&](Connection& sql) -> std::expected<Entered, EntryRefusal> {
        if (!sql.exists("SELECT 1 FROM accounts WHERE id = ?", run.account) || has_gone(sql, subject))
            return std::unexpected(EntryRefusal::Gone);
        const BoardId board = find_or_add_board(sql, subject, version);
        if (const auto refusal = repetition_by(sql, board, run)) return std::unexpected(*refusal);
        return enter_run(sql, board, run);
    });
}

std::vector<Board> SqlStore::boards_of(const Subject& subject) {
    const std::vector<Row> rows = database_->read([&](Connection& sql) {
        return sql.rows(
            "SELECT id, simulation_version, fingerprint, (SELECT count(*) FROM entries WHERE board = boards.id) "
            "FROM boards WHERE subject = ? AND coalesce(map, 0) = ? ORDER BY id DESC",
            subject.name, subject.map.value_or(0));
    });
    std::vector<Board> all;
    all.reserve(rows.size());
    for (const Row& row : rows)
        all.push_back({.id = row.number(0), .version = version_in(row, 1), .entries = row.number(3)});
    return all;
}

Standings SqlStore::standings(BoardId board, Slice slice, std::optional<AccountId> viewer) {
    return database_->read([&](Connection& sql) {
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

std::optional<std::string> SqlStore::ghost_of(EntryId entry) {
    return database_->read([&](Connection& sql) {
        return sql.bytes(
            "SELECT ghost FROM entries WHERE id = ?1 UNION ALL "
            "SELECT ghost FROM unranked_entries WHERE id = ?1 AND reason != ?2",
            entry, std::to_underlying(Unranked::Struck));
    });
}

bool SqlStore::unrank(EntryId entry, Unranked reason) {
    return database_->write([&](Connection& sql) { return unrank_entry(sql, entry, reason); });
}

std::vector<UnrankedEntry> SqlStore::unranked_on(BoardId board, std::optional<AccountId> account) {
    const std::vector<Row> rows = database_->read([&](Connection& sql) {
        return sql.rows(
            "SELECT id, account, reason, score, steps, impacts FROM unranked_entries "
            "WHERE board = ? AND account = coalesce(?, account) ORDER BY id DESC",
            board, account);
    });
    std::vector<UnrankedEntry> all;
    all.reserve(rows.size());
    for (const Row& row : rows)
        all.push_back({row.number(0), row.number(1), static_cast<Unranked>(row.number(2)), stats_in(row, 3)});
    return all;
}

std::optional<Par> SqlStore::par_of(const Subject& subject, BoardVersion version) {
    const std::optional<Row> row = database_->read([&](Connection& sql) {
        return sql.row(
            "SELECT solver_version, par_score, par_steps, par_impacts, par_signature FROM boards WHERE subject = ? "
            "AND coalesce(map, 0) = ? AND simulation_version = ? AND fingerprint = ? AND solver_version IS NOT NULL",
            subject.name, subject.map.value_or(0), version.simulation_version, version.fingerprint);
    });
    if (!row) return std::nullopt;
    return Par{.solver_version = static_cast<std::uint32_t>(row->number(0)),
               .stats = row->is_null(1) ? std::nullopt : std::optional(stats_in(*row, 1)),
               .signature = row->bytes(4)};
}

void SqlStore::set_par(const Subject& subject, BoardVersion version, const Par& par) {
    database_->write([&](Connection& sql) {
        if (!has_gone(sql, subject)) write_par(sql, find_or_add_board(sql, subject, version), par);
    });
}

std::vector<UnsignedEntry> SqlStore::unsigned_entries() {
    const std::vector<Row> rows = database_->read([&](Connection& sql) {
        return sql.rows(
            "SELECT entries.id, subject, map, simulation_version, fingerprint FROM entries "
            "JOIN boards ON boards.id = board WHERE signature IS NULL ORDER BY entries.id");
    });
    std::vector<UnsignedEntry> all;
    for (const Row& row : rows) {
        const Subject subject{row.bytes(1), row.is_null(2) ? std::nullopt : std::optional(row.number(2))};
        all.push_back({row.number(0), subject, version_in(row, 3)});
    }
    return all;
}

std::optional<std::string> SqlStore::inputs_of(EntryId entry) {
    return database_->read(
        [&](Connection& sql) { return sql.bytes("SELECT inputs FROM entries WHERE id = ?", entry); });
}

void SqlStore::sign_entry(EntryId entry, std::string_view signature) {
    database_->write(
        [&](Connection& sql) { sql.run("UPDATE entries SET signature = ? WHERE id = ?", Blob{signature}, entry); });
}

bool SqlStore::count_submission(AccountId account, SubmissionRate rate, Time now) {
    return database_->write([&](Connection& sql) {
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
