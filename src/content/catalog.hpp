#pragma once

#include "content/bargain.hpp"
#include "content/content_files.hpp"
#include "content/elite.hpp"
#include "content/enemy.hpp"
#include "content/floor_spec.hpp"
#include "content/flow.hpp"
#include "content/gear.hpp"
#include "content/hero.hpp"
#include "content/injection.hpp"
#include "content/loot.hpp"
#include "content/media.hpp"
#include "content/prisoners.hpp"
#include "content/prop.hpp"
#include "content/room_template.hpp"
#include "content/table.hpp"
#include "content/theme.hpp"
#include "content/unlock.hpp"

namespace td {

/// All content, checked, with names resolved to ids. It never changes once loaded.
struct Catalog {
    /// The game's own folder.
    std::filesystem::path root;
    ContentFiles files;

    Table<ClipId, Clip> clips{"sprite pose"};
    Table<SoundId, Sound> sounds{"sound"};
    Table<ThemeId, Theme> themes{"theme"};
    Cues cues;

    Table<ProjectileId, Projectile> projectiles{"projectile"};
    Table<AttackId, Attack> attacks{"attack"};
    Table<WeaponId, Weapon> weapons{"weapon"};
    Table<ItemId, Item> items{"item"};
    Table<SupplyId, Supply> supplies{"supply"};
    Table<SynergyId, Synergy> synergies{"synergy"};
    Table<LootId, LootTable> loot{"loot table"};
    Table<HeroId, HeroKind> heroes{"hero"};
    Table<EnemyId, EnemyKind> enemies{"enemy"};
    Table<EliteId, Elite> elites{"elite"};
    Table<PropId, PropKind> props{"prop"};
    Table<BargainId, Bargain> bargains{"bargain"};
    Prisoners prisoners;
    Table<UnlockId, Unlock> unlocks{"unlock"};

    Table<LegendId, Legend> legends{"legend"};
    Table<TemplateId, RoomTemplate> rooms{"room template"};
    Table<FlowId, Flow> flows{"flow"};
    Table<InjectionId, Injection> injections{"injection rule"};
    Table<FloorId, FloorSpec> floors{"floor"};

    std::filesystem::path music_file(const std::string& name) const {
        return files.path_of("audio/music/" + name + ".ogg");
    }

    /// Ascending.
    std::vector<int> floor_numbers() const;

    /// Null if there is no such floor.
    const FloorSpec* floor(int number) const {
        const std::optional<FloorId> id = floors.find(std::to_string(number));
        return id ? &floors[*id] : nullptr;
    }
};

/// All that came of reading some folders.
struct Content {
    /// If there are errors it is fit only for finding more: a definition that has one may be left blank.
    Catalog catalog;
    std::set<Flaw> errors;
    /// Files and definitions that nothing uses.
    std::set<Flaw> warnings;
    /// Definitions that take an earlier one's place, so that none does so unnoticed.
    std::set<Flaw> replacements;
};

/// Reads on past each fault. What `known` already holds may be named, but not defined again.
Content read_content(ContentFiles files, Catalog known = {});

} // namespace td
