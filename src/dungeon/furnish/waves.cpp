#include "dungeon/furnish/steps.hpp"

namespace td::furnishing {
namespace {

/// The ground of a standard room with its props, which is what a floor's budget is meant for.
constexpr int standard_ground = 150;
/// The least and the most of that budget that a smaller or larger room gets.
constexpr Range budget_shares{70, 170};
/// A first wave stands this many tiles from every door, where the room allows.
constexpr int distance_from_doors = 5;

bool wants_a_fight(const Interior& room) {
    if (room.kind() == RoomKind::Fight) return true;
    if (!room.design()) return room.kind() == RoomKind::Hub;
    if (is_haven(room.kind()) || room.kind() == RoomKind::Boss) return false;
    return !room.shape()->spots[SpotKind::Enemy].empty();
}

/// The least deep first.
std::vector<RoomId> fight_rooms(const Site& site) {
    std::vector<RoomId> rooms = site.by_depth;
    std::erase_if(rooms, [&](RoomId id) { return !wants_a_fight(site.rooms[id]); });
    return rooms;
}

/// The value that lies a share of the way through a range.
int part_way(Range range, Percent progress) {
    return range.low + ((((range.high - range.low) * progress) + 50) / 100);
}

/// Spends a budget. The second enemy has another role than the first, so that no wave is all of one kind.
/// The first of each four has the leading role, if the floor has such an enemy.
std::vector<EnemyId> buy_wave(const Site& site, int budget, std::optional<EnemyRole> leading, Rng& rng) {
    constexpr std::size_t squad = 4;
    const Weighted<EnemyId>& odds = site.spec.waves.enemies;
    const auto& kinds = site.catalog.enemies;
    std::vector<EnemyId> wave;
    const auto is_affordable = [&](EnemyId enemy) { return kinds[enemy].cost <= budget; };
    const auto adds_a_role = [&](EnemyId enemy) {
        return is_affordable(enemy) && kinds[enemy].role != kinds[wave.front()].role;
    };
    const auto leads = [&](EnemyId enemy) { return is_affordable(enemy) && kinds[enemy].role == leading; };
    for (;;) {
        std::optional<EnemyId> enemy = wave.size() == 1 ? odds.draw_if(rng, adds_a_role) : std::nullopt;
        if (leading && wave.size() % squad == 0) enemy = odds.draw_if(rng, leads);
        if (!enemy) enemy = odds.draw_if(rng, is_affordable);
        if (!enemy) return wave;
        wave.push_back(*enemy);
        budget -= kinds[*enemy].cost;
    }
}

/// Where a wave may stand, best first: the template's spots, open ground, any ground.
std::vector<TileSet> stands_for(const Interior& room, int wave) {
    TileSet spots(room.box());
    for (const Point spot : room.spots(SpotKind::Enemy)) spots.add(around(spot, 0));
    if (wave > 0) return {spots, room.spare().shrunk(), room.spare()};

    TileSet far = room.ground();
    for (const Door& door : room.doors()) far.remove(door.tiles.grown(distance_from_doors - 1));
    return {spots & far, room.spare().shrunk() & far, room.spare() & far, spots, room.spare()};
}

/// Leaves a tile between any two of a wave.
std::optional<Point> take_stand(std::vector<TileSet>& stands, Rng& rng) {
    for (const TileSet& best : stands) {
        const std::optional<Point> tile = best.pick(rng);
        if (!tile) continue;
        for (TileSet& stand : stands) stand.remove(around(*tile, 1));
        return tile;
    }
    return std::nullopt;
}

void raise_fight(Site& site, RoomId id, Percent progress, Rng& rng) {
    const WaveSpec& spec = site.spec.waves;
    const Interior& room = site.rooms[id];
    const Percent share =
        std::clamp(100 * room.ground().count() / standard_ground, budget_shares.low, budget_shares.high);
    // Never less than the floor's least, which is known to buy something.
    const int budget = std::max(spec.budget.low, part_way(spec.budget, progress) * share / 100);

    for (int wave = 0; wave < spec.most_waves; ++wave) {
        if (wave > 0 && !rng.chance(part_way(spec.chance_of_more, progress))) return;
        std::vector<TileSet> stands = stands_for(room, wave);
        for (const EnemyId enemy :
             buy_wave(site, budget, room.design() ? room.design()->led_by : std::nullopt, rng)) {
            const std::optional<Point> tile = take_stand(stands, rng);
            if (tile) site.floor.markers.push_back({id, *tile, mark::Enemy{enemy, wave}});
        }
    }
}

} // namespace

void raise_waves(Site& site, Rng rng) {
    const std::vector<RoomId> fights = fight_rooms(site);
    if (fights.empty()) return;
    const int first = site.depth[fights.front()];
    const int span = std::max(site.depth[fights.back()] - first, 1);
    for (const RoomId id : fights) raise_fight(site, id, 100 * (site.depth[id] - first) / span, rng);
}

} // namespace td::furnishing
