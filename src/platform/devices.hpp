#pragma once

#include "core/vec.hpp"

#include <optional>
#include <string>
#include <variant>

namespace td {

/// A key by its place on the keyboard, whatever is printed on it, or a button of the mouse or a pad.
/// Keys have their USB numbers, as SDL's scancodes do; those without a name here are still valid.
enum class Button : std::uint16_t {
    A = 4,
    C = 6,
    D = 7,
    E = 8,
    F = 9,
    G = 10,
    I = 12,
    P = 19,
    Q = 20,
    R = 21,
    S = 22,
    W = 26,
    X = 27,
    Z = 29,
    /// The digits run from 1 to 9, and then 0.
    Digit1 = 30,
    Enter = 40,
    Escape = 41,
    Backspace = 42,
    Tab = 43,
    Space = 44,
    Minus = 45,
    Equals = 46,
    F1 = 58,
    F2,
    F3,
    F4,
    F5,
    F6,
    F7,
    F8,
    F9,
    F10,
    F11,
    F12,
    Home = 74,
    Delete = 76,
    End = 77,
    Right = 79,
    Left,
    Down,
    Up,
    KeypadEnter = 88,
    Keypad1 = 89,
    LeftShift = 225,
    RightShift = 229,
    MouseLeft = 512,
    MouseMiddle,
    MouseRight,
    Mouse4,
    Mouse5,
    WheelUp,
    WheelDown,
    /// In SDL's order, and by their names on an Xbox pad.
    PadA,
    PadB,
    PadX,
    PadY,
    PadBack,
    PadGuide,
    PadStart,
    PadLeftStick,
    PadRightStick,
    PadLeftShoulder,
    PadRightShoulder,
    PadUp,
    PadDown,
    PadLeft,
    PadRight,
    PadExtra,
    PadPaddle1,
    PadPaddle2,
    PadPaddle3,
    PadPaddle4,
    PadTouch,
    PadLeftTrigger,
    PadRightTrigger,
    /// No device sends these: they stand for a stick that is pushed far, to work menus.
    StickUp,
    StickLeft,
    StickDown,
    StickRight,
};

constexpr bool is_key(Button button) {
    return button < Button::MouseLeft;
}
constexpr bool is_on_pad(Button button) {
    return button >= Button::PadA;
}

/// Whose names a pad's buttons bear.
enum class PadMake : std::uint8_t { Xbox, PlayStation, Nintendo };

enum class Stick : std::uint8_t { Left, Right };

/// What is printed on the key in the player's own layout, or on the button of such a pad.
std::string label_of(Button button, PadMake make = {});

/// The name that files use, which is the same in every layout. Empty for a key that has none.
std::string id_of(Button button);
/// Ignores ASCII case and surrounding spaces.
std::optional<Button> button_named(std::string_view id);

namespace device {

/// The wheel is pressed and never held.
struct Pressed {
    Button button;
    /// Sent again by the keyboard while it is held.
    bool repeat = false;
};
struct Released {
    Button button;
};
/// In the game's pixels, kept inside the picture.
struct PointerMoved {
    Point at;
};
/// As the pad reports it, with no dead zone. Each axis runs from -1 to 1.
struct StickMoved {
    Stick stick;
    Vec tilt;
};
/// Of several pads, only the one last used is reported. This comes before its first event.
struct PadTakenUp {
    PadMake make;
};
/// The one last used has been unplugged.
struct PadLost {};
struct FocusLost {};
struct Quit {};

} // namespace device

using DeviceEvent = std::variant<device::Pressed, device::Released, device::PointerMoved, device::StickMoved,
                                 device::PadTakenUp, device::PadLost, device::FocusLost, device::Quit>;

inline DeviceEvent button_event(Button button, bool down, bool repeat = false) {
    return down ? DeviceEvent(device::Pressed{button, repeat}) : device::Released{button};
}

} // namespace td
