#pragma once

#include "sim/world.hpp"

namespace td {

/// Whether it can give a weapon or an item.
bool holds_gear(const LootTable& table);

/// What the hero would pay for it; nothing unless it is for sale.
int price_for(const Hero& hero, const Pickup& pickup);

/// A chest, a room or a boss draws from a stream of its own, so that a seed's prizes do not depend on what
/// was killed or broken before.
Rng prize_stream(const World& world, std::string_view source, std::size_t number);

/// By the floor's odds, or the least if the table holds no gear.
int draw_quality(Sim sim, LootId table, Rng& rng);

/// Draws from a table and gives the result straight to the hero.
void hand_over(Sim sim, Hero& hero, LootId table);

/// Draws from a table and scatters the result on floor that the hero can reach.
void drop(Sim sim, LootId table, Vec at, Rng& rng, std::optional<int> quality = std::nullopt);
/// From the floor's common stream.
void drop(Sim sim, LootId table, Vec at);

/// Draws from a table and sets the result out on a tile.
void lay_out(Sim sim, const mark::Ware& ware, Point tile);

/// False if the hero would get nothing from it.
bool is_wanted(const Catalog& catalog, const Kit& kit, Loot loot);

/// Gear and wares wait to be taken with a press; other things are taken by walking over them.
bool needs_press(const Pickup& pickup);
/// Whether it flies to the hero when there is no fight.
bool comes_by_itself(const World& world, const Catalog& catalog, const Pickup& pickup);

/// Gear that the hero has held before does not reward its taking again.
void gain(Sim sim, Hero& hero, Loot loot, bool is_new = true);

/// Moves what lies about, and hands the hero what it walks over.
void gather(Sim sim, Hero& hero);

} // namespace td
