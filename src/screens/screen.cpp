#include "screens/screen.hpp"

#include "core/files.hpp"
#include "platform/paths.hpp"
#include "view/palette.hpp"

namespace td {

bool ScreenStack::apply_changes() {
    const bool changed = !changes_.empty();
    for (Change& change : std::exchange(changes_, {})) {
        // From the top down: an overlay may refer to the screen beneath it.
        for (; change.pops > 0 && !screens_.empty(); --change.pops) screens_.pop_back();
        if (change.push) screens_.push_back(std::move(change.push));
    }
    return changed;
}

void ScreenStack::draw(Shell& shell, Fixed fraction) const {
    if (screens_.empty()) return;
    std::size_t index = screens_.size() - 1;
    while (index > 0 && screens_[index]->is_overlay()) --index;
    // What lies beneath stands still, so it is not between ticks.
    for (; index < screens_.size(); ++index)
        screens_[index]->draw(shell, index + 1 == screens_.size() ? fraction : 1);
}

std::vector<Screen::Opener> ScreenStack::reopened_with(const Catalog& fresh) const {
    std::vector<Screen::Opener> openers;
    for (const auto& screen : screens_) {
        if (Screen::Opener opener = screen->reopened_with(fresh)) openers.push_back(std::move(opener));
    }
    return openers;
}

const Session* ScreenStack::session() const {
    const Session* topmost = nullptr;
    for (const auto& screen : screens_) {
        if (screen->session()) topmost = screen->session();
    }
    return topmost;
}

UserSettings Shell::settings_in_force() const {
    UserSettings settings = store.settings();
    settings.full_screen = is_full_screen();
    return settings;
}

void Shell::change_settings(UserSettings changed) {
    if (changed.full_screen == is_full_screen()) {
        changed.full_screen = store.settings().full_screen;
    } else {
        full_screen_at_launch.reset();
    }
    store.settings() = std::move(changed);
    store.save_settings();
}

bool Shell::try_to_build(const std::function<void()>& build) {
    try {
        build();
        return true;
    } catch (const InputError& error) {
        notices.post({std::string("That floor could not be built: ") + error.what(), palette::orange});
        speaker.play(Cue::Denied);
        return false;
    }
}

std::string Shell::save_new_file(std::string_view part, std::string_view stem, std::string_view ending,
                                 const std::function<void(const std::filesystem::path&)>& write) const {
    try {
        const auto file = unused_name((data_folder ? *data_folder : user_data_folder()) / part, stem, ending);
        write(file);
        return "Saved " + file.string();
    } catch (const std::runtime_error& error) {
        return std::string("Not saved: ") + error.what();
    }
}

} // namespace td
