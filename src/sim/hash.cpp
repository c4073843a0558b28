#include "sim/hash.hpp"

#include <fmt/core.h>

#define XXH_INLINE_ALL
#include <xxhash.h>

namespace td {
namespace {

/// Spells values out one by one, so that neither padding nor byte order has a say.
class Digest {
public:
    template <class... Values>
    void add(const Values&... values) {
        (put(values), ...);
    }

    StateHash hash() const { return StateHash{XXH64(words_.data(), words_.size() * sizeof(words_[0]), 0)}; }

private:
    template <class Number>
        requires std::is_integral_v<Number> || std::is_enum_v<Number>
    void put(Number number) {
        XXH64_canonicalFromHash(&words_.emplace_back(), static_cast<std::uint64_t>(number));
    }
    template <std::ranges::sized_range Items>
    void put(const Items& items) {
        put(std::ranges::size(items));
        // By the type of value, since a vector of bools hands out proxies.
        for (const std::ranges::range_value_t<Items>& item : items) put(item);
    }

    void put(Fixed value) { put(value.raw()); }
    void put(Vec value) { add(value.x, value.y); }
    void put(Angle value) { put(value.steps); }
    void put(Loot loot) {
        std::visit([&](auto id) { add(loot.index(), id); }, loot);
    }
    /// A stream is known by what it would draw next.
    void put(Rng rng) { put(rng.below(std::numeric_limits<int>::max())); }

    void put(const HeldWeapon& held) { add(held.kind, held.loaded, held.ammo); }
    void put(const Kit& kit) {
        add(kit.hero, kit.health, kit.extra_hearts, kit.armour, kit.coins, kit.keys, kit.flares, kit.weapons,
            kit.in_hand, kit.items, kit.kills_owed);
    }
    void put(const Hero& hero) {
        add(hero.position, hero.velocity, hero.kit, hero.stance, hero.elapsed, hero.stats.values, hero.aim,
            hero.mercy, hero.shielded, hero.cooldown, hero.reloading, hero.charge, hero.shots_fired);
    }
    void put(const Affliction& affliction) { add(affliction.left, affliction.power); }
    void put(const Enemy& enemy) {
        add(enemy.id, enemy.position, enemy.kind, enemy.health, enemy.stage, enemy.state, enemy.elapsed,
            enemy.duration, enemy.aim, enemy.heading, enemy.knockback, enemy.ailments.values);
    }
    void put(const Shot& shot) {
        add(shot.id, shot.position, shot.kind, shot.team, shot.heading, shot.speed, shot.age, shot.damage);
    }
    void put(const Barrage& barrage) { add(barrage.attack, barrage.cause.at, barrage.fired, barrage.wait); }
    void put(const Pickup& pickup) { add(pickup.id, pickup.position, pickup.loot, pickup.price); }
    void put(const Prop& prop) { add(prop.health, prop.gone, prop.flipped.has_value()); }
    void put(const Chest& chest) { put(chest.opened_at.has_value()); }
    void put(const DoorState& door) { add(door.locked, door.barred); }

    std::vector<XXH64_canonical_t> words_;
};

} // namespace

StateHash state_hash(const World& world) {
    Digest digest;
    digest.add(world.floor.seed, world.floor.number, world.tick, world.entities_made, world.combat_rng,
               world.loot_rng);
    digest.add(world.tally.ticks, world.tally.kills, world.tally.fights_won, world.tally.wounds);
    digest.add(world.hero, world.enemies, world.shots, world.barrages, world.pickups);
    digest.add(world.props, world.chests, world.doors, world.seen, world.cleared);
    return digest.hash();
}

std::string text_of(StateHash hash) {
    return fmt::format("{:016x}", static_cast<std::uint64_t>(hash));
}

} // namespace td
