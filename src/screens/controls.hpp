#pragma once

#include "platform/devices.hpp"

#include <optional>
#include <vector>

namespace td {

enum class Command : std::uint8_t {
    MoveUp,
    MoveLeft,
    MoveDown,
    MoveRight,
    AimUp,
    AimLeft,
    AimDown,
    AimRight,
    Fire,
    Roll,
    Use,
    Reload,
    NextWeapon,
    PreviousWeapon,
    Flare,
    Item,
    Map,
    Inventory,
    Pause,
    Help,
    MenuUp,
    MenuLeft,
    MenuDown,
    MenuRight,
    NextTab,
    PreviousTab,
    Confirm,
    Back,
};

/// The keyboard and mouse as of this tick. Built from events, so a tap between two ticks still counts.
class Controls {
public:
    void handle(const DeviceEvent& event);
    /// Forgets this tick's presses.
    void next_tick();
    /// So that the click that chose "Resume" does not also fire.
    void release(Button button);

    bool pressed(Button button) const;
    bool pressed(Command command) const;
    bool pressed_any() const { return !pressed_.empty(); }
    /// Pressed, or repeated by a key that is held.
    bool typed(Button button) const;
    bool typed(Command command) const;
    /// The digits typed, in order.
    std::vector<int> typed_digits() const;
    /// The digits, letters, spaces and dashes typed, as the player's layout prints them.
    std::string typed_text() const;
    /// Down now, or at any moment since the last tick.
    bool held(Button button) const;
    bool held(Command command) const;
    /// From four commands that run up, left, down, right.
    Point direction(Command up) const;

    /// Nothing until the mouse has moved.
    std::optional<Point> pointer() const { return pointer_; }
    bool pointer_moved() const { return pointer_moved_; }
    bool focus_lost() const { return focus_lost_; }

private:
    std::vector<Button> held_;
    std::vector<Button> pressed_;
    std::vector<Button> typed_;
    std::optional<Point> pointer_;
    bool pointer_moved_ = false;
    bool focus_lost_ = false;
};

/// The name of a command's first button, for prompts.
std::string label_of(Command command);
/// Of the four keys that move, such as "W A S D".
std::string move_keys_label();

} // namespace td
