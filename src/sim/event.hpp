#pragma once

#include "content/cue.hpp"
#include "core/vec.hpp"

#include <variant>

namespace td {

/// Something that can lie on the floor and be taken.
using Loot = std::variant<SupplyId, WeaponId, ItemId>;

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

} // namespace event

/// Something that happened in a tick, for the view to present. The rules never read these.
struct Event {
    using What = std::variant<Cue, Show, event::Fired, event::Killed, event::Broke, event::Gained>;
    What what;
    Vec at;
    Angle direction;
};

} // namespace td
