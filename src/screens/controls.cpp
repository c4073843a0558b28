#include "screens/controls.hpp"

#include "core/overloaded.hpp"

namespace td {
namespace {

struct Binding {
    Command command;
    Button button;
};

constexpr auto bindings = std::to_array<Binding>({
    {Command::MoveUp, Button::W},
    {Command::MoveLeft, Button::A},
    {Command::MoveDown, Button::S},
    {Command::MoveRight, Button::D},
    {Command::AimUp, Button::Up},
    {Command::AimLeft, Button::Left},
    {Command::AimDown, Button::Down},
    {Command::AimRight, Button::Right},
    {Command::Fire, Button::MouseLeft},
    {Command::Roll, Button::Space},
    {Command::Roll, Button::MouseRight},
    {Command::Use, Button::E},
    {Command::Reload, Button::R},
    {Command::NextWeapon, Button::C},
    {Command::NextWeapon, Button::WheelDown},
    {Command::PreviousWeapon, Button::WheelUp},
    {Command::Flare, Button::Q},
    {Command::Item, Button::F},
    {Command::Map, Button::Tab},
    {Command::Inventory, Button::I},
    {Command::Pause, Button::Escape},
    {Command::Help, Button::F1},
    {Command::MenuUp, Button::Up},
    {Command::MenuUp, Button::W},
    {Command::MenuLeft, Button::Left},
    {Command::MenuLeft, Button::A},
    {Command::MenuDown, Button::Down},
    {Command::MenuDown, Button::S},
    {Command::MenuRight, Button::Right},
    {Command::MenuRight, Button::D},
    {Command::NextTab, Button::E},
    {Command::NextTab, Button::Tab},
    {Command::PreviousTab, Button::Q},
    {Command::Confirm, Button::Enter},
    {Command::Confirm, Button::KeypadEnter},
    {Command::Back, Button::Escape},
});

bool holds(const std::vector<Button>& buttons, Button button) {
    return std::ranges::count(buttons, button) > 0;
}

bool holds(const std::vector<Button>& buttons, Command command) {
    return std::ranges::any_of(
        bindings, [&](Binding bound) { return bound.command == command && holds(buttons, bound.button); });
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

} // namespace

void Controls::handle(const DeviceEvent& event) {
    std::visit(Overloaded{
                   [&](device::Pressed press) {
                       typed_.push_back(press.button);
                       if (!holds(held_, press.button)) held_.push_back(press.button);
                       if (!press.repeat) pressed_.push_back(press.button);
                   },
                   [&](device::Released lift) { release(lift.button); },
                   [&](device::PointerMoved move) {
                       pointer_ = move.at;
                       pointer_moved_ = true;
                   },
                   [&](device::FocusLost) {
                       held_.clear();
                       focus_lost_ = true;
                   },
                   [](device::Quit) {},
               },
               event);
}

void Controls::next_tick() {
    pressed_.clear();
    typed_.clear();
    pointer_moved_ = focus_lost_ = false;
}

void Controls::release(Button button) {
    std::erase(held_, button);
}

bool Controls::pressed(Button button) const {
    return holds(pressed_, button);
}

bool Controls::pressed(Command command) const {
    return holds(pressed_, command);
}

bool Controls::typed(Button button) const {
    return holds(typed_, button);
}

bool Controls::typed(Command command) const {
    return holds(typed_, command);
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
        const std::optional<int> digit = digit_on(button);
        const std::string label = digit ? std::to_string(*digit) : label_of(button);
        if (button == Button::Space) text += ' ';
        if (label.size() == 1 && (std::isalnum(label[0]) != 0 || label == "-")) text += label;
    }
    return text;
}

bool Controls::held(Button button) const {
    return holds(held_, button) || pressed(button);
}

bool Controls::held(Command command) const {
    return holds(held_, command) || pressed(command);
}

Point Controls::direction(Command up) const {
    const auto push = [&](int offset) { return held(after(up, offset)) ? 1 : 0; };
    return {push(3) - push(1), push(2) - push(0)};
}

std::string label_of(Command command) {
    return label_of(std::ranges::find(bindings, command, &Binding::command)->button);
}

std::string move_keys_label() {
    std::string keys = label_of(Command::MoveUp);
    for (int offset = 1; offset < 4; ++offset) keys += " " + label_of(after(Command::MoveUp, offset));
    return keys;
}

} // namespace td
