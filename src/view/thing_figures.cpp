#include "sim/feel.hpp"
#include "sim/loot.hpp"
#include "view/figures.hpp"
#include "view/fittings.hpp"

namespace td {
namespace {

/// Adds a figure in this floor's dress and as dark as its tile, unless that is out of sight.
void add_on(DrawList& list, const Frame& frame, Point tile, Figure figure) {
    constexpr int overhang = 4;
    if (!frame.tiles(overhang).contains(tile)) return;
    figure.sprite.clip = frame.theme().dressed(figure.sprite.clip);
    figure.sprite.tint = frame.tint_at(tile);
    if (figure.sprite.tint.a > 0) list.add(figure);
}

Figure prop_figure(const Frame& frame, const Prop& prop) {
    const PropKind& kind = frame.catalog.props[prop.kind];
    const Point foot = foot_of(frame, prop);
    Figure figure{sprite_of(frame, prop), foot, foot.y, 0, prop.tiles.w * tile_size};
    if (prop.flipped) figure.sprite = {*kind.flipped[*prop.flipped], 0, prop.flipped == Side::West};
    if (frame.world.since(prop.hit_at) < feel::white_ticks) figure.at.x += frame.world.tick % 2 == 0 ? 1 : -1;
    const bool towers = frame.catalog.clips[frame.theme().dressed(kind.clip)].anchor.y >
                        (prop.tiles.h * tile_size) + (tile_size / 2);
    if (towers && kind.stature == Stature::Tall) figure.role = Figure::Role::Screen;
    return figure;
}

Figure chest_figure(const Frame& frame, const Chest& chest) {
    const Looks::ChestLook& look = frame.painter.looks.chests[chest.quality - 1];
    const Point at = frame.place(centre_of(chest.tile)) + Point{0, 5};
    Sprite sprite{chest.locked ? look.locked : look.shut, frame.world.tick};
    if (chest.opened_at) sprite = {look.open, frame.world.since(*chest.opened_at)};
    return {sprite, at, at.y + 3, 0, 22};
}

/// Something small that hovers with its middle over a point.
Figure floating(const Frame& frame, ClipId clip, Point at, int phase) {
    const Rect extent = frame.painter.sprites.extent(clip, {});
    const Ticks age = frame.world.tick + phase;
    const int bob = Vec::polar(Angle::degrees(4 * (age % 90)), Fixed::ratio(5, 4)).y.round();
    return {
        {clip, age}, at - Point{extent.centre().x, 0}, at.y + 2, extent.bottom() + 1 + bob, extent.w * 2 / 3};
}

Figure pickup_figure(const Frame& frame, const Pickup& pickup) {
    constexpr Ticks hop = 20;
    const ClipId clip = label_of(frame.catalog, pickup.loot).icon;
    Figure figure =
        floating(frame, clip, frame.place(pickup), static_cast<int>(index_of(pickup.id) % 16) * 11);
    if (const Ticks age = frame.world.since(pickup.dropped_at); age < hop) {
        figure.height += Vec::polar(Angle::degrees(180) * age / hop, 12).y.round();
    }
    return figure;
}

} // namespace

void add_things(DrawList& list, const Frame& frame) {
    const World& world = frame.world;
    for (const Prop& prop : world.props) {
        if (prop.gone || frame.catalog.props[prop.kind].stature == Stature::Flat) continue;
        add_on(list, frame, prop.tiles.corner(), prop_figure(frame, prop));
        if (!prop.lit_at) continue;
        for (const Point tile : prop.tiles) {
            const Sprite fire{frame.painter.looks.ailments[Ailment::Burning], world.tick + (tile.x * 3)};
            add_on(list, frame, tile, {fire, frame.place(centre_of(tile)), foot_of(frame, prop).y, 8});
        }
    }
    for (const Chest& chest : world.chests) add_on(list, frame, chest.tile, chest_figure(frame, chest));
    for (const Station& station : world.stations) {
        const auto* prisoner = std::get_if<Prisoner>(&station.service);
        const Rect cage = frame.place(station.tiles);
        // Sorted just behind the bars.
        if (prisoner && !station.used)
            add_on(list, frame, station.tiles.corner(),
                   {{prisoner->look, world.tick}, {cage.centre().x, cage.bottom()}, cage.bottom() - 1, 5});
    }
    for (const Opener& key : world.openers) {
        if (!key.sector || key.used) continue;
        const ClipId clip = frame.painter.looks.sector_keys[*key.sector % Looks::sectors];
        add_on(list, frame, key.tile, floating(frame, clip, frame.place(centre_of(key.tile)), 0));
    }
    for (const Pickup& pickup : world.pickups)
        add_on(list, frame, tile_at(pickup.position), pickup_figure(frame, pickup));
}

} // namespace td
