// map_store.h: the published maps. Each game has a library of its own, and all share one run of numbers.
// Part of the Store.
#pragma once

#include <expected>
#include <functional>
#include <string_view>

#include "server/storage/board_store.h"

namespace yard::storage {

struct Fingerprints {
    std::uint64_t map = 0;
    std::uint64_t catalogue = 0;  ///< Of the assets with which the map's was worked out.
};

struct NewMap {
    std::string game;
    std::string name;
    std::string name_key;  ///< This and the next are what a search looks in. Sorting by name compares its bytes.
    std::string author_key;
    int tier = 0;
    Fingerprints fingerprints;
    std::string file;
    std::string preview;
};

/// The run that a map is published with. Its account is the author, and its time that of publication.
struct FirstRun {
    std::string subject_name;
    std::uint32_t simulation_version = 0;
    Run run;
    std::optional<Par> par;
    bool is_solvers = false;  ///< It then proves the map, and is kept unranked.
};

struct Listing {
    MapId id = 0;
    std::string name;
    AccountId author = 0;
    std::string author_name;  ///< The display name.
    Time published;
    int tier = 0;
    std::uint64_t fingerprint = 0;
    std::int64_t players = 0;  ///< This and the rest are of its board at that fingerprint and the version asked for.
    std::optional<std::uint32_t> best_score;
    std::optional<std::uint32_t> fewest_steps;
};

/// Of equals, the newer comes first.
enum class MapOrder : std::uint8_t { Newest, MostPlayers, Name };

struct MapSearch {
    std::string game;
    std::string key;  ///< Bytes that one of a map's keys must contain. None of them is a wildcard.
    std::optional<AccountId> author;
    MapOrder order = MapOrder::Newest;
    Slice slice;
    std::uint32_t simulation_version = 0;
};

struct Listings {
    std::int64_t total = 0;
    std::vector<Listing> maps;
};

enum class MapRefusal : std::uint8_t { AlreadyListed, TooManyInAll, TooManyByMaker, NoAuthor };

class MapStore {
public:
    virtual ~MapStore() = default;

    /// With its board and that board's first entry. A game lists a fingerprint only once, and has the quota to itself.
    [[nodiscard]] virtual std::expected<Listing, MapRefusal> add_map(const NewMap& map, const FirstRun& first,
                                                                     Quota quota) = 0;
    [[nodiscard]] virtual std::optional<Listing> find_map(std::string_view game, MapId map,
                                                          std::uint32_t simulation_version) = 0;
    [[nodiscard]] virtual Listings search_maps(const MapSearch& search) = 0;
    [[nodiscard]] virtual std::optional<std::string> map_file(MapId map) = 0;
    [[nodiscard]] virtual std::optional<std::string> map_preview(MapId map) = 0;
    /// Its boards go with it. False if there is none.
    virtual bool remove_map(MapId map) = 0;

    [[nodiscard]] virtual std::vector<MapId> maps_with_other_catalogue(std::string_view game,
                                                                       std::uint64_t catalogue) = 0;
    virtual void set_fingerprints(MapId map, Fingerprints fingerprints) = 0;

    /// Gives every map the keys that `key_of` now makes of its name and its author's, and counts those that change.
    virtual std::size_t renew_keys(const std::function<std::string(std::string_view)>& key_of) = 0;
};

}  // namespace yard::storage
