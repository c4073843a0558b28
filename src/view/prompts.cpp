#include "view/prompts.hpp"

#include "core/overloaded.hpp"
#include "sim/arms.hpp"
#include "sim/exploring.hpp"
#include "sim/loot.hpp"
#include "sim/stations.hpp"
#include "sim/using.hpp"
#include "view/keycap.hpp"
#include "view/palette.hpp"

namespace td {
namespace {

struct Prompt {
    std::string text;
    /// False when a press would do nothing, and the text says why.
    bool possible = true;
    std::string detail;
};

Prompt key_prompt(const Hero& hero) {
    if (hero.stats[Stat::FreeLocks] > 0) return {"Pick the lock"};
    return hero.kit.keys > 0 ? Prompt{"Unlock with a key"} : Prompt{"Needs a key", false};
}

Prompt ware_prompt(const Frame& frame, const Pickup& pickup) {
    const Kit& kit = frame.world.hero.kit;
    const Label& label = label_of(frame.catalog, pickup.loot);
    if (!is_wanted(frame.catalog, kit, pickup.loot)) return {label.name, false, "You have no need of it."};
    if (price_for(frame.world.hero, pickup) > kit.coins)
        return {label.name + ": too few coins", false, label.text};
    return {(pickup.price > 0 ? "Buy " : "Take ") + label.name, true, label.text};
}

Prompt gate_prompt(const World& world, DoorId id) {
    const Door& door = world.floor.doors[id];
    if (door.gate == Gate::Locked) return key_prompt(world.hero);
    if (door.gate == Gate::Sector) return {"Needs the key of this shape", false};
    return {Areas::of(door.room) == world.area ? "Step on the switch" : "Opens from the other side", false};
}

Prompt station_prompt(const Frame& frame, const Station& station) {
    const Catalog& catalog = frame.catalog;
    return std::visit(
        Overloaded{[&](BargainId id) {
                       const Bargain& bargain = catalog.bargains[id];
                       return Prompt{bargain.name, can_afford(catalog, frame.world.hero.kit, bargain),
                                     bargain.text};
                   },
                   [&](const Prisoner& prisoner) {
                       return Prompt{"Set free", true, catalog.prisoners.title_of(prisoner)};
                   },
                   [&](Lift) {
                       const std::optional<LiftSpec>& lift = catalog.floor(frame.world.floor.number)->lift;
                       return lift ? Prompt{"Ride to floor " + std::to_string(lift->to), true,
                                            "There is gear in the basket."}
                                   : Prompt{"It leads nowhere", false};
                   }},
        station.service);
}

Prompt prompt_for(const Frame& frame, const Usable& usable) {
    const World& world = frame.world;
    return std::visit(
        Overloaded{
            [&](use::Open open) {
                return world.chests[open.chest].locked ? key_prompt(world.hero) : Prompt{"Open"};
            },
            [&](use::Take take) { return ware_prompt(frame, world.pickups[take.pickup]); },
            [&](use::TryGate gate) { return gate_prompt(world, gate.door); },
            [&](use::Visit call) { return station_prompt(frame, world.stations[call.station]); },
            [](use::Flip) { return Prompt{"Flip"}; },
            [](use::Lift) { return Prompt{"Lift"}; },
            [](use::Descend) { return Prompt{"Go down"}; },
        },
        usable.what);
}

void draw_prompt(const Frame& frame, const Prompt& prompt, Vec subject, std::string_view use_key) {
    Font& font = frame.painter.font;
    const int indent = prompt.possible ? key_width(frame.painter, use_key) + key_gap : 0;
    const int width = indent + font.width(prompt.text);
    const int half = (std::max(width, font.width(prompt.detail)) / 2) + 2;
    const int lines = prompt.detail.empty() ? 1 : 2;
    // Clear of the hero as well as the thing.
    const int top = std::min(frame.place(subject).y - 14, frame.place(frame.world.hero).y - 22);
    const Point at{std::clamp(frame.place(subject).x, half, std::max(screen_size.x - half, half)),
                   std::clamp(top - (lines * Font::line_height), 3, screen_size.y - 24)};

    const int left = at.x - (width / 2);
    if (prompt.possible) draw_key(frame.painter, use_key, {left, at.y}, palette::gold);
    font.draw(prompt.text, {left + indent, at.y}, prompt.possible ? palette::cream : palette::silver);
    font.draw(prompt.detail, at + Point{0, Font::line_height + 1}, palette::silver, Align::Centre);
}

void draw_progress(const Frame& frame, Ticks done, Ticks length, Colour colour) {
    const Rect bar = Rect::at(frame.place(frame.world.hero) - Point{9, 26}, {18, 2});
    frame.painter.canvas.fill(bar.grown(1), palette::ink);
    frame.painter.canvas.fill(bar, palette::stone);
    frame.painter.canvas.fill({bar.x, bar.y, bar.w * std::clamp(done, 0, length) / length, bar.h}, colour);
}

void draw_weapon_state(const Frame& frame, const Hero& hero) {
    const Weapon& weapon = frame.catalog.weapons[hero.kit.weapon().kind];
    if (hero.reloading > 0) {
        const Ticks length = reload_ticks(frame.catalog, hero);
        draw_progress(frame, length - hero.reloading, length, palette::cream);
    } else if (hero.charge > 0) {
        draw_progress(frame, hero.charge, weapon.charge->ticks, palette::orange);
    } else if (is_spent(frame.catalog, hero.kit)) {
        frame.painter.font.draw("Empty", frame.place(hero) - Point{0, 31}, palette::orange, Align::Centre);
    }
}

} // namespace

void draw_prompts(const Frame& frame, std::string_view use_key) {
    const World& world = frame.world;
    if (world.hero.stance == Stance::Dead) return;
    for (const Pickup& ware : world.pickups) {
        if (ware.price == 0 || world.areas.at(tile_at(ware.position)) != world.area) continue;
        const int price = price_for(world.hero, ware);
        const Colour colour = price <= world.hero.kit.coins ? palette::gold : palette::ash;
        frame.painter.font.draw(std::to_string(price), frame.place(ware) + Point{0, 8}, colour,
                                Align::Centre);
    }
    draw_weapon_state(frame, world.hero);

    if (const std::optional<Usable> usable = find_usable(world, frame.catalog, world.hero)) {
        draw_prompt(frame, prompt_for(frame, *usable), usable->at, use_key);
    } else if (const std::optional<DoorId> gate = gate_in_view(world)) {
        draw_prompt(frame, gate_prompt(world, *gate), centre_of(world.floor.doors[*gate].tiles), use_key);
    }
}

} // namespace td
