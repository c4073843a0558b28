#pragma once

#include "bot/errands.hpp"

namespace td {

/// Plays through Input alone: fights, opens what it finds, visits every room that it can, and goes down.
/// It has no human limits yet, so its results say nothing about difficulty.
class Bot {
public:
    Input decide(const World& world, const Catalog& catalog);

private:
    Errands errands_;
};

} // namespace td
