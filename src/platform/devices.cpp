#include "platform/devices.hpp"

#include "core/id.hpp"
#include "core/text.hpp"

#include <SDL.h>

#include <array>

namespace td {
namespace {

struct ButtonNames {
    const char* id;
    /// By PadMake. The first stands in for one that is left out.
    std::array<const char*, 3> labels;
};

/// Of all that is not a key, in order.
constexpr auto button_names = std::to_array<ButtonNames>({
    {"Mouse left", {"Left click"}},
    {"Mouse middle", {"Middle click"}},
    {"Mouse right", {"Right click"}},
    {"Mouse 4", {"Mouse 4"}},
    {"Mouse 5", {"Mouse 5"}},
    {"Wheel up", {"Wheel up"}},
    {"Wheel down", {"Wheel down"}},
    {"Pad A", {"A", "Cross"}},
    {"Pad B", {"B", "Circle"}},
    {"Pad X", {"X", "Square"}},
    {"Pad Y", {"Y", "Triangle"}},
    {"Pad Back", {"Back", "Share", "-"}},
    {"Pad Guide", {"Guide", "PS", "Home"}},
    {"Pad Start", {"Start", "Options", "+"}},
    {"Pad LS", {"LS", "L3"}},
    {"Pad RS", {"RS", "R3"}},
    {"Pad LB", {"LB", "L1", "L"}},
    {"Pad RB", {"RB", "R1", "R"}},
    {"Pad up", {"D-pad up"}},
    {"Pad down", {"D-pad down"}},
    {"Pad left", {"D-pad left"}},
    {"Pad right", {"D-pad right"}},
    {"Pad extra", {"Share", "Mute", "Capture"}},
    {"Pad paddle 1", {"Paddle 1"}},
    {"Pad paddle 2", {"Paddle 2"}},
    {"Pad paddle 3", {"Paddle 3"}},
    {"Pad paddle 4", {"Paddle 4"}},
    {"Pad touch", {"Touch pad"}},
    {"Pad LT", {"LT", "L2", "ZL"}},
    {"Pad RT", {"RT", "R2", "ZR"}},
    {"", {"Stick up"}},
    {"", {"Stick left"}},
    {"", {"Stick down"}},
    {"", {"Stick right"}},
});

static_assert(index_of(Button::MouseLeft) >= SDL_NUM_SCANCODES);
static_assert(index_of(Button::MouseLeft) + button_names.size() == index_of(Button::StickRight) + 1);

const ButtonNames& names_for(Button button) {
    return button_names[index_of(button) - index_of(Button::MouseLeft)];
}

} // namespace

std::string label_of(Button button, PadMake make) {
    if (!is_key(button)) {
        const auto& labels = names_for(button).labels;
        return labels[index_of(make)] ? labels[index_of(make)] : labels.front();
    }
    if (button == Button::Escape) return "Esc";
    if (button == Button::Enter) return "Enter";
    const SDL_Keycode key = SDL_GetKeyFromScancode(static_cast<SDL_Scancode>(button));
    // The font has ASCII only, and without a window there is no layout.
    const bool printable = key > ' ' && key <= '~';
    return printable ? SDL_GetKeyName(key) : id_of(button);
}

std::string id_of(Button button) {
    return is_key(button) ? SDL_GetScancodeName(static_cast<SDL_Scancode>(button)) : names_for(button).id;
}

std::optional<Button> button_named(std::string_view id) {
    const std::string wanted = folded(id);
    if (wanted.empty()) return std::nullopt;
    for (const Button button : IdRange<Button>{index_of(Button::StickUp)}) {
        if (lower_case(id_of(button)) == wanted) return button;
    }
    return wanted == "enter" ? std::optional(Button::Enter) : std::nullopt;
}

} // namespace td
