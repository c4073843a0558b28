#include "bot/bot.hpp"
#include "screens/menu.hpp"
#include "screens/screens.hpp"
#include "view/palette.hpp"

namespace td {
namespace {

/// The bot plays behind the logo.
class TitleScreen final : public Screen {
public:
    explicit TitleScreen(Shell& shell) { begin_show(shell); }

    std::string_view name() const override { return "title"; }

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
        painter.light({middle, 60}, 96, Colour::hex(0xff7010));
        painter.sprites.draw({painter.looks.logo, shell.clock}, {middle, 58});
        painter.font.draw("Carry the last flame down.", {middle, 98}, palette::wax, Align::Centre);
        menu_.draw(shell);
    }

private:
    void begin_show(Shell& shell) {
        show_.emplace(shell.catalog, start_run(shell.catalog, {shell.fresh_seed()}), Session::Kind::Practice);
        bot_ = {};
    }

    std::optional<Session> show_;
    Bot bot_;
    Menu menu_{{{"New run", start_new_run},
                {"Workshop",
                 [](Shell& shell) { shell.stack.replace_all(workshop_screen(shell, {shell.fresh_seed()})); }},
                {"Controls", [](Shell& shell) { shell.stack.push(help_screen()); }},
                {"Quit", quit_game}},
               {screen_size.x / 2, 128}};
};

} // namespace

std::unique_ptr<Screen> title_screen(Shell& shell) {
    return std::make_unique<TitleScreen>(shell);
}

} // namespace td
