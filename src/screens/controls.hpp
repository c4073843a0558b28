#pragma once

#include "screens/bindings.hpp"

namespace td {

/// The keyboard, mouse and pad as of this tick. Built from events, so a tap between two ticks still counts.
class Controls {
public:
    /// Takes on the bindings and the pad's options. What is wrong with them is news.
    void obey(const UserSettings& settings, News& news);
    /// Takes these on cell for cell, and notes them in the settings, which cannot hold an empty first cell.
    void rebind(const Bindings& bindings, UserSettings& settings);
    void handle(const DeviceEvent& event);
    /// Forgets this tick's presses.
    void next_tick();
    /// So that the click that chose "Resume" does not also fire, nor a walk scroll the pause menu.
    void change_screen();

    bool pressed(Button button) const;
    bool pressed(Command command) const;
    /// Shift was down at that moment, though it may be up again by now.
    bool pressed_with_shift(Button button) const;
    /// For a command of play that also works in a menu: by a button that is not needed there.
    bool pressed_in_menu(Command command) const;
    /// The first of this tick.
    std::optional<Button> any_pressed() const;
    /// Pressed, or repeated by a button that is held.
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
    /// Zero within the dead zone, and from there up to a length of 1.
    Vec move_stick() const { return tilt_of(stick_that(Command::MoveUp)); }
    Vec aim_stick() const { return tilt_of(stick_that(Command::AimUp)); }

    /// Nothing until the mouse has moved, nor while the pad is in use.
    std::optional<Point> pointer() const { return by_pad_ ? std::nullopt : pointer_; }
    bool pointer_moved() const { return pointer_moved_; }
    bool focus_lost() const { return focus_lost_; }
    /// The pad was unplugged while it was in use.
    bool pad_lost() const { return pad_lost_; }
    /// Whether the pad was used after the keyboard and mouse.
    bool by_pad() const { return by_pad_; }

    const Bindings& bindings() const { return bindings_; }
    std::string label(Button button) const { return label_of(button, make_); }
    /// For prompts: of a command's first button on the device last used, or of them all.
    std::string label(Command command) const;
    std::string labels(Command command) const;
    /// Of four commands that run up, left, down, right, such as "W A S D" or "Left stick".
    std::string directions_label(Command up) const;
    std::string stick_label(Command direction) const;

private:
    void press(Button button, bool repeat);
    void move(Stick stick, Vec tilt);
    void let_go_of_pad();
    bool any_gives(const std::vector<Button>& buttons, Command command) const;
    std::vector<Button> buttons_in_hand(Command command) const;
    Stick stick_that(Command direction) const;
    Vec tilt_of(Stick stick) const;

    Bindings bindings_;
    /// The same, as the settings have them.
    UserSettings::Bindings named_;
    Percent dead_zone_ = UserSettings().dead_zone;
    bool swap_sticks_ = false;

    std::vector<Button> held_;
    std::vector<Button> pressed_;
    std::vector<Button> shifted_;
    std::vector<Button> typed_;
    std::optional<Point> pointer_;
    bool pointer_moved_ = false;
    bool focus_lost_ = false;
    bool pad_lost_ = false;

    bool by_pad_ = false;
    PadMake make_{};
    std::array<Vec, 2> sticks_;
    /// The button that the left stick stands for just now.
    std::optional<Button> leaning_;
    /// A keyboard repeats a held key by itself, and a pad does not.
    std::optional<Button> repeating_;
    int repeating_for_ = 0;
};

} // namespace td
