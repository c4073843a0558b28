#pragma once

#include "core/id.hpp"
#include "platform/devices.hpp"
#include "store/kept_file.hpp"
#include "store/settings.hpp"

namespace td {

/// Directions run up, left, down, right. Those up to Pause can be rebound. The rest are fixed, so that no
/// binding can lock a player out of the menus.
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
    Erase,

    // The workshop's, where the two sets of direction keys do different things.
    RowUp,
    RowLeft,
    RowDown,
    RowRight,
    PanUp,
    PanLeft,
    PanDown,
    PanRight,
    StepBack,
    StepOn,
    ZoomOut,
    ZoomIn,
};

/// Which buttons give each command.
class Bindings {
public:
    static constexpr int rebindable = static_cast<int>(Command::Pause) + 1;
    /// Two for the keyboard and mouse, and then one for the pad.
    using Slots = std::array<std::optional<Button>, 3>;
    static constexpr int pad_slot = 2;

    Bindings();
    /// A command that is not named keeps its defaults. So does one that is named wrongly, which is news.
    /// Each button is taken as by bind(), so none gives two commands.
    Bindings(const UserSettings::Bindings& names, News& news);
    void write_to(UserSettings::Bindings& names) const;

    bool gives(Button button, Command command) const;
    /// The player's own first, and then the fixed ones.
    std::vector<Button> buttons(Command command) const;

    // These take a command that can be rebound.
    const Slots& slots(Command command) const { return slots_[index_of(command)]; }
    static std::string_view title_of(Command command);
    /// As settings.json has it.
    static std::string_view key_of(Command command);
    /// If the button was in use, the two slots swap, and this returns the command that had it.
    std::optional<Command> bind(Command command, int slot, std::optional<Button> button);

    /// False for those that always do one thing, such as Esc and the function keys.
    static bool can_bind(Button button);

private:
    std::array<Slots, rebindable> slots_;
};

} // namespace td
