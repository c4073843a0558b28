#pragma once

#include "sim/world.hpp"

namespace td {

/// Adds the shots of one volley, from the place and along the aim of the barrage's cause.
void fire_volley(Sim sim, const Hero& hero, const Barrage& barrage);

} // namespace td
