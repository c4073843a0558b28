#pragma once

#include "content/gear.hpp"
#include "content/prisoners.hpp"

#include <variant>

namespace td {

namespace event {

struct Fired {
    WeaponId weapon;
};
struct Killed {
    EnemyId enemy;
};
struct Broke {
    PropId prop;
};
struct Gained {
    Loot loot;
};
struct Joined {
    SynergyId synergy;
};
struct Freed {
    Prisoner prisoner;
};
struct Blasted {
    Fixed radius;
};
/// These two run from a place to the event's.
struct Beam {
    ClipId clip;
    Vec from;
};
struct Bolt {
    Vec from;
};

} // namespace event

/// Something that happened in a tick, for the view to present. The rules never read these.
struct Event {
    using What = std::variant<Cue, Show, event::Fired, event::Killed, event::Broke, event::Gained,
                              event::Joined, event::Freed, event::Blasted, event::Beam, event::Bolt>;
    What what;
    Vec at;
    Angle direction;
};

} // namespace td
