#include "screens/binding_table.hpp"
#include "screens/option_list.hpp"
#include "screens/page.hpp"
#include "screens/screens.hpp"
#include "screens/tabs.hpp"

namespace td {
namespace {

/// In the order of OptionsTab.
std::vector<OptionList> option_lists() {
    return {
        OptionList({
            {"Full screen", &UserSettings::full_screen, "F11 switches it at any time."},
            {"Scaling",
             &UserSettings::fill_window,
             "Whole pixels are the sharpest, and may leave a border.",
             {"Whole pixels", "Fill"}},
            {"Vsync", &UserSettings::vsync, "Waits for the display, so that the picture never tears."},
            {"Shake", &UserSettings::shake, "How far blows and blasts jolt the picture."},
            {"Flashes", &UserSettings::flash, "Of shots, blasts and wounds."},
            {"High-contrast shots", &UserSettings::high_contrast,
             "Hostile shots get a white ring, and yours are fainter."},
        }),
        OptionList({
            {"Volume", &UserSettings::volume, "Of everything."},
            {"Music", &UserSettings::music, ""},
            {"Effects", &UserSettings::effects, "Foes warn by sound as well as by pose."},
        }),
        OptionList({
            {"Game speed", &UserSettings::speed, "Below 100%, the history marks the run as assisted."},
            {"Damage taken", &UserSettings::damage,
             "At 50%, every second wound counts. It marks the run too."},
            {"Aim assist", &UserSettings::aim_assist,
             "Turns a stick's or a key's aim to a foe nearby. No mark."},
        }),
        OptionList({
            {"Rumble", &UserSettings::rumble, ""},
            {"Dead zone", &UserSettings::dead_zone, "Raise it if the hero walks while you touch nothing."},
            {"Sticks", &UserSettings::swap_sticks, "The other one aims.", {"Left moves", "Right moves"}},
        }),
    };
}

class OptionsScreen final : public Screen {
public:
    OptionsScreen(const Shell& opener, OptionsTab first) : bindings_(opener.controls) {
        tabs_.choose(index_of(first));
    }

    std::string_view name() const override { return "options"; }
    bool is_overlay() const override { return true; }

    void update(Shell& shell) override {
        if (!bindings_.is_listening()) {
            if (page::leave_if_asked(shell)) return;
            tabs_.update(shell);
        }
        shows_bindings() ? bindings_.update(shell) : lists_[tabs_.open()].update(shell);
    }

    void draw(Shell& shell, Fixed /*fraction*/) const override {
        page::draw(shell.painter, "");
        tabs_.draw(shell);
        shows_bindings() ? bindings_.draw(shell) : lists_[tabs_.open()].draw(shell);
        page::draw_foot(shell, shows_bindings() ? bindings_.hint(shell.controls) : "");
    }

private:
    bool shows_bindings() const { return tabs_.open() == index_of(OptionsTab::Controls); }

    Tabs tabs_{{"Picture", "Sound", "Assists", "Pad", "Controls"}};
    std::vector<OptionList> lists_ = option_lists();
    BindingTable bindings_;
};

} // namespace

std::unique_ptr<Screen> options_screen(const Shell& shell, OptionsTab first) {
    return std::make_unique<OptionsScreen>(shell, first);
}

} // namespace td
