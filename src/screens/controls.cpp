#include "screens/controls.hpp"

#include "core/overloaded.hpp"

namespace td {
namespace {

bool holds(const std::vector<Button>& buttons, Button button) {
    return std::ranges::count(buttons, button) > 0;
}

std::optional<int> digit_on(Button button) {
    for (const Button one : {Button::Digit1, Button::Keypad1}) {
        const int place = static_cast<int>(button) - static_cast<int>(one);
        if (place >= 0 && place < 10) return (place + 1) % 10;
    }
    return std::nullopt;
}

Command after(Command command, int count) {
    return static_cast<Command>(index_of(command) + count);
}

Button nearest_way(Vec tilt) {
    if (tilt.x.abs() > tilt.y.abs()) return tilt.x < 0 ? Button::StickLeft : Button::StickRight;
    return tilt.y < 0 ? Button::StickUp : Button::StickDown;
}

} // namespace

void Controls::obey(const UserSettings& settings, News& news) {
    if (settings.bindings != named_) bindings_ = Bindings(settings.bindings, news);
    named_ = settings.bindings;
    dead_zone_ = settings.dead_zone;
    swap_sticks_ = settings.swap_sticks;
}

void Controls::rebind(const Bindings& bindings, UserSettings& settings) {
    bindings.write_to(settings.bindings);
    bindings_ = bindings;
    named_ = settings.bindings;
}

void Controls::handle(const DeviceEvent& event) {
    std::visit(Overloaded{
                   [&](device::Pressed down) { press(down.button, down.repeat); },
                   [&](device::Released up) { std::erase(held_, up.button); },
                   [&](device::PointerMoved moved) {
                       pointer_ = moved.at;
                       pointer_moved_ = true;
                       by_pad_ = false;
                   },
                   [&](device::StickMoved moved) { move(moved.stick, moved.tilt); },
                   [&](device::PadTakenUp pad) {
                       let_go_of_pad();
                       make_ = pad.make;
                   },
                   [&](device::PadLost) {
                       let_go_of_pad();
                       pad_lost_ = by_pad_;
                   },
                   [&](device::FocusLost) {
                       let_go_of_pad();
                       held_.clear();
                       focus_lost_ = true;
                   },
                   [](device::Quit) {},
               },
               event);
}

void Controls::press(Button button, bool repeat) {
    typed_.push_back(button);
    if (!holds(held_, button)) held_.push_back(button);
    if (repeat) return;
    pressed_.push_back(button);
    if (holds(held_, Button::LeftShift) || holds(held_, Button::RightShift)) shifted_.push_back(button);
    by_pad_ = is_on_pad(button);
    repeating_ = by_pad_ ? std::optional(button) : std::nullopt;
    repeating_for_ = 0;
}

void Controls::move(Stick stick, Vec tilt) {
    sticks_[index_of(stick)] = tilt;
    if (!tilt_of(stick).is_zero()) by_pad_ = true;
    if (stick != Stick::Left) return;
    // It lets go nearer the middle than it takes hold, so that a thumb at the edge moves a cursor once.
    const bool far = !tilt_of(stick).within(leaning_ ? Fixed::ratio(1, 4) : Fixed::ratio(1, 2));
    const std::optional<Button> way = far ? std::optional(nearest_way(tilt)) : std::nullopt;
    if (way == leaning_) return;
    if (leaning_) std::erase(held_, *leaning_);
    if (way) press(*way, false);
    leaning_ = way;
}

void Controls::let_go_of_pad() {
    std::erase_if(held_, is_on_pad);
    sticks_ = {};
    leaning_.reset();
}

void Controls::next_tick() {
    constexpr int first_repeat = 20;
    constexpr int between_repeats = 5;
    pressed_.clear();
    shifted_.clear();
    typed_.clear();
    pointer_moved_ = focus_lost_ = pad_lost_ = false;
    if (repeating_ && holds(held_, *repeating_) && ++repeating_for_ == first_repeat) {
        typed_.push_back(*repeating_);
        repeating_for_ -= between_repeats;
    }
}

void Controls::change_screen() {
    std::erase(held_, Button::MouseLeft);
    repeating_.reset();
}

bool Controls::any_gives(const std::vector<Button>& buttons, Command command) const {
    return std::ranges::any_of(buttons, [&](Button button) { return bindings_.gives(button, command); });
}

bool Controls::pressed(Button button) const {
    return holds(pressed_, button);
}

bool Controls::pressed_with_shift(Button button) const {
    return holds(shifted_, button);
}

bool Controls::pressed(Command command) const {
    return any_gives(pressed_, command);
}

bool Controls::pressed_in_menu(Command command) const {
    constexpr std::array steering{Command::MenuUp, Command::MenuLeft, Command::MenuDown, Command::MenuRight,
                                  Command::Confirm};
    return pressed(command) && !pressed(Button::MouseLeft) && !pressed(Button::WheelUp) &&
           !pressed(Button::WheelDown) &&
           std::ranges::none_of(steering, [&](Command other) { return pressed(other); });
}

std::optional<Button> Controls::any_pressed() const {
    return pressed_.empty() ? std::nullopt : std::optional(pressed_.front());
}

bool Controls::typed(Button button) const {
    return holds(typed_, button);
}

bool Controls::typed(Command command) const {
    return any_gives(typed_, command);
}

std::vector<int> Controls::typed_digits() const {
    std::vector<int> digits;
    for (const Button button : typed_) {
        if (const std::optional<int> digit = digit_on(button)) digits.push_back(*digit);
    }
    return digits;
}

std::string Controls::typed_text() const {
    std::string text;
    for (const Button button : typed_) {
        if (!is_key(button)) continue;
        const std::optional<int> digit = digit_on(button);
        const std::string name = digit ? std::to_string(*digit) : label(button);
        if (button == Button::Space) text += ' ';
        if (name.size() == 1 && (std::isalnum(name[0]) != 0 || name == "-")) text += name;
    }
    return text;
}

bool Controls::held(Button button) const {
    return holds(held_, button) || pressed(button);
}

bool Controls::held(Command command) const {
    return any_gives(held_, command) || pressed(command);
}

Point Controls::direction(Command up) const {
    const auto push = [&](int offset) { return held(after(up, offset)) ? 1 : 0; };
    return {push(3) - push(1), push(2) - push(0)};
}

Stick Controls::stick_that(Command direction) const {
    if (direction > Command::AimRight) return Stick::Left;
    return (direction >= Command::AimUp) == swap_sticks_ ? Stick::Left : Stick::Right;
}

Vec Controls::tilt_of(Stick stick) const {
    // Few sticks reach their rim in every direction.
    constexpr Fixed rim = Fixed::ratio(95, 100);
    const Fixed dead = Fixed::ratio(dead_zone_, 100);
    const Vec tilt = sticks_[index_of(stick)];
    if (tilt.within(dead)) return {};
    return tilt.with_length(std::min<Fixed>((tilt.length() - dead) / (rim - dead), 1));
}

std::vector<Button> Controls::buttons_in_hand(Command command) const {
    std::vector<Button> buttons = bindings_.buttons(command);
    std::erase_if(buttons, [&](Button button) { return is_on_pad(button) != by_pad_; });
    return buttons;
}

std::string Controls::label(Command command) const {
    const std::vector<Button> buttons = buttons_in_hand(command);
    return buttons.empty() ? "Unbound" : label(buttons.front());
}

std::string Controls::labels(Command command) const {
    std::string all;
    for (const Button button : buttons_in_hand(command)) all += (all.empty() ? "" : ", ") + label(button);
    return all.empty() ? label(command) : all;
}

std::string Controls::directions_label(Command up) const {
    if (by_pad_) return stick_label(up);
    std::string keys = label(up);
    for (int offset = 1; offset < 4; ++offset) keys += " " + label(after(up, offset));
    return keys == "Up Left Down Right" ? "Arrows" : keys;
}

std::string Controls::stick_label(Command direction) const {
    return stick_that(direction) == Stick::Left ? "Left stick" : "Right stick";
}

} // namespace td
