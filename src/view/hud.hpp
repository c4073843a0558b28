#pragma once

#include "view/chart.hpp"

namespace td {

/// What is drawn over the picture, in the bands that a standard room leaves free.
class Hud {
public:
    explicit Hud(const World& world) : chart_(world) {}

    /// Call after each step.
    void follow(const World& world);
    void draw(Painter& painter, const World& world) const;

    const Chart& chart() const { return chart_; }
    /// Whether the middle of the bottom band is in use.
    bool is_busy(const World& world, const Catalog& catalog) const;

private:
    struct Card {
        Loot loot;
        Ticks left;
    };

    void draw_minimap(Painter& painter, const World& world) const;

    Chart chart_;
    std::optional<Card> card_;
};

} // namespace td
