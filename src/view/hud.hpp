#pragma once

#include "view/boss_banner.hpp"
#include "view/chart.hpp"

namespace td {

/// What is drawn over the picture, in the bands that a standard room leaves free.
class Hud {
public:
    explicit Hud(const World& world) : chart_(world) {}

    /// Call after each step.
    void follow(const World& world, const Catalog& catalog);
    void draw(Painter& painter, const World& world) const;

    const Chart& chart() const { return chart_; }
    /// Whether the middle of the bottom band is in use.
    bool is_busy(const World& world, const Catalog& catalog) const;

private:
    /// A boss was beaten without a wound.
    struct Untouched {};
    using Card = std::variant<event::Gained, event::Joined, event::Freed, Untouched>;

    /// Cards wait for a fight to end, since they would hide shots.
    bool shows_card(const World& world) const { return !cards_.empty() && !world.fight; }
    void draw_first_card(Painter& painter) const;
    void draw_minimap(Painter& painter, const World& world) const;

    Chart chart_;
    /// The first is on show, and the others wait.
    std::vector<Card> cards_;
    Ticks card_age_ = 0;
    BossBanner boss_banner_;
};

} // namespace td
