#pragma once

#include "sim/world.hpp"

namespace td {

namespace use {

struct Open {
    ChestId chest;
};
struct Take {
    /// Its place in World::pickups.
    std::size_t pickup;
};
/// Only a plain lock yields; at other gates the player is told what opens them.
struct TryGate {
    DoorId door;
};
struct Flip {
    PropIndex prop;
    Side side;
};
struct Lift {
    PropIndex prop;
};
struct Visit {
    StationId station;
};
struct Descend {};

} // namespace use

struct Usable {
    using What =
        std::variant<use::Open, use::Take, use::TryGate, use::Flip, use::Lift, use::Visit, use::Descend>;
    What what;
    Vec at;
};

/// What the Use key would act on now. The view shows this same answer as a prompt.
std::optional<Usable> find_usable(const World& world, const Catalog& catalog, const Hero& hero);

/// On a press: throws what is carried, or acts on the nearest usable thing.
void use_things(Sim sim, Hero& hero);

} // namespace td
