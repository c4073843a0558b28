#include "platform/devices.hpp"

#include <SDL.h>

namespace td {

static_assert(static_cast<int>(Button::MouseLeft) >= SDL_NUM_SCANCODES);

std::string label_of(Button button) {
    if (button >= Button::MouseLeft) {
        constexpr std::array labels{"Left click", "Middle click", "Right click", "Wheel up", "Wheel down"};
        return labels[index_of(button) - index_of(Button::MouseLeft)];
    }
    const auto place = static_cast<SDL_Scancode>(button);
    const SDL_Keycode key = SDL_GetKeyFromScancode(place);
    // The font has ASCII only, and without a window there is no layout.
    const bool printable = key > ' ' && key <= '~';
    return printable ? SDL_GetKeyName(key) : SDL_GetScancodeName(place);
}

} // namespace td
