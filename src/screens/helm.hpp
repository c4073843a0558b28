#pragma once

#include "screens/controls.hpp"
#include "view/scene.hpp"

namespace td {

/// Turns the controls into the simulation's Input. The mouse, keys or a stick aim: whichever was used last.
class Helm {
public:
    Input read(const Controls& controls, const Scene& scene, const World& world, bool aim_assist);
    bool aims_by_mouse() const { return by_mouse_; }
    /// By keys or a stick, just now.
    bool is_aiming() const { return aim_left_ > 0; }

private:
    bool by_mouse_ = false;
    std::optional<Point> pointer_;
    Angle held_aim_;
    /// A tapped arrow or a flicked stick goes on aiming for a moment, so that a shot that had to wait still
    /// goes its way.
    Ticks aim_left_ = 0;
};

} // namespace td
