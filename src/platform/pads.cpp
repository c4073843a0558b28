#include "platform/pads.hpp"

#include "core/id.hpp"

namespace td {
namespace {

static_assert(index_of(Button::PadTouch) - index_of(Button::PadA) == SDL_CONTROLLER_BUTTON_TOUCHPAD);

PadMake make_of(SDL_GameController* pad) {
    switch (SDL_GameControllerGetType(pad)) {
    case SDL_CONTROLLER_TYPE_PS3:
    case SDL_CONTROLLER_TYPE_PS4:
    case SDL_CONTROLLER_TYPE_PS5: return PadMake::PlayStation;
    case SDL_CONTROLLER_TYPE_NINTENDO_SWITCH_PRO: return PadMake::Nintendo;
    default: return PadMake::Xbox;
    }
}

} // namespace

void Pads::translate(const SDL_Event& event, std::vector<DeviceEvent>& events) {
    switch (event.type) {
    case SDL_CONTROLLERDEVICEADDED:
        // Only this event has a device's index; the others have its instance id.
        if (SDL_GameController* pad = SDL_GameControllerOpen(event.cdevice.which))
            open_[SDL_JoystickGetDeviceInstanceID(event.cdevice.which)].reset(pad);
        break;
    case SDL_CONTROLLERDEVICEREMOVED:
        if (const auto gone = open_.extract(event.cdevice.which); gone && gone.mapped().get() == in_use_) {
            in_use_ = nullptr;
            events.emplace_back(device::PadLost{});
        }
        break;
    case SDL_CONTROLLERBUTTONDOWN:
    case SDL_CONTROLLERBUTTONUP: {
        const bool down = event.type == SDL_CONTROLLERBUTTONDOWN;
        if (event.cbutton.button <= SDL_CONTROLLER_BUTTON_TOUCHPAD &&
            take_up(event.cbutton.which, down, events))
            events.push_back(
                button_event(static_cast<Button>(index_of(Button::PadA) + event.cbutton.button), down));
        break;
    }
    case SDL_CONTROLLERAXISMOTION:
        if (take_up(event.caxis.which, std::abs(event.caxis.value) > SDL_JOYSTICK_AXIS_MAX / 2, events))
            add_axis(static_cast<SDL_GameControllerAxis>(event.caxis.axis), event.caxis.value, events);
        break;
    default: break;
    }
}

void Pads::rumble(Percent strength) {
    constexpr Uint32 lasts_ms = 100;
    if (!in_use_ || (std::exchange(rumble_, strength) == 0 && strength == 0)) return;
    const auto level = static_cast<Uint16>(UINT16_MAX * strength / 100);
    SDL_GameControllerRumble(in_use_, level, level, lasts_ms);
}

bool Pads::take_up(SDL_JoystickID pad, bool deliberate, std::vector<DeviceEvent>& events) {
    const auto found = open_.find(pad);
    if (found == open_.end()) return false;
    if (found->second.get() == in_use_) return true;
    if (in_use_ && !deliberate) return false;
    in_use_ = found->second.get();
    triggers_down_ = {};
    events.emplace_back(device::PadTakenUp{make_of(in_use_)});
    return true;
}

void Pads::add_axis(SDL_GameControllerAxis axis, int value, std::vector<DeviceEvent>& events) {
    if (axis >= SDL_CONTROLLER_AXIS_TRIGGERLEFT) {
        const bool left = axis == SDL_CONTROLLER_AXIS_TRIGGERLEFT;
        bool& down = triggers_down_[left ? 0 : 1];
        // It lets go further out than it takes hold, so that a finger at the edge does not roll twice.
        const Percent threshold = down ? 20 : 30;
        if (down == (value > SDL_JOYSTICK_AXIS_MAX * threshold / 100)) return;
        down = !down;
        events.push_back(button_event(left ? Button::PadLeftTrigger : Button::PadRightTrigger, down));
        return;
    }
    const auto tilt = [&](SDL_GameControllerAxis along) {
        return Fixed::ratio(SDL_GameControllerGetAxis(in_use_, along), SDL_JOYSTICK_AXIS_MAX);
    };
    events.emplace_back(
        axis <= SDL_CONTROLLER_AXIS_LEFTY
            ? device::StickMoved{Stick::Left,
                                 {tilt(SDL_CONTROLLER_AXIS_LEFTX), tilt(SDL_CONTROLLER_AXIS_LEFTY)}}
            : device::StickMoved{Stick::Right,
                                 {tilt(SDL_CONTROLLER_AXIS_RIGHTX), tilt(SDL_CONTROLLER_AXIS_RIGHTY)}});
}

} // namespace td
