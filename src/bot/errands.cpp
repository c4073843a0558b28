#include "bot/errands.hpp"

#include "bot/feet.hpp"
#include "sim/feel.hpp"
#include "sim/using.hpp"

namespace td {
namespace {

/// To the place's tile or, since a chest or a door fills its own, to one beside it.
std::optional<int> steps_to(const Trail& from_hero, Vec place) {
    std::optional<int> steps = from_hero.distance(tile_at(place));
    for (const Side side : all_sides) {
        if (!steps) steps = from_hero.distance(tile_at(place) + step_to(side));
    }
    return steps;
}

bool is_at(const World& world, const Catalog& catalog, const Errand& errand) {
    constexpr Fixed near = 2 * tile_size;
    if (!(errand.place - world.hero.position).within(near)) return false;
    if (errand.action != Action::Use) return true;
    const std::optional<Usable> usable = find_usable(world, catalog, world.hero);
    return usable && usable->at == errand.place;
}

} // namespace

Input Errands::think(const World& world, const Catalog& catalog) {
    if (world.hero.stance != Stance::Upright) return {};
    if (world.tick >= review_at_ && (review(world, catalog) || !journey_)) {
        set_out(world);
        if (const std::optional<TeleporterId> pad = short_cut(world)) {
            journey_.reset();
            return {.teleport = pad};
        }
    }
    return journey_ ? travel(world, catalog) : Input{};
}

bool Errands::review(const World& world, const Catalog& catalog) {
    constexpr Ticks between_reviews = 12;
    review_at_ = world.tick + between_reviews;
    noticed_.add_what_shows(world);
    if (journey_ && world.tick > journey_->deadline) given_up_.push_back(journey_->errand.place);

    std::vector<Errand> errands = list_errands(world, catalog, noticed_);
    std::erase_if(errands,
                  [&](const Errand& errand) { return std::ranges::count(given_up_, errand.place) > 0; });
    return std::exchange(errands_, errands) != errands;
}

void Errands::set_out(const World& world) {
    constexpr Ticks ample_for_a_step = 40;
    const TileMap known = known_ground(world);
    const Trail from_hero(known, known.bounds(), world.hero.position, way_of_going(world.hero));
    const Errand* best = nullptr;
    int best_steps = 0;
    for (const Errand& errand : errands_) {
        const std::optional<int> steps = steps_to(from_hero, errand.place);
        if (!steps || (best && std::pair(errand.urgency, *steps) >= std::pair(best->urgency, best_steps)))
            continue;
        best = &errand;
        best_steps = *steps;
    }

    if (!best) {
        // With nothing else left, what it gave up deserves another try.
        journey_.reset();
        given_up_.clear();
    } else if (!journey_ || journey_->errand != *best) {
        journey_ = {*best, Trail(known, known.bounds(), best->place, way_of_going(world.hero)),
                    world.tick + ((best_steps + 10) * ample_for_a_step)};
    }
}

std::optional<TeleporterId> Errands::short_cut(const World& world) const {
    constexpr int worth_it = 8;
    if (!journey_) return std::nullopt;
    int least = journey_->trail.distance(tile_at(world.hero.position)).value_or(0) - worth_it;
    std::optional<TeleporterId> best;
    for (const TeleporterId id : world.teleporters.ids()) {
        const std::optional<int> steps = journey_->trail.distance(world.teleporters[id].tile);
        if (!world.teleporters[id].lit || !steps || *steps >= least) continue;
        least = *steps;
        best = id;
    }
    return best;
}

Input Errands::travel(const World& world, const Catalog& catalog) {
    constexpr Fixed slowing = 4;
    const Vec here = world.hero.position;
    const Errand errand = journey_->errand;
    Input input{
        .move = ((journey_->trail.waypoint(world.map, here, feel::hero_feet) - here) / slowing).at_most(1)};
    input.pressed[Action::Use] = world.hero.carried.has_value();
    if (errand.action && is_at(world, catalog, errand)) {
        input.pressed[*errand.action] = true;
        review_at_ = world.tick;
    }
    return input;
}

} // namespace td
