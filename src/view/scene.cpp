#include "view/scene.hpp"

#include "core/overloaded.hpp"
#include "sim/feel.hpp"
#include "view/drifts.hpp"
#include "view/figures.hpp"
#include "view/fittings.hpp"
#include "view/lighting.hpp"
#include "view/palette.hpp"

namespace td {
namespace {

/// Dust where the bars of the hero's room come down or lift.
void shake_out_doors(Particles& particles, const World& world, const Catalog& catalog) {
    for (const Door& door : world.floor.doors) {
        if (Areas::of(door.room) != world.area || door.gate == Gate::Secret) continue;
        for (const Point tile : door.tiles)
            particles.show({.clip = catalog.cues[Cue::Land].clip, .sparks = 3, .height = 0},
                           centre_of(tile) - Vec::of(step_to(door.side) * (tile_size / 2)),
                           Vec::of(step_to(opposite(door.side))).angle());
    }
}

/// A red edge to the screen just after a wound.
void draw_pain(const Frame& frame) {
    constexpr Ticks lasts = 16;
    const Ticks left = lasts - std::min(frame.world.since(frame.world.hero.hurt_at), lasts);
    for (int inset = 0; inset < left / 2; ++inset) {
        frame.painter.frame(frame.painter.canvas.bounds().grown(-inset),
                            frame.painter.comfort.wash(palette::red.with_alpha(20 * ((left / 2) - inset))));
    }
}

} // namespace

void draw_layers(const Frame& frame, const Scenery& scenery, const Particles& particles) {
    frame.painter.veil(255);
    scenery.draw(frame);
    particles.litter().draw(frame);
    draw_fittings(frame);
    draw_drifts(frame, true);
    // Most of the light falls on the ground alone, because it would bleach the figures.
    draw_lights(frame, scenery, 100);
    draw_shots(frame, ShotLayer::Ground);
    draw_omens(frame);
    draw_shot_omens(frame);

    particles.draw_flashes(frame);

    DrawList list;
    add_things(list, frame);
    particles.add_corpses(list, frame);
    add_enemies(list, frame);
    add_hero(list, frame);
    list.draw(frame.painter);
    draw_arches(frame);

    draw_lights(frame, scenery, 22);
    draw_drifts(frame, false);
    draw_shots(frame, ShotLayer::Friendly);
    particles.draw_sparks(frame);
}

Scene::Scene(const World& world, const Catalog& catalog)
    : camera_(world), gloom_(world), scenery_(world, catalog) {}

void Scene::follow(const World& world, Painter& painter, Speaker* speaker) {
    curtain_.follow(world);
    particles_.update(painter.catalog);
    shake_ = 0;
    for (const Event& event : world.events) present(event, world, painter, speaker);
    if (particles_.is_rumbling()) shake_ = std::max(shake_, 2);
    camera_.shake(shake_);
    camera_.follow(world);
    gloom_.follow(world);
    scenery_.follow(world);
}

void Scene::present(const Event& event, const World& world, Painter& painter, Speaker* speaker) {
    const Catalog& catalog = painter.catalog;
    const auto stage = [&](const Show& show) {
        constexpr float widest_pan = 0.6F;
        particles_.show(show, event.at, event.direction);
        shake_ = std::max(shake_, std::min(show.shake, max_shake));
        if (!show.sound || !speaker) return;
        const int from_middle = event.at.x.round() - camera_.corner(world, 1).x - (screen_size.x / 2);
        speaker->play(*show.sound,
                      widest_pan *
                          std::clamp(2.0F * static_cast<float>(from_middle) / screen_size.x, -1.0F, 1.0F));
    };
    std::visit(Overloaded{
                   stage,
                   [&](Cue cue) {
                       stage(catalog.cues[cue]);
                       if (cue == Cue::Flare) particles_.add_wave(event.at, screen_size.x);
                       if (cue == Cue::RoomCleared) stage(catalog.cues[Cue::BarsOpen]);
                       if (cue == Cue::BarsShut || cue == Cue::RoomCleared)
                           shake_out_doors(particles_, world, catalog);
                   },
                   [&](event::Fired fired) {
                       const Weapon& weapon = catalog.weapons[fired.weapon];
                       stage({.shake = weapon.shake, .flash = weapon.magazine ? 24 : 0});
                       if (!weapon.magazine) return;
                       particles_.litter().add_casing(world.hero.position, event.direction);
                       particles_.add_turned_puff(painter.looks.muzzle, muzzle_of(catalog, world.hero),
                                                  event.direction);
                   },
                   [&](event::Killed killed) {
                       stage(catalog.cues[Cue::Kill]);
                       const EnemyKind& kind = catalog.enemies[killed.enemy];
                       particles_.add_corpse(kind, event.at, points_left(event.direction));
                       if (kind.rank != Rank::Common) particles_.add_downfall(event.at);
                   },
                   [&](event::Broke broke) {
                       const PropKind& kind = catalog.props[broke.prop];
                       stage({.clip = catalog.cues[Cue::Land].clip,
                              .sound = kind.breaks->sound,
                              .shake = 1,
                              .sparks = 8});
                       particles_.litter().add_debris(kind.breaks->remains,
                                                      event.at + Vec{0, kind.size.y * tile_size / 2});
                   },
                   [&](event::Blasted blast) {
                       // Items set off small ones by the dozen.
                       constexpr int full_size = 48;
                       const int radius = blast.radius.round();
                       Show show = catalog.cues[Cue::Blast];
                       for (int* amount : {&show.shake, &show.sparks, &show.flash})
                           *amount = *amount * std::min(radius, full_size) / full_size;
                       if (radius < full_size / 2) show.clip = catalog.cues[Cue::Spawn].clip;
                       stage(show);
                       particles_.add_wave(event.at, radius);
                       if (radius >= full_size / 2)
                           particles_.litter().add_remains(painter.looks.soot, event.at);
                   },
                   [&](event::Beam beam) { particles_.add_ray(beam.from, event.at, beam.clip); },
                   [&](event::Bolt bolt) {
                       stage(catalog.cues[Cue::Zap]);
                       particles_.add_ray(bolt.from, event.at, std::nullopt);
                   },
                   [](event::Gained) {},
                   [](event::Joined) {},
                   [&](event::Freed) { stage(catalog.cues[Cue::Arrive]); },
               },
               event.what);
}

Frame Scene::frame(Painter& painter, const World& world, Fixed fraction) const {
    const Point jolt = (Vec::of(camera_.jolt()) * Fixed::ratio(painter.comfort.shake, 100)).round();
    return {painter, painter.catalog, world, gloom_, camera_.corner(world, fraction) + jolt, fraction};
}

void Scene::draw(const Frame& frame, const std::function<void()>& overlay) const {
    draw_layers(frame, scenery_, particles_);
    draw_pain(frame);
    if (frame.world.slowed > 0)
        frame.painter.canvas.fill(frame.painter.canvas.bounds(),
                                  palette::sky.with_alpha(std::min(frame.world.slowed, 22)));
    const bool dodges = frame.world.hero.can_act();
    if (!dodges) draw_shots(frame, ShotLayer::Hostile);
    curtain_.draw(frame);
    overlay();
    if (dodges) draw_shots(frame, ShotLayer::Hostile);
}

Vec Scene::aim_point(const World& world, Point on_screen) const {
    return Vec::of(camera_.corner(world, 1) + on_screen + Point{0, shot_height});
}

} // namespace td
