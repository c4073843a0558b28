#pragma once

#include "core/units.hpp"
#include "platform/devices.hpp"
#include "platform/sdl.hpp"

#include <array>
#include <map>
#include <vector>

namespace td {

/// Every pad that is plugged in, now or later. The one last used is the player's.
class Pads {
public:
    /// Adds what the event means, if it is a pad's.
    void translate(const SDL_Event& event, std::vector<DeviceEvent>& events);
    /// Call it each frame: the motors stop by themselves if the game stalls.
    void rumble(Percent strength);

private:
    struct Close {
        void operator()(SDL_GameController* pad) const { SDL_GameControllerClose(pad); }
    };

    /// False if the event is to be ignored, as the drift of a pad that lies on the table is.
    bool take_up(SDL_JoystickID pad, bool deliberate, std::vector<DeviceEvent>& events);
    void add_axis(SDL_GameControllerAxis axis, int value, std::vector<DeviceEvent>& events);

    Subsystem subsystem_{SDL_INIT_GAMECONTROLLER};
    std::map<SDL_JoystickID, std::unique_ptr<SDL_GameController, Close>> open_;
    SDL_GameController* in_use_ = nullptr;
    std::array<bool, 2> triggers_down_{};
    Percent rumble_ = 0;
};

} // namespace td
