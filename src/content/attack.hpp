#pragma once

#include "content/projectile.hpp"

namespace td {

/// How the shots of one volley are spread round the aim.
namespace pattern {

/// Evenly over an arc, from full speed down by `slower`.
struct Fan {
    int count;
    Angle arc;
    Percent slower;
};
/// Evenly round the circle. A gap leaves out that many in a row, somewhere near the aim.
struct Ring {
    int count;
    int gap;
};
/// At random within an arc, each up to `slower` below full speed.
struct Scatter {
    int count;
    Angle arc;
    Percent slower;
};
/// Side by side. A gap leaves out that many in a row, anywhere.
struct Row {
    int count;
    Fixed width;
    int gap;
};
/// A ring whose speeds make it grow as a shape with these corners, each within the unit circle.
struct Polygon {
    std::vector<Vec> corners;
    int count_a_side;
};
/// Shots that keep these places, given for a flight to the east.
struct Shape {
    std::vector<Vec> places;
};

} // namespace pattern

using Pattern = std::variant<pattern::Fan, pattern::Ring, pattern::Scatter, pattern::Row, pattern::Polygon,
                             pattern::Shape>;

enum class Aiming : std::uint8_t { Given, Foe, Ahead, East };
constexpr auto names_of(Aiming /*tag*/) {
    return name_list("given", "foe", "ahead", "east");
}

enum class Origin : std::uint8_t { Self, Foe, RoundFoe, Anywhere, Wall };
constexpr auto names_of(Origin /*tag*/) {
    return name_list("self", "foe", "round_foe", "anywhere", "wall");
}

/// Timing, pattern and projectile. Heroes, enemies, props and shots all attack with these.
struct Attack {
    ProjectileId projectile{};
    Pattern pattern;
    int volleys = 1;
    Ticks interval = 1;
    Ticks delay = 0;
    /// The first volley's turn away from the aim, and what each later one adds.
    Angle offset;
    Angle turn;
    /// After so many volleys the turning reverses; 0 for never.
    int sway = 0;
    Aiming aiming{};
    Origin origin{};
    /// From the foe, for Origin::RoundFoe.
    Fixed distance;
    std::optional<SoundId> sound;
};

Attack read_attack(const Toml& source, const Catalog& catalog);

} // namespace td
