#pragma once

#include "screens/controls.hpp"
#include "view/scene.hpp"

namespace td {

/// Turns the controls into the simulation's Input. The mouse or the arrow keys aim: whichever was used last.
class Helm {
public:
    Input read(const Controls& controls, const Scene& scene, const World& world);
    bool aims_by_mouse() const { return by_mouse_; }

private:
    bool by_mouse_ = true;
    Angle key_aim_;
    /// A tapped arrow goes on aiming for a moment, so that a shot that had to wait still goes its way.
    Ticks key_aim_left_ = 0;
};

} // namespace td
