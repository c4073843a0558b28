#pragma once

#include "content/perks.hpp"

#include <string>

namespace td {

struct HeroKind {
    struct Poses {
        ClipId idle, move, idle_back, move_back, idle_side, move_side, roll, hurt, death;
    };

    std::string name;
    std::string text;
    Poses poses{};
    int hearts = 0;
    int keys = 0;
    int coins = 0;
    int armour = 0;
    WeaponId weapon{};
    std::vector<ItemId> items;
    Perks perks;
};

HeroKind read_hero(const Toml& source, const Catalog& catalog);

} // namespace td
