#pragma once

// What the screen shows of a fight. The bot learns of enemies and shots in no other way.

#include "sim/world.hpp"

namespace td {

struct Foe {
    EntityId id{};
    /// The middle of its body.
    Vec position;
    Vec velocity;
    Fixed radius;
    bool is_boss = false;
    bool can_be_hit = false;
    bool just_hurt = false;
    Angle facing;
    /// The arc of its shield, if that is up.
    Angle guard;

    bool is_guarded_from(Vec place) const {
        return guard.steps > 0 && apart((place - position).angle(), facing) <= guard / 2;
    }
};

/// What goes off at one place and time.
struct Burst {
    Fixed radius;
    /// How far the shots that it lets loose will fly before anyone could react to them.
    Fixed berth;

    Fixed reach() const { return std::max(radius, berth); }
};

/// Something that hurts, or is about to, and how it is expected to move. Times count from the glimpse.
struct Threat {
    enum class AtWall : std::uint8_t { Passes, Ends, Glances, Halts, Returns };
    static constexpr Ticks never = 1000;

    Vec position;
    Vec velocity;
    Fixed radius;
    AtWall at_wall{};
    /// Until this it neither moves nor hurts.
    Ticks starts = 0;
    /// Until this it does not hurt.
    Ticks armed = 0;
    Ticks ends = never;
    /// When it ends.
    Burst burst;
    /// When it turns back, unless a wall makes it do so sooner.
    Ticks returns = never;
    /// What each tick adds to its heading, and to its speed until that is `last_speed`.
    Angle turn;
    Fixed gain;
    Fixed last_speed;
    /// Until this it is kept pointing at the hero.
    std::optional<Ticks> aimed_until;
};

struct Glimpse {
    Ticks tick = 0;
    std::optional<RoomId> fight;
    Vec hero;
    std::vector<Foe> foes;
    std::vector<Threat> threats;
};

/// Reads the screen as a player who knows the game would: how each shot flies, and what each warning means.
void look(const World& world, const Catalog& catalog, Glimpse& glimpse);

} // namespace td
