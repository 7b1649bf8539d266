// sql_store.h: the Store in SQL, over either database.
#pragma once

#include <memory>
#include <mutex>

#include "server/storage/sql.h"
#include "server/storage/store.h"

namespace yard::storage::sql {

class SqlStore final : public Store {
public:
    explicit SqlStore(std::unique_ptr<Database> database) : database_(std::move(database)) {}

    std::optional<std::string> site_url() override;
    void set_site_url(std::string_view url) override;
    [[nodiscard]] std::int64_t disk_full_count() const override { return database_->disk_full_count(); }
    void try_writing() override;

    // sql_accounts.cpp
    AccountOutcome add_account(const Account& account, const std::optional<std::string>& invite_hash) override;
    std::optional<Account> find_account(std::string_view name) override;
    std::vector<Account> accounts() override;
    bool has_accounts() override;
    void set_display_name(AccountId account, std::string_view name) override;
    void set_password(AccountId account, std::string_view password_hash) override;
    void remove_account(AccountId account) override;
    void add_invite(const Token& token, Time now) override;
    bool has_invite(std::string_view hash, Time now) override;
    bool add_sign_in(const SignIn& sign_in, Time now) override;
    std::optional<SignIn> find_sign_in(std::string_view hash, Time now) override;
    std::vector<std::string> ended_sign_ins(std::span<const std::string> hashes, Time now) override;
    void renew_sign_in(const Token& token) override;
    void remove_sign_in(std::string_view hash) override;
    int count_attempt(const Attempt& attempt, Time now) override;
    void clear_attempts(std::string_view key) override;
    int attempts(std::string_view key, Time now) override;
    std::map<std::string, Time> keys_at_limit(int limit, Time now) override;
    bool count_address_attempt(const AddressAttempt& attempt, Time now) override;
    void clear_address_attempts(const AddressAttempt& attempt) override;
    int address_attempts(std::string_view address_key) override;

    // sql_rooms.cpp
    RoomOutcome add_room(std::string_view name, std::optional<AccountId> maker, Quota quota) override;
    std::optional<RoomEntry> find_room(std::string_view name) override;
    std::vector<RoomEntry> rooms() override;
    bool remove_room(RoomId room) override;
    std::optional<RoomSave> load_room(std::string_view name) override;
    void save_rooms(std::span<const RoomSave> saves) override;
    void keep_unread_save(RoomId room) override;

    // sql_leases.cpp
    LeaseOutcome take_lease(std::string_view room, const LeaseHolder& taker, std::chrono::milliseconds term) override;
    std::vector<RoomId> renew_leases(std::span<const HeldLease> leases, std::chrono::milliseconds term) override;
    void release_leases(std::span<const HeldLease> leases) override;
    std::map<RoomId, int> leased_rooms() override;

    // sql_parties.cpp
    PartyOutcome add_party(const PartyEntry& party, Quota quota, Time now) override;
    std::optional<PartyEntry> party_with_code(std::string_view code) override;
    std::optional<PartyEntry> party_in_room(std::string_view room) override;
    std::optional<PartyEntry> party_of(std::string_view owner) override;
    void remove_party(std::string_view room) override;
    void keep_parties(std::span<const RoomId> rooms, std::string_view owner, Time now) override;
    void remove_parties_unused_since(Time time) override;

    // sql_saves.cpp
    PlayerSaves player_saves(AccountId account) override;
    std::string player_saves_revision(AccountId account) override;
    bool replace_player_saves(AccountId account, std::string_view replaced, const PlayerSaves& saves) override;
    void remove_player_saves(AccountId account) override;

    // sql_boards.cpp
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

    // sql_maps.cpp
    std::expected<Listing, MapRefusal> add_map(const NewMap& map, const FirstRun& first, Quota quota) override;
    std::optional<Listing> find_map(std::string_view game, MapId map, std::uint32_t simulation_version) override;
    Listings search_maps(const MapSearch& search) override;
    std::optional<std::string> map_file(MapId map) override;
    std::optional<std::string> map_preview(MapId map) override;
    bool remove_map(MapId map) override;
    std::vector<MapId> maps_with_other_catalogue(std::string_view game, std::uint64_t catalogue) override;
    void set_fingerprints(MapId map, Fingerprints fingerprints) override;
    std::size_t renew_keys(const std::function<std::string(std::string_view)>& key_of) override;

    // sql_removals.cpp
    AccountRemoval removal_of_account(AccountId account) override;
    std::optional<MapRemoval> removal_of_map(MapId map) override;
    std::optional<EntryRemoval> removal_of_entry(EntryId entry) override;

private:
    std::unique_ptr<Database> database_;
    /// Held while changing many of this node's rooms. A statement locks its rows in any order, so two could deadlock.
    std::mutex many_rooms_;
};

/// The database's clock, in the milliseconds since 1970 that `lease_ends` counts.
inline const std::string now_ms = "CAST(unixepoch('subsec') * 1000 AS bigint)";
/// A condition on a row of `rooms`.
inline const std::string is_leased = "(lease_ends > " + now_ms + ')';

/// From the columns id, level, save and fence.
[[nodiscard]] RoomSave save_in(const Row& row);

// These work within the caller's transaction. The account and any map must exist.
[[nodiscard]] BoardId find_or_add_board(Connection& sql, const Subject& subject, BoardVersion version);
/// Does not ask whether the run repeats another.
Entered enter_run(Connection& sql, BoardId board, const Run& run);
bool unrank_entry(Connection& sql, EntryId entry, Unranked reason);
void write_par(Connection& sql, BoardId board, const Par& par);

}  // namespace yard::storage::sql
