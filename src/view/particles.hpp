#pragma once

#include "view/draw_list.hpp"
#include "view/litter.hpp"

namespace td {

/// What events leave behind for the eye alone: sparks, puffs, flashes and the dying.
class Particles {
public:
    void show(const Show& show, Vec at, Angle direction);
    void add_turned_puff(ClipId clip, Vec at, Angle heading);
    void add_corpse(const EnemyKind& kind, Vec at, bool mirrored);
    /// Rays and a string of bursts, where a boss has died.
    void add_downfall(Vec at) { downfalls_.push_back({at}); }
    bool is_rumbling() const { return !downfalls_.empty(); }
    /// A ring that races out from a point.
    void add_wave(Vec at, int reach);
    /// A row of a clip's frames or, without one, lightning.
    void add_ray(Vec from, Vec to, std::optional<ClipId> clip);

    /// Ages everything by a tick.
    void update(const Catalog& catalog);

    Litter& litter() { return litter_; }
    const Litter& litter() const { return litter_; }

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
    struct Wave {
        Vec at;
        int radius;
        int reach;
    };
    struct Ray {
        Vec from;
        Vec to;
        std::optional<ClipId> clip;
        Ticks age;
    };

    struct Downfall {
        Vec at;
        Ticks age = 0;
    };

    void update_downfalls(const Catalog& catalog);
    static void draw_downfall(const Frame& frame, const Downfall& downfall);
    static void draw_ray(const Frame& frame, const Ray& ray);

    std::vector<Ray> rays_;
    std::vector<Puff> puffs_;
    std::vector<Corpse> corpses_;
    std::vector<Downfall> downfalls_;
    std::vector<Spark> sparks_;
    std::vector<Flash> flashes_;
    std::vector<Wave> waves_;
    Litter litter_;
    Rng rng_;
};

} // namespace td
