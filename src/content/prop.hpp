#pragma once

#include "content/effect.hpp"
#include "content/kinds.hpp"
#include "core/vec.hpp"

namespace td {

/// A flat prop is walked over. A low one stops feet, and a tall one shots as well.
enum class Stature : std::uint8_t { Flat, Low, Tall };
constexpr auto names_of(Stature /*tag*/) {
    return name_list("flat", "low", "tall");
}

struct PropKind {
    struct Breaking {
        int health;
        ClipId remains;
        SoundId sound;
        Effects effects;
    };

    /// Acts now and then during its room's fight.
    struct Trap {
        Ticks every;
        Ticks warning;
        ClipId warn_pose;
        Angle aim;
        Effects effects;
    };

    ClipId clip{};
    /// In tiles.
    Point size{1, 1};
    Stature stature{};
    /// The radius of its light, in pixels.
    int glow = 0;
    std::optional<Breaking> breaks;
    /// What it becomes when lifted and thrown. Such a prop also breaks under a roll.
    std::optional<AttackId> thrown;
    /// How it looks once flipped toward each side that it can fall to. West is east, mirrored.
    EnumArray<Side, std::optional<ClipId>> flipped;
    bool burns = false;
    /// How a flat prop carries walkers, in pixels a tick.
    Vec current;
    bool slippery = false;
    std::optional<Trap> trap;
    /// In a room of this kind it is the shrine, the prisoner's cage or the lift.
    std::optional<RoomKind> serves;

    Terrain terrain() const {
        if (stature == Stature::Flat) return Terrain::Ground;
        return breaks ? Terrain::Breakable : Terrain::Solid;
    }
};

PropKind read_prop(const Toml& source, const Catalog& catalog);

} // namespace td
