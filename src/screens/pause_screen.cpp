#include "screens/dialog.hpp"
#include "screens/entry.hpp"
#include "screens/screens.hpp"
#include "screens/widgets.hpp"
#include "view/palette.hpp"

#include <fmt/core.h>

namespace td {
namespace {

std::vector<std::string> what_leaving_does(const Shell& opener, const Session& session) {
    if (session.kind() == Session::Kind::Practice && !session.real_run_waits())
        return {"Practice: nothing is saved."};
    if (opener.store.fails_to_save()) return {"Saving is not working: quitting may lose your run."};
    if (!session.real_run().world.fight) return {"Your run is saved when you leave."};
    return {"If you leave now, you come back outside", "this room's door, and keep your wounds."};
}

Dialog::Content pause_content(const Shell& opener, Session& session) {
    const Floor& floor = session.world().floor;
    Dialog::Content content{"Paused",
                            palette::cream,
                            {fmt::format("Floor {}, seed {}{}{}", floor.number, number_of(floor.seed),
                                         session.world().terms.hard ? ", hard mode" : "",
                                         session.is_assisted() ? ", assisted" : "")}};
    content.least_width = 280;
    if (opener.controls.pad_lost()) content.lines.front() = "The pad was unplugged.";
    std::ranges::move(what_leaving_does(opener, session), std::back_inserter(content.lines));

    content.choices.push_back(going_back("Resume"));
    if (session.real_run_waits()) content.choices.push_back(back_to_real_run(session));
    content.choices.push_back(
        {"Inventory", [&session](Shell& shell) { shell.stack.push(inventory_screen(shell, session)); }});
    content.choices.push_back({"Codex", [](Shell& shell) { shell.stack.push(codex_screen(shell)); }});
    content.choices.push_back({"Controls", [](Shell& shell) { shell.stack.push(help_screen()); }});
    content.choices.push_back({"Options", [](Shell& shell) { shell.stack.push(options_screen(shell)); }});
    content.choices.push_back(
        back_to_workshop(opener).value_or(Menu::Choice{"Leave for the title", go_to_title}));
    content.choices.push_back({"Quit", quit_game});
    return content;
}

class PauseScreen final : public Dialog {
public:
    PauseScreen(const Shell& opener, Session& session)
        : Dialog(pause_content(opener, session)),
          run_(entry_of(opener.catalog, record_of(session.run(), opener.catalog))),
          hero_name_(opener.catalog.heroes[session.world().hero.kit.hero].name) {}

    std::string_view name() const override { return "pause"; }

    void update(Shell& shell) override {
        if (shell.controls.pressed(Command::Back) || shell.controls.pressed_in_menu(Command::Pause)) {
            shell.close_top();
        } else if (shell.controls.pressed(Command::Help)) {
            shell.stack.push(help_screen());
        } else {
            Dialog::update(shell);
        }
    }

    /// The hero on one side of the menu, and what it carries on the other.
    void draw(Shell& shell, Fixed fraction) const override {
        constexpr Point size{79, 76};
        Dialog::draw(shell, fraction);
        Painter& painter = shell.painter;
        const Rect area = menu_area(painter);
        const Rect left = Rect::at(area.corner(), size);
        const Rect right = left.moved({area.w - size.x, 0});
        draw_niche(painter, left, shell.clock);
        painter.sprites.draw({.clip = run_.icon, .age = shell.clock, .large = true},
                             {left.centre().x, left.bottom() - 11});
        painter.box(right, Box::Well);
        draw_rack(painter, run_.gear, right.grown(-2).moved({1, 1}));
        painter.font.draw(hero_name_, {left.centre().x, left.bottom() + 3}, palette::tan, Align::Centre);
        painter.font.draw("Carried", {right.centre().x, right.bottom() + 3}, palette::tan, Align::Centre);
    }

private:
    Entry run_;
    std::string hero_name_;
};

} // namespace

std::unique_ptr<Screen> pause_screen(const Shell& shell, Session& session) {
    return std::make_unique<PauseScreen>(shell, session);
}

} // namespace td
