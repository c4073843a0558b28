#pragma once

#include "bot/errands.hpp"
#include "bot/fighting.hpp"

namespace td {

/// Plays through Input alone, with a person's limits, and knows only what the screen and the map show.
class Bot {
public:
    Bot() = default;
    explicit Bot(Skill skill, Style style = Style::Dodge, Armoury armoury = Armoury::Any)
        : skill_(skill), style_(style), armoury_(armoury) {}

    /// Call it before each step.
    Input decide(const World& world, const Catalog& catalog);

private:
    Input think(const World& world, const Catalog& catalog);

    Skill skill_ = Skill::Expert;
    Style style_ = Style::Dodge;
    Armoury armoury_ = Armoury::Any;
    Eyes eyes_{limits_of(skill_).reaction};
    Errands errands_;
    std::optional<Fighter> fighter_;
    /// What its hands keep doing until the next thought.
    Input intent_;
    Ticks thought_at_ = long_ago;
};

} // namespace td
