#include "screens/bindings.hpp"

#include "core/result.hpp"

#include <fmt/core.h>

namespace td {
namespace {

struct Rebindable {
    /// As settings.json has it.
    std::string_view id;
    std::string_view title;
    Bindings::Slots defaults;
};

/// In the order of Command.
constexpr std::array<Rebindable, Bindings::rebindable> rebindables{{
    {"move_up", "Move up", {Button::W}},
    {"move_left", "Move left", {Button::A}},
    {"move_down", "Move down", {Button::S}},
    {"move_right", "Move right", {Button::D}},
    {"aim_up", "Fire up", {Button::Up}},
    {"aim_left", "Fire left", {Button::Left}},
    {"aim_down", "Fire down", {Button::Down}},
    {"aim_right", "Fire right", {Button::Right}},
    {"fire", "Fire", {Button::MouseLeft, {}, Button::PadRightTrigger}},
    {"roll", "Roll", {Button::Space, Button::MouseRight, Button::PadLeftTrigger}},
    {"use", "Use", {Button::E, {}, Button::PadA}},
    {"reload", "Reload", {Button::R, {}, Button::PadX}},
    {"next_weapon", "Next weapon", {Button::C, Button::WheelDown, Button::PadY}},
    {"previous_weapon", "Previous weapon", {Button::WheelUp, Button::X, Button::PadLeft}},
    {"flare", "Flare", {Button::Q, {}, Button::PadLeftShoulder}},
    {"item", "Active item", {Button::F, {}, Button::PadRightShoulder}},
    {"map", "Map", {Button::Tab, {}, Button::PadBack}},
    {"inventory", "Inventory", {Button::I, {}, Button::PadB}},
    {"pause", "Pause", {}},
}};

struct FixedButtons {
    Command command;
    std::array<std::optional<Button>, 4> buttons;
};

constexpr auto fixed_buttons = std::to_array<FixedButtons>({
    {Command::Pause, {Button::Escape, Button::PadStart}},
    {Command::Help, {Button::F1}},
    {Command::MenuUp, {Button::Up, Button::W, Button::PadUp, Button::StickUp}},
    {Command::MenuLeft, {Button::Left, Button::A, Button::PadLeft, Button::StickLeft}},
    {Command::MenuDown, {Button::Down, Button::S, Button::PadDown, Button::StickDown}},
    {Command::MenuRight, {Button::Right, Button::D, Button::PadRight, Button::StickRight}},
    {Command::NextTab, {Button::E, Button::Tab, Button::PadRightShoulder}},
    {Command::PreviousTab, {Button::Q, Button::PadLeftShoulder}},
    {Command::Confirm, {Button::Enter, Button::KeypadEnter, Button::PadA}},
    {Command::Back, {Button::Escape, Button::PadB}},
    {Command::Erase, {Button::Backspace, Button::Delete, Button::PadX}},
    {Command::RowUp, {Button::Up, Button::PadUp}},
    {Command::RowLeft, {Button::Left, Button::PadLeft}},
    {Command::RowDown, {Button::Down, Button::PadDown}},
    {Command::RowRight, {Button::Right, Button::PadRight}},
    {Command::PanUp, {Button::W, Button::StickUp}},
    {Command::PanLeft, {Button::A, Button::StickLeft}},
    {Command::PanDown, {Button::S, Button::StickDown}},
    {Command::PanRight, {Button::D, Button::StickRight}},
    {Command::StepBack, {Button::Z, Button::PadLeftShoulder}},
    {Command::StepOn, {Button::X, Button::PadRightShoulder}},
    {Command::ZoomOut, {Button::Minus, Button::PadLeftTrigger}},
    {Command::ZoomIn, {Button::Equals, Button::PadRightTrigger}},
});

Result<Bindings::Slots> slots_named(const std::vector<std::string>& names) {
    Bindings::Slots slots;
    for (const std::string& name : names) {
        const std::optional<Button> button = button_named(name);
        if (!button || !Bindings::can_bind(*button))
            return Failure{"'" + name + "' is no button that can be bound"};
        if (std::ranges::count(slots, button) > 0) continue;
        std::optional<Button>& slot =
            is_on_pad(*button) ? slots[Bindings::pad_slot] : slots[slots[0] ? 1 : 0];
        if (slot) return Failure{"it takes two keys and one pad button at most"};
        slot = button;
    }
    return slots;
}

} // namespace

Bindings::Bindings() {
    std::ranges::transform(rebindables, slots_.begin(), &Rebindable::defaults);
}

Bindings::Bindings(const UserSettings::Bindings& names, News& news) : Bindings() {
    std::vector<Button> claimed;
    for (const Command command : IdRange<Command>{slots_.size()}) {
        const auto named = names.find(key_of(command));
        if (named == names.end()) continue;
        const Result<Slots> read = slots_named(named->second);
        if (!read) {
            news.push_back(fmt::format("In settings.json, '{}' keeps its default: {}.", named->first,
                                       read.error().cause));
            continue;
        }
        for (int slot = 0; slot < std::ssize(*read); ++slot) {
            const std::optional<Button> button = (*read)[slot];
            const std::optional<Command> loser = bind(command, slot, button);
            if (!button) continue;
            if (loser && std::ranges::count(claimed, *button) > 0)
                news.push_back(fmt::format("In settings.json, '{}' takes {} from '{}'.", named->first,
                                           id_of(*button), key_of(*loser)));
            claimed.push_back(*button);
        }
    }
}

void Bindings::write_to(UserSettings::Bindings& names) const {
    for (std::size_t command = 0; command < slots_.size(); ++command) {
        const std::string id(rebindables[command].id);
        names.erase(id);
        if (slots_[command] == rebindables[command].defaults) continue;
        std::vector<std::string>& list = names[id];
        for (const std::optional<Button> button : slots_[command]) {
            if (button) list.push_back(id_of(*button));
        }
    }
}

bool Bindings::gives(Button button, Command command) const {
    return std::ranges::count(buttons(command), button) > 0;
}

std::vector<Button> Bindings::buttons(Command command) const {
    std::vector<Button> all;
    const auto add = [&](const auto& some) {
        for (const std::optional<Button> button : some) {
            if (button) all.push_back(*button);
        }
    };
    if (command <= Command::Pause) add(slots(command));
    const auto* fixed = std::ranges::find(fixed_buttons, command, &FixedButtons::command);
    if (fixed != fixed_buttons.end()) add(fixed->buttons);
    return all;
}

std::string_view Bindings::title_of(Command command) {
    return rebindables[index_of(command)].title;
}

std::string_view Bindings::key_of(Command command) {
    return rebindables[index_of(command)].id;
}

std::optional<Command> Bindings::bind(Command command, int slot, std::optional<Button> button) {
    std::optional<Button>& target = slots_[index_of(command)][slot];
    std::optional<Command> loser;
    for (const Command other : IdRange<Command>{slots_.size()}) {
        for (std::optional<Button>& used : slots_[index_of(other)]) {
            if (!button || used != button) continue;
            used = target;
            if (other != command) loser = other;
        }
    }
    target = button;
    return loser;
}

bool Bindings::can_bind(Button button) {
    constexpr std::array reserved{Button::Escape, Button::PadStart, Button::PadGuide};
    const bool function_key = button >= Button::F1 && button <= Button::F12;
    // A few keys have no name, or share one with another, and so could not be stored.
    return !function_key && std::ranges::count(reserved, button) == 0 &&
           button_named(id_of(button)) == button;
}

} // namespace td
