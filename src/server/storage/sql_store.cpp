#include "server/storage/sql_store.h"

#include "server/storage/sql_accounts.h"
#include "server/storage/sql_boards.h"
#include "server/storage/sql_leases.h"
#include "server/storage/sql_maps.h"
#include "server/storage/sql_removals.h"
#include "server/storage/sql_rooms.h"

namespace yard::storage::sql {
namespace {

class SqlStore final : public Store, Accounts, Rooms, Leases, Boards, Maps, Removals {
public:
    explicit SqlStore(std::unique_ptr<Database> database)
        : Accounts(*database),
          Rooms(*database),
          Leases(*database),
          Boards(*database),
          Maps(*database),
          Removals(*database),
          database_(std::move(database)) {}

    std::optional<std::string> site_url() override {
        return database_->read(
            [](Connection& sql) { return sql.bytes("SELECT value FROM facts WHERE name = 'site_url'"); });
    }

    void set_site_url(std::string_view url) override {
        database_->write([&](Connection& sql) {
            sql.run("INSERT INTO facts VALUES ('site_url', ?1) ON CONFLICT (name) DO UPDATE SET value = ?1", url);
        });
    }

    [[nodiscard]] std::int64_t disk_full_count() const override { return database_->disk_full_count(); }

    void try_writing() override {
        database_->update([](Connection& sql) {
            sql.run("INSERT INTO facts VALUES ('trial', '')");
            sql.run("DELETE FROM facts WHERE name = 'trial'");
        });
    }

private:
    std::unique_ptr<Database> database_;
};

}  // namespace

std::unique_ptr<Store> make_store(std::unique_ptr<Database> database) {
    return std::make_unique<SqlStore>(std::move(database));
}

}  // namespace yard::storage::sql
