#include "screens/dialog.hpp"
#include "screens/screens.hpp"
#include "view/palette.hpp"

#include <fmt/core.h>

namespace td {
namespace {

Dialog::Content content_for(const Shell& opener, Session& session) {
    const Floor& floor = session.world().floor;
    Dialog::Content content{
        "Paused", palette::cream, {fmt::format("Floor {}, seed {}", floor.number, number_of(floor.seed))}};
    const bool at_stake = session.kind() == Session::Kind::Real || session.real_run_waits();
    if (at_stake) content.lines.emplace_back("Leaving ends your run.");

    content.choices.push_back({"Resume", [](Shell& shell) { shell.stack.pop(); }});
    if (session.real_run_waits()) content.choices.push_back(back_to_real_run(session));
    content.choices.push_back({"Controls", [](Shell& shell) { shell.stack.push(help_screen()); }});
    content.choices.push_back(
        back_to_workshop(opener).value_or(Menu::Choice{"Leave for the title", go_to_title}));
    content.choices.push_back({"Quit", quit_game});
    return content;
}

class PauseScreen final : public Dialog {
public:
    PauseScreen(const Shell& opener, Session& session) : Dialog(content_for(opener, session)) {}

    std::string_view name() const override { return "pause"; }

    void update(Shell& shell) override {
        if (shell.controls.pressed(Command::Back)) {
            shell.speaker.play(Cue::MenuBack);
            shell.stack.pop();
        } else if (shell.controls.pressed(Command::Help)) {
            shell.stack.push(help_screen());
        } else {
            Dialog::update(shell);
        }
    }
};

} // namespace

std::unique_ptr<Screen> pause_screen(const Shell& shell, Session& session) {
    return std::make_unique<PauseScreen>(shell, session);
}

} // namespace td
