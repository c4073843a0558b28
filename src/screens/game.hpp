#pragma once

#include "platform/window.hpp"
#include "screens/screen.hpp"
#include "sim/run.hpp"

namespace td {

/// The whole game without a window or a clock: events and ticks go in, pixels and sound come out.
class Game {
public:
    /// Loads all art and sound, or throws an InputError that names the file at fault. Every run's seed
    /// derives from `luck`. It starts at the title.
    Game(const Catalog& catalog, Mixer::Output sound, Seed luck);

    /// Until this is called, the settings, the profile and the saved run last only as long as the game.
    /// Without a folder, it takes the user's own. It starts again at the title.
    void keep_files_in(std::optional<std::filesystem::path> folder);

    /// Or in a window. It holds until the player changes that setting, and is never stored.
    void begin_in_full_screen(bool full_screen) { shell_->full_screen_at_launch = full_screen; }

    /// In place of all that is open. With no screen, this ends the game.
    void open(std::unique_ptr<Screen> screen);
    void handle(const DeviceEvent& event);
    void tick();
    /// The fraction is how far from the last tick to the next.
    const Canvas& draw(Fixed fraction = 1);

    bool is_over() const { return !shell_->stack.top(); }
    std::string_view screen_name() const { return is_over() ? "" : shell_->stack.top()->name(); }
    /// Null in the menus before a run.
    const Session* session() const { return shell_->stack.session(); }
    std::string window_title() const;
    bool holds_pointer() const {
        return !is_over() && shell_->stack.top()->pointer() != Screen::Pointer::Free;
    }
    Display display() const;
    Percent rumble() const;
    /// How fast its ticks should come. Menus keep their full speed.
    Percent speed() const;
    /// Valid until the next tick, which may reload the content.
    Shell& shell() { return *shell_; }

private:
    void obey_settings();
    void reload_content();
    void save_screenshot();
    bool shows_notices() const;

    Canvas canvas_{screen_size};
    Mixer::Output sound_;
    /// Null while it has the catalog that it was given.
    std::unique_ptr<const Catalog> reloaded_;
    std::unique_ptr<Shell> shell_;
    UserSettings obeyed_;
};

} // namespace td
