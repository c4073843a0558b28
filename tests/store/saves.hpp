#pragma once

#include "store/journal.hpp"
#include "support/content.hpp"
#include "support/scratch.hpp"

#include <gmock/gmock.h>

namespace td {

/// The long trials run at their full size only with TALLOWDEEP_FULL_SIZE set.
inline int trial_size(int quick, int full) {
    return std::getenv("TALLOWDEEP_FULL_SIZE") ? full : quick;
}

/// A data folder, and the means to start the game on it again and again.
class Saves : public testing::Test {
protected:
    /// Ends the last start without a word, as a crash would.
    Store& restart() {
        store.emplace(catalog).open(folder.path());
        return *store;
    }

    /// Told apart by its coins.
    td::Run run_with(int coins, const std::string& id = "first") const {
        td::Run run = start_run(catalog, {.seed = Seed{1}, .id = id});
        run.world.hero.kit.coins = coins;
        return run;
    }
    int saved_coins() { return restart().saved_run().value().world.hero.kit.coins; }

    std::filesystem::path file(const char* name) const { return folder.path() / name; }
    std::string text_of(const char* name) const { return read_whole(file(name)); }

    const Catalog& catalog = game_catalog();
    Scratch folder;
    std::optional<Store> store;
};

} // namespace td
