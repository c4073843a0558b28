#pragma once

#include "platform/window.hpp"
#include "support/variable.hpp"

#include <SDL.h>

namespace td {

/// A real Window on SDL's driver that needs no display.
struct Desk {
    Desk() {
        // That driver's windows never have the focus.
        SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
        for (Uint32 id = 1; !native; ++id) native = SDL_GetWindowFromID(id);
        window.poll();
    }

    std::vector<DeviceEvent> send(SDL_Event event) {
        SDL_PushEvent(&event);
        return window.poll();
    }

    Variable driver{"SDL_VIDEODRIVER", "dummy"};
    Window window{1, {.vsync = false}};
    SDL_Window* native = nullptr;
};

/// It is plugged in for as long as this object lasts.
class VirtualPad {
public:
    VirtualPad() {
        SDL_VirtualJoystickDesc description{.version = SDL_VIRTUAL_JOYSTICK_DESC_VERSION,
                                            .type = SDL_JOYSTICK_TYPE_GAMECONTROLLER,
                                            .naxes = SDL_CONTROLLER_AXIS_MAX,
                                            .nbuttons = SDL_CONTROLLER_BUTTON_MAX,
                                            .userdata = this};
        description.Rumble = [](void* self, Uint16 low, Uint16 /*high*/) {
            static_cast<VirtualPad*>(self)->motor = low;
            return 0;
        };
        joystick_ = SDL_JoystickOpen(SDL_JoystickAttachVirtualEx(&description));
        pull(SDL_CONTROLLER_AXIS_TRIGGERLEFT, 0);
        pull(SDL_CONTROLLER_AXIS_TRIGGERRIGHT, 0);
    }
    VirtualPad(const VirtualPad&) = delete;
    VirtualPad& operator=(const VirtualPad&) = delete;
    ~VirtualPad() {
        const SDL_JoystickID id = SDL_JoystickInstanceID(joystick_);
        for (int index = 0; index < SDL_NumJoysticks(); ++index) {
            if (SDL_JoystickGetDeviceInstanceID(index) == id) SDL_JoystickDetachVirtual(index);
        }
        SDL_JoystickClose(joystick_);
    }

    void set(SDL_GameControllerButton button, bool down) {
        SDL_JoystickSetVirtualButton(joystick_, button, down ? 1 : 0);
    }
    void tilt(Stick stick, Vec way) {
        const int across = stick == Stick::Left ? SDL_CONTROLLER_AXIS_LEFTX : SDL_CONTROLLER_AXIS_RIGHTX;
        set_axis(across, way.x.raw() * SDL_JOYSTICK_AXIS_MAX / Fixed::one);
        set_axis(across + 1, way.y.raw() * SDL_JOYSTICK_AXIS_MAX / Fixed::one);
    }
    /// A virtual trigger rests at the low end of its axis.
    void pull(SDL_GameControllerAxis trigger, Percent depth) {
        set_axis(trigger, SDL_JOYSTICK_AXIS_MIN + (UINT16_MAX * depth / 100));
    }

    int motor = 0;

private:
    void set_axis(int axis, int value) {
        SDL_JoystickSetVirtualAxis(joystick_, axis, static_cast<Sint16>(value));
    }

    SDL_Joystick* joystick_;
};

} // namespace td
