#include "bot/vantage.hpp"

#include "bot/feet.hpp"
#include "content/fairness.hpp"
#include "sim/framing.hpp"
#include "sim/trail.hpp"

namespace td {
namespace {

// Costs are in pixels too near to a foe.
constexpr int a_step = 4;
constexpr int beside_obstacle = 4;
constexpr int bad_footing = 24;
constexpr int near_danger = 16;
constexpr int no_shot = 90;

int cost_of_company(Vec spot, std::span<const Foe> foes, const Engagement& engagement) {
    constexpr Fixed elbow_room = 64;
    const Fixed gap = (spot - engagement.target.position).length() - engagement.target.radius;
    Fixed cost = gap > engagement.range ? (gap - engagement.range) / (engagement.is_pressing ? 1 : 2)
                                        : engagement.range - gap;
    for (const Foe& foe : foes) {
        const Vec offset = spot - foe.position;
        if (foe.id == engagement.target.id || !offset.within(elbow_room + foe.radius)) continue;
        cost += (elbow_room + foe.radius - offset.length()) / (engagement.is_pressing ? 4 : 1);
    }
    return cost.round();
}

} // namespace

Vantage::Vantage(const World& world, const Catalog& catalog, RoomId room)
    : room_(world.floor.rooms[room].box), drawbacks_(room_.size()), searched_(room_.size()) {
    for (const Point tile : room_) {
        if (world.map.at(tile) != Obstacle::None) shun(around(tile, 1), beside_obstacle);
        if (world.surfaces[tile] || world.floor.tiles[tile] == Terrain::Hazard)
            shun(around(tile, 0), bad_footing);
    }
    for (const Prop& prop : world.props) {
        const PropKind& kind = catalog.props[prop.kind];
        if (prop.gone || !room_.overlaps(prop.tiles)) continue;
        if (kind.trap) shun(prop.tiles, near_danger);
        if (kind.breaks && can_hurt(kind.breaks->effects)) shun(prop.tiles.grown(2), near_danger);
    }
}

void Vantage::shun(Rect tiles, int cost) {
    for (const Point tile : tiles.clipped(room_)) drawbacks_[tile - room_.corner()] += cost;
}

Vec Vantage::best_spot(const World& world, std::span<const Foe> foes, const Engagement& engagement) const {
    const Foe& target = engagement.target;
    const Trail from_hero(world.map, room_, world.hero.position, way_of_going(world.hero));
    Vec best = world.hero.footing;
    int least = std::numeric_limits<int>::max();
    // Each part of the cost is worked out only if the tile can still win, the dearest last.
    const auto consider = [&](Point tile) {
        const std::optional<int> steps = from_hero.distance(tile);
        if (!steps || world.map.at(tile) != Obstacle::None) return;
        const Vec spot = centre_of(tile);
        int cost = (*steps * a_step) + drawbacks_[tile - room_.corner()];
        if (cost < least) cost += cost_of_company(spot, foes, engagement);
        if (cost < least && (target.is_guarded_from(spot) || !world.map.sees(spot, target.position)))
            cost += engagement.is_pressing ? 10 * no_shot : no_shot;
        if (cost >= least) return;
        least = cost;
        best = spot;
    };
    consider(tile_at(world.hero.position));
    for (const Point tile : room_) consider(tile);
    return best;
}

Vec Vantage::next_to_search(const World& world) {
    // What shows only at the screen's edge is gone again before it can sink in.
    const Rect screen = framing(world, world.hero.position).grown(-2 * tile_size);
    const Trail from_hero(world.map, room_, world.hero.position, way_of_going(world.hero));
    std::optional<Point> nearest;
    for (const Point tile : room_) {
        std::uint8_t& searched = searched_[tile - room_.corner()];
        if (screen.contains(centre_of(tile).floor())) searched = 1;
        const std::optional<int> steps = from_hero.distance(tile);
        if (searched == 0 && steps && (!nearest || steps < from_hero.distance(*nearest))) nearest = tile;
    }
    if (!nearest) searched_.fill(searched_.bounds(), 0);
    return centre_of(nearest.value_or(room_.centre()));
}

} // namespace td
