#include "bot/bot.hpp"
#include "screens/menu.hpp"
#include "screens/screens.hpp"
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

/// The bot plays behind the logo.
class TitleScreen final : public Screen {
public:
    explicit TitleScreen(Shell& shell)
        : menu_(Menu::two_columns(title_choices(shell), {screen_size.x / 2, 124})) {
        begin_show(shell);
    }

    std::string_view name() const override { return "title"; }
    Opener reopened_with(const Catalog& /*fresh*/) const override { return title_screen; }

    void update(Shell& shell) override {
        constexpr Ticks longest_show = 5 * 60 * ticks_per_second;
        shell.speaker.play_title();
        show_->advance(bot_.decide(show_->world(), shell.catalog), shell.painter, nullptr);
        if (show_->run().outcome() != Outcome::Playing || show_->world().tally.ticks > longest_show)
            begin_show(shell);
        if (shell.controls.pressed(Command::Help)) shell.stack.push(help_screen());
        menu_.update(shell);
    }

    void draw(Shell& shell, Fixed fraction) const override {
        Painter& painter = shell.painter;
        constexpr int middle = screen_size.x / 2;
        show_->scene().draw(show_->scene().frame(painter, show_->world(), fraction));
        painter.veil(165);
        if (shell.stack.top() != this) return;
        painter.light({middle, 60}, 96, Colour::hex(0xff7010));
        painter.sprites.draw({painter.looks.logo, shell.clock}, {middle, 58});
        painter.font.draw("Carry the last flame down.", {middle, 98}, palette::wax, Align::Centre);
        menu_.draw(shell);
    }

private:
    void begin_show(Shell& shell) {
        show_.emplace(start_run(shell.catalog, {shell.fresh_seed()}), shell.catalog);
        bot_ = {};
    }

    std::optional<Session> show_;
    Bot bot_;
    Menu menu_;
};

} // namespace

std::unique_ptr<Screen> title_screen(Shell& shell) {
    return std::make_unique<TitleScreen>(shell);
}

} // namespace td
