#pragma once

#include "view/draw_list.hpp"
#include "view/frame.hpp"

#include <deque>

namespace td {

/// What events leave behind for the eye alone: sparks, puffs, flashes, the dying and their remains.
class Particles {
public:
    void show(const Show& show, Vec at, Angle direction);
    void add_turned_puff(ClipId clip, Vec at, Angle heading);
    void add_corpse(const EnemyKind& kind, Vec at, bool mirrored);
    void add_remains(ClipId clip, Vec at, bool mirrored = false);
    /// A ring that races out from a point.
    void add_wave(Vec at);

    /// Ages everything by a tick.
    void update(const Catalog& catalog);

    void draw_remains(const Frame& frame) const;
    void add_corpses(DrawList& list, const Frame& frame) const;
    void draw_flashes(const Frame& frame) const;
    void draw_sparks(const Frame& frame) const;

private:
    struct Puff {
        Sprite sprite;
        Vec at;
    };
    struct Corpse {
        Puff puff;
        ClipId remains;
    };
    struct Spark {
        Vec at;
        Vec velocity;
        Ticks left;
    };
    struct Flash {
        Vec at;
        int radius;
    };

    std::vector<Puff> puffs_;
    std::vector<Corpse> corpses_;
    std::deque<Puff> remains_;
    std::vector<Spark> sparks_;
    std::vector<Flash> flashes_;
    std::vector<Flash> waves_;
    Rng rng_;
};

} // namespace td
