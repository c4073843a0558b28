#pragma once

#include "core/geometry.hpp"

#include <string>
#include <variant>

namespace td {

/// A key by its place on the keyboard, whatever is printed on it, or a button of the mouse.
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
    WheelUp,
    WheelDown,
};

/// What is printed on the key in the player's own layout.
std::string label_of(Button button);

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
struct FocusLost {};
struct Quit {};

} // namespace device

using DeviceEvent =
    std::variant<device::Pressed, device::Released, device::PointerMoved, device::FocusLost, device::Quit>;

} // namespace td
