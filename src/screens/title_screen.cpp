#include "screens/menu.hpp"
#include "screens/screens.hpp"
#include "screens/vista.hpp"
#include "store/unlocks.hpp"
#include "view/palette.hpp"

namespace td {
namespace {

std::vector<Menu::Choice> title_choices(const Shell& opener) {
    const auto opening = [](auto make) { return [make](Shell& shell) { shell.stack.push(make(shell)); }; };
    const std::optional<Run>& saved = opener.store.saved_run();
    return {
        saved ? Menu::Choice{"Continue on floor " + std::to_string(saved->world.floor.number), continue_run}
              : Menu::Choice{"New run", start_new_run},
        {saved ? "New run" : "Heroes", opening(hero_screen)},
        {"Daily run", opening(daily_screen)},
        {"Seeded run", opening([](Shell&) { return seed_screen(); })},
        {"Workshop",
         [](Shell& shell) { shell.stack.replace_all(workshop_screen(shell, {shell.fresh_seed()})); }},
        {"Codex", opening([](Shell& shell) { return codex_screen(shell); })},
        {"History", opening(history_screen)},
        {"Options", opening([](Shell& shell) { return options_screen(shell); })},
        {"Quit", quit_game},
    };
}

class TitleScreen final : public Screen {
public:
    explicit TitleScreen(const Shell& shell)
        : menu_(Menu::two_columns(title_choices(shell), {screen_size.x / 2, 124})) {}

    std::string_view name() const override { return "title"; }
    Opener reopened_with(const Catalog& /*fresh*/) const override { return title_screen; }

    void update(Shell& shell) override {
        shell.speaker.play_title();
        if (shell.controls.pressed(Command::Help)) shell.stack.push(help_screen());
        menu_.update(shell);
    }

    void draw(Shell& shell, Fixed /*fraction*/) const override {
        Painter& painter = shell.painter;
        constexpr int middle = screen_size.x / 2;
        draw_vista(painter, shell.catalog.heroes[chosen_hero(shell.store.profile(), shell.catalog)],
                   shell.clock);
        if (shell.stack.top() != this) return;
        painter.light({middle, 60}, 96, Colour::hex(0xff7010));
        painter.sprites.draw({painter.looks.logo, shell.clock}, {middle, 58});
        painter.font.draw("Carry the last flame down.", {middle, 98}, palette::wax, Align::Centre);
        painter.sprites.draw_box(painter.looks.boxes[Box::Plate], {middle - 90, 119, 180, 81},
                                 Canvas::untinted.with_alpha(170));
        menu_.draw(shell);
    }

private:
    Menu menu_;
};

} // namespace

std::unique_ptr<Screen> title_screen(Shell& shell) {
    return std::make_unique<TitleScreen>(shell);
}

} // namespace td
