// saves_store.h: the saves that players have chosen to keep on the server. Part of the Store.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "server/storage/basics.h"

namespace yard::storage {

struct PlayerSaves {
    std::string revision;  ///< Differs whenever the file does. Empty, as the file is, if nothing is kept.
    std::string file;
};

class SavesStore {
public:
    virtual ~SavesStore() = default;

    [[nodiscard]] virtual PlayerSaves player_saves(AccountId account) = 0;
    /// Without reading the file.
    [[nodiscard]] virtual std::string player_saves_revision(AccountId account) = 0;
    /// False, with nothing changed, unless `replaced` is the present revision and the account exists.
    [[nodiscard]] virtual bool replace_player_saves(AccountId account, std::string_view replaced,
                                                    const PlayerSaves& saves) = 0;
    virtual void remove_player_saves(AccountId account) = 0;
};

}  // namespace yard::storage
