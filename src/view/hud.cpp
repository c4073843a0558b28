#include "view/hud.hpp"

#include "core/overloaded.hpp"
#include "sim/arms.hpp"
#include "sim/enemy_body.hpp"
#include "sim/loot.hpp"
#include "view/palette.hpp"

namespace td {
namespace {

constexpr int left_edge = room_inset.x;
constexpr int right_edge = screen_size.x - room_inset.x;
constexpr int top_line = room_inset.y / 2;
constexpr int bottom_line = screen_size.y - top_line;
/// From the middle of a line of text up to the top of its capitals.
constexpr Point text_rise{0, 4};
constexpr Ticks card_ticks = 4 * ticks_per_second;

/// In a large room the floor runs on beneath the HUD, which needs something plain to stand on.
void draw_plate(Painter& painter, int from, int to, int line) {
    painter.box({from, line - 8, to - from, 15}, Box::Plate);
}

void draw_purse(Painter& painter, const World& world) {
    const Kit& kit = world.hero.kit;
    const bool failing = kit.health <= 2 && world.tick / 20 % 2 == 0;
    const Looks& looks = painter.looks;
    const std::array counts{std::pair(looks.coin, kit.coins), std::pair(looks.key, kit.keys),
                            std::pair(looks.flare, kit.flares)};
    const auto width_of = [&](int count) { return 19 + painter.font.width(std::to_string(count)); };
    int width = (((max_health(painter.catalog, kit) + 1) / 2) * 10) + (kit.armour * 9) + 8;
    for (const auto& [icon, count] : counts) width += width_of(count);
    draw_plate(painter, left_edge - 5, left_edge + width, top_line);

    int x = left_edge + 4;
    for (int half = 0; half < max_health(painter.catalog, kit); half += 2, x += 10) {
        const int filled = std::clamp(kit.health - half, 0, 2);
        painter.icon(painter.looks.hearts[filled], {x, top_line - (failing && filled > 0 ? 1 : 0)});
    }
    for (int piece = 0; piece < kit.armour; ++piece, x += 9)
        painter.icon(painter.looks.armour, {x, top_line});
    x += 10;
    for (const auto& [icon, count] : counts) {
        const std::string number = std::to_string(count);
        painter.icon(icon, {x, top_line});
        painter.font.draw(number, Point{x + 7, top_line} - text_rise,
                          count > 0 ? palette::white : palette::ash);
        x += width_of(count);
    }
}

void draw_weapon(Painter& painter, const Hero& hero) {
    const HeldWeapon& held = hero.kit.weapon();
    const int size = magazine_size(painter.catalog, hero);
    const Weapon& weapon = painter.catalog.weapons[held.kind];
    constexpr int most_pips = 12;
    const int pips = weapon.magazine ? std::min(size, most_pips) : 0;
    const std::string left = weapon.ammo ? std::to_string(held.ammo) : "";
    const int icon_width = painter.catalog.clips[weapon.label.icon].first_frame.w;
    draw_plate(painter, right_edge - (pips * 3) - painter.font.width(left) - icon_width - 12, right_edge + 4,
               bottom_line);
    int x = right_edge;
    if (weapon.magazine) {
        x -= pips * 3;
        for (int pip = 0; pip < pips; ++pip) {
            const Rect box{x + (pip * 3), bottom_line - 4, 2, 7};
            painter.canvas.fill(box.grown(1), palette::ink);
            painter.canvas.fill(box, pip * size < held.loaded * pips ? palette::gold : palette::slate);
        }
        x -= 4;
    }
    if (weapon.ammo) {
        painter.font.draw(left, Point{x, bottom_line} - text_rise,
                          held.ammo > 0 ? palette::white : palette::red, Align::Right);
        x -= painter.font.width(left) + 4;
    }
    painter.icon(weapon.label.icon, {x - (icon_width / 2), bottom_line});
}

void draw_items(Painter& painter, const Kit& kit) {
    constexpr int room = 70;
    const int spacing = std::min(14, room / std::max(static_cast<int>(kit.items.size()), 1));
    int x = left_edge + 6;
    const std::optional<ItemId> active = active_item(painter.catalog, kit);
    if (active) {
        const Item& item = painter.catalog.items[*active];
        const Rect box = Rect::at({x - 9, bottom_line - 9}, {18, 18});
        const int owed = std::min(box.h * kit.kills_owed / item.active->kills, box.h);
        painter.icon(item.label.icon, box.centre());
        painter.canvas.fill({box.x, box.y, box.w, owed}, palette::ink.with_alpha(190));
        painter.frame(box, kit.kills_owed == 0 ? palette::gold : palette::stone);
        x += 19;
    }
    for (const ItemId item : kit.items) {
        if (item != active)
            painter.icon(painter.catalog.items[item].label.icon,
                         {std::exchange(x, x + spacing), bottom_line});
    }
}

void draw_card(Painter& painter, const Label& label, Colour colour, Ticks left) {
    const int width = std::max(painter.font.width(label.name), painter.font.width(label.text)) + 44;
    const int sunk = std::max(12 - left, 0) * 3;
    const Rect box{(screen_size.x - width) / 2, screen_size.y - 36 + sunk, width, 34};
    painter.panel(box);
    painter.icon(label.icon, box.corner() + Point{19, 17});
    painter.font.draw(label.name, box.corner() + Point{34, 8}, colour);
    painter.font.draw(label.text, box.corner() + Point{34, 18}, palette::white);
}

void draw_floor_name(Painter& painter, const World& world) {
    constexpr Ticks lasts = 170;
    if (world.tick >= lasts || world.fight) return;
    const int alpha = std::min((lasts - world.tick) * 8, 255);
    const Point at{screen_size.x / 2, 42};
    const std::string& name = painter.catalog.themes[world.floor.theme].name;
    const int half = (painter.headline.width(name) / 2) + 4;
    for (const int beyond : {8, 20, 36})
        painter.canvas.fill({at.x - half - beyond, at.y - 4, 2 * (half + beyond), 35},
                            palette::ink.with_alpha(alpha / 4));
    painter.font.draw("Floor " + std::to_string(world.floor.number), at, palette::silver.with_alpha(alpha),
                      Align::Centre);
    painter.heading(name, at + Point{0, Font::line_height + 1}, palette::gold.with_alpha(alpha));
}

} // namespace

void Hud::follow(const World& world, const Catalog& catalog) {
    boss_banner_.follow(world, catalog);
    if (shows_card(world) && ++card_age_ == card_ticks) {
        cards_.erase(cards_.begin());
        card_age_ = 0;
    }
    for (const Event& event : world.events) {
        if (const auto* gained = std::get_if<event::Gained>(&event.what);
            gained && !std::holds_alternative<SupplyId>(gained->loot)) {
            // What was just taken comes before older news.
            std::erase_if(cards_,
                          [](const Card& card) { return std::holds_alternative<event::Gained>(card); });
            cards_.emplace(cards_.begin(), *gained);
            card_age_ = 0;
        } else if (const auto* joined = std::get_if<event::Joined>(&event.what)) {
            cards_.emplace_back(*joined);
        } else if (const auto* freed = std::get_if<event::Freed>(&event.what)) {
            cards_.emplace_back(*freed);
        } else if (const auto* cue = std::get_if<Cue>(&event.what); cue && *cue == Cue::Flawless) {
            cards_.emplace_back(Untouched{});
        }
    }
}

void Hud::draw(Painter& painter, const World& world) const {
    draw_purse(painter, world);
    // In a fight it would hide shots.
    if (!world.fight) draw_minimap(painter, world);
    draw_weapon(painter, world.hero);
    draw_items(painter, world.hero.kit);
    draw_floor_name(painter, world);
    boss_banner_.draw(painter, world);
    if (shows_card(world)) draw_first_card(painter);
}

void Hud::draw_first_card(Painter& painter) const {
    const Catalog& catalog = painter.catalog;
    const auto show = [&](const Label& label, Colour colour) {
        draw_card(painter, label, colour, card_ticks - card_age_);
    };
    std::visit(
        Overloaded{
            [&](event::Gained gained) { show(label_of(catalog, gained.loot), palette::gold); },
            [&](event::Joined joined) {
                const Synergy& synergy = catalog.synergies[joined.synergy];
                show({"Synergy: " + synergy.name, synergy.text, catalog.weapons[synergy.weapon].label.icon},
                     palette::sky);
            },
            [&](const event::Freed& freed) {
                const Prisoner& one = freed.prisoner;
                show({catalog.prisoners.title_of(one), catalog.prisoners.voices[one.voice], one.look},
                     palette::green);
            },
            [&](Untouched) {
                show({"Untouched", "Your flame grows by a heart.", painter.looks.new_heart}, palette::red);
            },
        },
        cards_.front());
}

bool Hud::is_busy(const World& world, const Catalog& catalog) const {
    const Enemy* boss = find_boss(world, catalog);
    return shows_card(world) || (boss && boss->stage == Stage::Waking);
}

void Hud::draw_minimap(Painter& painter, const World& world) const {
    constexpr Rect box{right_edge - 60, 1, 60, room_inset.y - 2};
    const std::optional<RoomId> room = world.areas.room_of(world.area);
    const Point focus = room ? world.floor.rooms[*room].box.centre() : tile_at(world.hero.position);
    const Projection projection{Vec::of(focus), box.centre(), Fixed::ratio(2, 5)};
    painter.canvas.fill(box, palette::ink.with_alpha(200));
    painter.frame(box, palette::slate);
    painter.canvas.clip(box.grown(-1));
    chart_.draw_areas(painter, world, projection);
    for (const Teleporter& pad : world.teleporters) {
        if (pad.lit) painter.canvas.fill(Rect::at(projection.of(pad.tile), {2, 1}), palette::sky);
    }
    painter.canvas.fill(Rect::at(projection.of(tile_at(world.hero.position)) - Point{1, 1}, {2, 2}),
                        palette::white);
    painter.canvas.clip(std::nullopt);
}

} // namespace td
