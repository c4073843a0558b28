#pragma once

#include "content/catalog.hpp"
#include "dungeon/floor.hpp"

namespace td {

/// One thing to try at once.
struct Rehearsal {
    std::optional<TemplateId> room;
    std::optional<EnemyId> boss;
    /// In place of a fight's own enemies.
    std::vector<EnemyId> foes;

    bool is_wanted() const { return room || boss || !foes.empty(); }
};

/// A floor of three rooms, with the hero starting inside the door of the one in the middle. It is floor
/// `number` unless the boss or the room belongs elsewhere.
Result<Floor> rehearsal_floor(const Catalog& catalog, const Rehearsal& rehearsal, Seed seed, int number);

} // namespace td
