#pragma once

// The numbers that decide how the game feels in the hand. Lengths are pixels, speeds pixels a tick.

#include "core/screen.hpp"
#include "core/vec.hpp"

namespace td::feel {

constexpr Fixed walk_speed = Fixed::ratio(90, ticks_per_second);
constexpr Ticks ticks_to_full_speed = 4;
constexpr Ticks ticks_to_full_speed_on_ice = 26;
/// How far the hero is helped round a corner that it walks into.
constexpr int corner_nudge = 5;
/// Half the box that meets walls, and half the smaller one that can be hurt.
constexpr Point hero_feet{5, 3};
constexpr int hero_hurt_reach = 3;

constexpr Ticks roll_ticks = 30;
/// The first part of a roll, which no harm and no pit can reach.
constexpr Ticks roll_air_ticks = 18;
constexpr Fixed roll_air_speed = Fixed::ratio(9, 4);
constexpr Fixed roll_landing_speed = Fixed::ratio(3, 4);
constexpr Ticks fall_ticks = 30;
constexpr Ticks teleport_ticks = 20;
constexpr Ticks descend_ticks = 45;

/// The coins that a perk for the rich asks for.
constexpr int riches = 30;

/// A press that comes too early still counts for this long.
constexpr Ticks input_buffer = 6;
constexpr Angle aim_assist = Angle::degrees(24);
constexpr Fixed use_reach = 13;
constexpr Fixed muzzle_reach = 12;
constexpr Ticks swap_ticks = 10;

constexpr Ticks white_ticks = 3;
constexpr Ticks kill_stop = 2;
constexpr Ticks hurt_stop = 6;
constexpr Ticks mercy_ticks = 60;

constexpr int flares_a_floor = 2;
constexpr Ticks flare_mercy = 30;
constexpr Fixed flare_push = 7;

/// Nothing spawns this near the hero.
constexpr Fixed safe_radius = 4 * tile_size;
constexpr Ticks spawn_mark_ticks = 45;
/// A summoned enemy is in the air for this long, on its way to a safe distance.
constexpr Ticks thrown_ticks = 28;
/// An enemy's aim is fixed this long before its warning ends, so that a player who reads it can step aside.
constexpr Ticks committed_ticks = 10;
constexpr Ticks wake_ticks = 40;
constexpr Ticks boss_wake_ticks = 110;

} // namespace td::feel
