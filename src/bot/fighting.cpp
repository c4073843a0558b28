#include "bot/fighting.hpp"

#include "bot/feet.hpp"
#include "sim/arms.hpp"
#include "sim/feel.hpp"

namespace td {
namespace {

/// Faster than this is a dash or a knock, which will not last.
constexpr Fixed steady_speed = Fixed::ratio(3, 2);

/// With a flare to spare it is lit at once; the last is kept for a boss or for need.
bool can_spare_flare(const Kit& kit, bool against_boss) {
    constexpr int low_health = 3;
    return kit.flares > (against_boss || kit.health <= low_health ? 0 : 1);
}

} // namespace

Fighter::Fighter(const World& world, const Catalog& catalog, RoomId room, Limits limits, Style style,
                 Armoury armoury)
    : limits_(limits), style_(style), armoury_(armoury), room_(world.floor.rooms[room].box),
      against_boss_(world.floor.rooms[room].kind == RoomKind::Boss), vantage_(world, catalog, room),
      whim_(derive(world.floor.seed, "bot", world.tally.ticks)), progress_at_(world.tick),
      weapon_(best_weapon(catalog, world.hero.kit, against_boss_)) {}

Input Fighter::think(const World& world, const Catalog& catalog, const Eyes& eyes) {
    place_foes(world, eyes.seen());
    const Handling handling = handling_of(catalog, world.hero);
    const std::optional<Engagement> engagement = engage(world, handling);

    Input input;
    if (armoury_ == Armoury::Any) choose_weapon(world, catalog, input);
    if (engagement) shoot(world, catalog, engagement->target, handling, input);
    if (style_ != Style::Dodge) {
        if (engagement) move_naively(world, engagement->target, input);
        return input;
    }

    forecast_.update(world, eyes);
    const Dodge move = dodge(world, catalog, forecast_, way_to_go(world, engagement));
    input.move = move.direction;
    input.pressed[Action::Roll] = move.rolls;
    input.pressed[Action::Flare] = move.is_cornered && can_spare_flare(world.hero.kit, against_boss_);
    input.pressed[Action::Item] = input.fire_held && should_use_item(catalog, world.hero.kit);
    input.pressed[Action::Reload] = foes_.empty();
    return input;
}

int Fighter::frustration(const World& world) const {
    constexpr Ticks patience = 4 * ticks_per_second;
    return world.since(progress_at_) / patience;
}

void Fighter::place_foes(const World& world, const Glimpse& seen) {
    // A foe that dies is not seen to flinch.
    const bool killed = std::exchange(kills_, world.tally.kills) != world.tally.kills;
    if (killed || std::ranges::any_of(seen.foes, &Foe::just_hurt)) progress_at_ = world.tick;
    foes_ = seen.foes;
    for (Foe& foe : foes_) {
        foe.velocity = foe.velocity.at_most(steady_speed);
        const Vec expected = foe.position + (foe.velocity * world.since(seen.tick));
        if (world.map.sees(foe.position, expected)) foe.position = expected;
    }
}

std::optional<Engagement> Fighter::engage(const World& world, const Handling& handling) {
    constexpr Fixed usual_range = 96;
    // Near enough to get round a shield faster than it turns, or to draw out what hides.
    constexpr Fixed close_range = 28;
    const Vec here = world.hero.position;
    const auto effort = [&](const Foe& foe) {
        const bool open = !foe.is_guarded_from(here) && world.map.sees(here, foe.position);
        return (foe.position - here).length() + (foe.can_be_hit ? 0 : 400) + (open ? 0 : 120) +
               (foe.id == target_ ? 0 : 24);
    };
    const Foe* easiest = nullptr;
    Fixed least;
    for (const Foe& foe : foes_) {
        const Fixed needed = effort(foe);
        if (easiest && needed >= least) continue;
        easiest = &foe;
        least = needed;
    }
    if (!easiest) return std::nullopt;

    target_ = easiest->id;
    const bool has_flank = easiest->guard.steps > 0 && easiest->guard < Angle::degrees(360);
    const bool closes = (has_flank && !easiest->is_boss) || frustration(world) > 1;
    return Engagement{*easiest, std::min(handling.reach * 3 / 4, closes ? close_range : usual_range),
                      frustration(world) > 0};
}

void Fighter::choose_weapon(const World& world, const Catalog& catalog, Input& input) {
    const Kit& kit = world.hero.kit;
    const std::size_t count = kit.weapons.size();
    if (kit.in_hand == weapon_ && is_spent(catalog, kit)) weapon_ = best_weapon(catalog, kit, against_boss_);
    // When nothing comes of its choice, it tries the others in turn.
    const std::size_t wanted = (weapon_ + (frustration(world) / 3)) % count;
    if (wanted == kit.in_hand) return;
    const bool forward = (wanted + count - kit.in_hand) % count <= count / 2;
    input.pressed[forward ? Action::NextWeapon : Action::PreviousWeapon] = true;
}

void Fighter::shoot(const World& world, const Catalog& catalog, const Foe& target, const Handling& handling,
                    Input& input) {
    const Hero& hero = world.hero;
    const Weapon& weapon = catalog.weapons[hero.kit.weapon().kind];
    const Vec offset = target.position - hero.position;
    // It leads by less than the whole flight, since foes turn.
    const Fixed lead = handling.shot_speed > 0 ? offset.length() / handling.shot_speed * 2 / 3 : 0;
    const Angle stray{whim_.between(-limits_.aim_error.steps, limits_.aim_error.steps)};
    input.aim = ((offset + (target.velocity * lead)).angle() + stray).wrapped();

    const bool open =
        !target.is_guarded_from(hero.position) && world.map.sees(hero.position, target.position);
    const bool can_hit = target.can_be_hit && offset.within(handling.reach + target.radius) &&
                         (open || frustration(world) > 0);
    input.fire_held = weapon.charge ? !can_hit || hero.charge < weapon.charge->ticks : can_hit;
    input.pressed[Action::Fire] = hero.carried.has_value();
}

Vec Fighter::way_to_go(const World& world, const std::optional<Engagement>& engagement) {
    constexpr Ticks between_choices = 15;
    constexpr Fixed slowing = 6;
    const Vec here = world.hero.position;
    if (world.tick >= trail_until_) {
        // In a stand-off, a foe that drops off the screen on the way to it is still worth the walk.
        if (engagement) {
            firing_spot_ = vantage_.best_spot(world, foes_, *engagement);
        } else if (firing_spot_ && (frustration(world) == 0 || (*firing_spot_ - here).within(tile_size))) {
            firing_spot_.reset();
        }
        const Vec spot = firing_spot_ ? *firing_spot_ : vantage_.next_to_search(world);
        trail_.emplace(world.map, room_, spot, way_of_going(world.hero));
        trail_until_ = world.tick + between_choices;
    }
    return ((trail_->waypoint(world.map, here, feel::hero_feet) - here) / slowing).at_most(1);
}

void Fighter::move_naively(const World& world, const Foe& target, Input& input) {
    constexpr Fixed distance = 80;
    if (style_ == Style::Stand) return;
    const Vec here = world.hero.position;
    const Vec offset = target.position - here;
    const Angle turn = Angle::degrees(90 - std::clamp((offset.length() - distance).round(), -45, 45));
    input.move = Vec::polar(clockwise_ ? offset.angle() - turn : offset.angle() + turn, 1);
    const Vec slid =
        world.map.slide(here, input.move * 4, feel::hero_feet, way_of_going(world.hero)).position;
    if ((slid - here).within(1)) clockwise_ = !clockwise_;
    // One shot between rolls.
    input.pressed[Action::Roll] = style_ == Style::Roll && world.hero.stance == Stance::Upright &&
                                  world.since(world.hero.fired_at) <= feel::roll_ticks / 2;
}

} // namespace td
