#include "screens/game.hpp"

#include "platform/paths.hpp"
#include "platform/png.hpp"
#include "screens/reloading.hpp"
#include "screens/screens.hpp"
#include "view/palette.hpp"

#include <fmt/core.h>

namespace td {

Game::Game(const Catalog& catalog, Mixer::Output sound, Seed luck)
    : sound_(sound), shell_(std::make_unique<Shell>(catalog, canvas_, sound, Rng(luck))) {
    open(title_screen(*shell_));
}

void Game::keep_files_in(std::optional<std::filesystem::path> folder) {
    shell_->data_folder = std::move(folder);
    try {
        shell_->store.open(shell_->data_folder ? *shell_->data_folder : user_data_folder());
    } catch (const std::runtime_error& error) {
        shell_->notices.post(
            {fmt::format("There is no data folder ({}). Nothing will be saved.", error.what()),
             palette::orange});
    }
    obey_settings();
    open(title_screen(*shell_));
}

void Game::open(std::unique_ptr<Screen> screen) {
    shell_->stack.replace_all(std::move(screen));
    shell_->stack.apply_changes();
}

void Game::handle(const DeviceEvent& event) {
    shell_->controls.handle(event);
    if (!std::holds_alternative<device::Quit>(event)) return;
    quit_game(*shell_);
    shell_->stack.apply_changes();
}

void Game::tick() {
    if (is_over()) return;
    ++shell_->clock;
    if (shell_->controls.pressed(Button::F12)) save_screenshot();
    if (shell_->controls.pressed(Button::F11)) {
        UserSettings settings = shell_->settings_in_force();
        settings.full_screen = !settings.full_screen;
        shell_->change_settings(std::move(settings));
    }
    for (std::string& trouble : shell_->store.take_news())
        shell_->notices.post({std::move(trouble), palette::orange});
    if (shows_notices()) shell_->notices.tick();
    shell_->rumble.tick();
    if (shell_->controls.pressed_with_shift(Button::F2)) {
        reload_content();
    } else {
        shell_->stack.top()->update(*shell_);
    }
    obey_settings();
    if (shell_->stack.apply_changes()) shell_->controls.change_screen();
    shell_->controls.next_tick();
    shell_->speaker.next_tick();
}

const Canvas& Game::draw(Fixed fraction) {
    shell_->stack.draw(*shell_, fraction);
    if (shows_notices()) shell_->notices.draw(shell_->painter);
    const std::optional<Point> pointer = shell_->controls.pointer();
    if (pointer && !is_over() && shell_->stack.top()->pointer() != Screen::Pointer::HeldAndHidden) {
        shell_->painter.sprites.draw({shell_->painter.looks.crosshair}, *pointer);
    }
    return canvas_;
}

Display Game::display() const {
    const UserSettings& settings = shell_->store.settings();
    return {shell_->is_full_screen(), settings.fill_window ? Scaling::Fill : Scaling::Whole, settings.vsync};
}

Percent Game::rumble() const {
    return shell_->controls.by_pad() ? shell_->rumble.strength() * shell_->store.settings().rumble / 100 : 0;
}

Percent Game::speed() const {
    return screen_name() == "play" ? shell_->store.settings().speed : 100;
}

void Game::obey_settings() {
    const UserSettings& settings = shell_->store.settings();
    if (settings == obeyed_) return;
    News faults;
    shell_->controls.obey(settings, faults);
    for (std::string& fault : faults) shell_->notices.post({std::move(fault), palette::orange});
    shell_->painter.comfort = {settings.shake, settings.flash, settings.high_contrast};
    const auto share = [&](Percent part) { return static_cast<float>(settings.volume * part) / (100 * 100); };
    shell_->speaker.set_volumes({.effects = share(settings.effects), .music = share(settings.music)});
    obeyed_ = settings;
}

void Game::reload_content() {
    const auto refuse = [&](const std::exception& error) {
        if (screen_name() == reload_errors_name) shell_->stack.pop();
        shell_->stack.push(reload_errors_screen(*shell_, error.what()));
        shell_->speaker.stop_music();
    };
    try {
        Reloaded fresh = reload(*shell_, sound_);
        // The old shell goes first, since it refers to the old content.
        shell_ = std::move(fresh.shell);
        reloaded_ = std::move(fresh.catalog);
    } catch (const InputError& error) {
        refuse(error);
    } catch (const std::filesystem::filesystem_error& error) {
        refuse(error);
    }
    // Either way, a new mixer may have set the volumes.
    obeyed_ = {};
}

void Game::save_screenshot() {
    shell_->stack.draw(*shell_, 1);
    const auto write = [&](const std::filesystem::path& file) { save_png(canvas_.pixels(), file); };
    shell_->notices.post(
        {shell_->save_new_file("screenshots", "tallowdeep", ".png", write), palette::yellow});
}

/// They wait for a real fight to end, since they would hide shots.
bool Game::shows_notices() const {
    return screen_name() != "play" || !session()->world().fight ||
           session()->kind() == Session::Kind::Practice;
}

std::string Game::window_title() const {
    if (!session()) return "Tallowdeep";
    const Floor& floor = session()->world().floor;
    return fmt::format("Tallowdeep - floor {} - seed {}", floor.number, number_of(floor.seed));
}

} // namespace td
