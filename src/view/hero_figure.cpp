#include "sim/feel.hpp"
#include "view/figures.hpp"
#include "view/palette.hpp"

namespace td {
namespace {

constexpr int arm_length = 4;
constexpr Ticks recoil_ticks = 6;

bool faces_away(Angle aim) {
    return apart(aim, Angle::degrees(-90)) < Angle::degrees(40);
}

/// Such a weapon goes behind the head, or it would hide the face.
bool is_raised(Angle aim) {
    return apart(aim, Angle::degrees(-90)) < Angle::degrees(80);
}

bool faces_aside(Angle aim) {
    return apart(aim, Angle::degrees(points_left(aim) ? 180 : 0)) <= Angle::degrees(25);
}

Sprite upright_sprite(const Frame& frame, const Hero& hero, const HeroKind::Poses& poses) {
    constexpr Ticks wince = 14;
    const bool walks = !hero.velocity.within(Fixed::ratio(1, 4));
    Sprite sprite{walks ? poses.move : poses.idle, frame.world.tick, points_left(hero.aim)};
    if (faces_aside(hero.aim)) sprite.clip = walks ? poses.move_side : poses.idle_side;
    if (faces_away(hero.aim)) sprite.clip = walks ? poses.move_back : poses.idle_back;
    if (frame.world.since(hero.hurt_at) < wince) sprite.clip = poses.hurt;
    return sprite;
}

Sprite body_sprite(const Frame& frame, const Hero& hero) {
    const HeroKind::Poses& poses = frame.catalog.heroes[hero.kit.hero].poses;
    Sprite sprite = upright_sprite(frame, hero, poses);
    const auto left_of = [&](Ticks length) { return std::max(100 - (100 * hero.elapsed / length), 0); };
    switch (hero.stance) {
    case Stance::Upright: break;
    case Stance::Rolling: sprite = {poses.roll, hero.elapsed - 1, points_left(hero.roll_direction)}; break;
    case Stance::Falling:
        sprite.clip = poses.hurt;
        sprite.stretch = {left_of(feel::fall_ticks), left_of(feel::fall_ticks)};
        break;
    case Stance::Teleporting:
        sprite.finish = Finish::White;
        sprite.tint = palette::sky;
        sprite.stretch = {left_of(feel::teleport_ticks), 300 - (2 * left_of(feel::teleport_ticks))};
        break;
    case Stance::Descending:
        sprite.clip = poses.move_back;
        sprite.tint = Canvas::untinted.with_alpha(255 * left_of(feel::descend_ticks) / 100);
        break;
    case Stance::Dead: return {poses.death, hero.elapsed, sprite.mirrored};
    }

    // The world's clock stands still while a blow lands, so this lasts for that stop.
    const Ticks since_hurt = frame.world.since(hero.hurt_at);
    if (since_hurt == 0 && feel::hurt_stop - frame.world.stop < feel::white_ticks) {
        if (frame.painter.comfort.whitens()) sprite.finish = Finish::White;
    } else if (since_hurt < feel::mercy_ticks && since_hurt / 4 % 2 == 1) {
        sprite.tint.a /= 3;
    }
    return sprite;
}

/// A blade rests to one side of the aim, and crosses to the other with each blow.
Angle blade_heading(const Hero& hero, Ticks since_fired) {
    const int swing = std::min(-75 + (since_fired + 1) * 40, 75);
    return hero.aim + Angle::degrees(hero.shots_fired % 2 == 0 ? -swing : swing);
}

/// Held straight up, a weapon would be hidden behind the head.
Point hand_offset(const Hero& hero) {
    return {(points_left(hero.aim) ? -1 : 1) * (faces_away(hero.aim) ? 6 : 2), 0};
}

Figure weapon_figure(const Frame& frame, const Hero& hero, const Figure& body) {
    const Weapon& weapon = frame.catalog.weapons[hero.kit.weapon().kind];
    const Ticks since_fired = std::min(frame.world.since(hero.fired_at), recoil_ticks);
    const int recoil = weapon.magazine ? (recoil_ticks - since_fired) / 2 : 0;
    Angle heading = weapon.magazine ? hero.aim : blade_heading(hero, since_fired);
    if (hero.reloading > 0) heading = heading + Angle::degrees(points_left(hero.aim) ? -35 : 35);

    Figure figure{{.clip = weapon.label.icon, .heading = heading},
                  body.at + Vec::polar(hero.aim, arm_length - recoil).round(),
                  body.bottom,
                  shot_height - 2};
    figure.at += hand_offset(hero);
    const bool charged = weapon.charge && hero.charge >= weapon.charge->ticks;
    if (charged && hero.charge / 4 % 2 == 0 && frame.painter.comfort.whitens())
        figure.sprite.finish = Finish::White;
    return figure;
}

} // namespace

void add_hero(DrawList& list, const Frame& frame) {
    const Hero& hero = frame.world.hero;
    const Point at = frame.place(hero);
    Figure body{body_sprite(frame, hero), at, at.y + feel::hero_feet.y, 0, 12, Figure::Role::Actor};
    if (hero.stance == Stance::Falling) body.shadow_width = 0;
    if (hero.stance == Stance::Rolling && hero.elapsed < feel::roll_air_ticks) {
        body.height = Vec::polar(Angle::degrees(180) * hero.elapsed / feel::roll_air_ticks, 5).y.round();
    }
    if (hero.stats[Stat::Flight] > 0 && hero.stance == Stance::Upright)
        body.height = 3 + (frame.world.tick / 20 % 2);

    const bool armed = hero.stance == Stance::Upright && !hero.carried;
    if (armed && is_raised(hero.aim)) list.add(weapon_figure(frame, hero, body));
    list.add(body);
    if (hero.shielded > feel::flare_mercy || hero.shielded / 3 % 2 == 1) {
        Figure rim{body.sprite, at, body.bottom, body.height};
        rim.sprite.finish = Finish::Rim;
        rim.sprite.tint = palette::sky;
        list.add(rim);
    }
    if (armed && !is_raised(hero.aim)) list.add(weapon_figure(frame, hero, body));
    if (hero.carried)
        list.add({{frame.theme().dressed(frame.catalog.props[*hero.carried].clip)},
                  at,
                  body.bottom,
                  body.height + 12});
}

Vec muzzle_of(const Catalog& catalog, const Hero& hero) {
    const Clip& clip = catalog.clips[catalog.weapons[hero.kit.weapon().kind].label.icon];
    return hero.position + Vec::of(hand_offset(hero)) +
           Vec::polar(hero.aim, arm_length + clip.first_frame.w - clip.anchor.x);
}

} // namespace td
