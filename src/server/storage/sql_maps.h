// sql_maps.h: the MapStore in SQL.
#pragma once

#include "server/storage/map_store.h"
#include "server/storage/sql.h"

namespace yard::storage::sql {

class Maps : public virtual MapStore {
public:
    explicit Maps(Database& database) : database_(database) {}

    std::expected<Listing, MapRefusal> add_map(const NewMap& map, const FirstRun& first, Quota quota) override;
    std::optional<Listing> find_map(MapId map, std::uint32_t simulation_version) override;
    Listings search_maps(const MapSearch& search) override;
    std::optional<std::string> map_file(MapId map) override;
    std::optional<std::string> map_preview(MapId map) override;
    bool remove_map(MapId map) override;
    std::vector<MapId> maps_with_other_catalogue(std::uint64_t catalogue) override;
    void set_fingerprints(MapId map, Fingerprints fingerprints) override;
    std::size_t renew_keys(const std::function<std::string(std::string_view)>& key_of) override;

private:
    Database& database_;
};

}  // namespace yard::storage::sql
