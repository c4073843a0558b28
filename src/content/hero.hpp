#pragma once

#include "content/ids.hpp"

#include <string>

namespace td {

struct HeroKind {
    struct Poses {
        ClipId idle, move, idle_back, move_back, roll, hurt, death;
    };

    std::string name;
    Poses poses{};
    int hearts = 0;
    int keys = 0;
    WeaponId weapon{};
};

HeroKind read_hero(const Toml& source, const Catalog& catalog);

} // namespace td
