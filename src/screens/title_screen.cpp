#include "bot/bot.hpp"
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

/// In the middle of the screen, with room for the flames beside the chosen label.
Rect plate_under(Rect labels) {
    constexpr int middle = screen_size.x / 2;
    const int half = std::max(middle - labels.x, labels.right() - middle) + 16;
    return Rect::between({middle - half, labels.y - 5}, {middle + half, labels.bottom() + 6});
}

/// Behind the logo, the painted scene takes turns with the bot at play.
constexpr Ticks vista_ticks = 8 * ticks_per_second;
constexpr Ticks show_ticks = 40 * ticks_per_second;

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
        if (++age_ >= (show_ ? show_ticks : vista_ticks)) change_scene(shell);
        if (show_) show_->advance(bot_.decide(show_->world(), shell.catalog), shell.painter, nullptr);
    }

    void draw(Shell& shell, Fixed fraction) const override {
        Painter& painter = shell.painter;
        constexpr int middle = screen_size.x / 2;
        draw_backdrop(shell, fraction);
        if (shell.stack.top() != this) return;
        painter.light({middle, 60}, 96, Colour::hex(0xff7010));
        painter.sprites.draw({painter.looks.logo, shell.clock}, {middle, 58});
        painter.font.draw("Carry the last flame down.", {middle, 98}, palette::wax, Align::Centre);
        painter.box(plate_under(menu_.extent(painter.font)), Box::Plate, Canvas::untinted.with_alpha(170));
        menu_.draw(shell);
    }

private:
    void change_scene(Shell& shell) {
        age_ = 0;
        has_changed_ = true;
        if (show_) {
            show_.reset();
            return;
        }
        bot_ = {};
        const RunSetup setup{.seed = shell.fresh_seed(), .terms = {.invulnerable = true}};
        shell.try_to_build([&] { show_.emplace(start_run(shell.catalog, setup), shell.catalog); });
    }

    void draw_backdrop(Shell& shell, Fixed fraction) const {
        constexpr Ticks fade = 30;
        constexpr int veil_on_show = 130;
        Painter& painter = shell.painter;
        if (show_) {
            show_->scene().draw(
                show_->scene().frame(painter, show_->world(), shell.stack.top() == this ? fraction : 1));
        } else {
            draw_vista(painter, shell.catalog.heroes[chosen_hero(shell.store.profile(), shell.catalog)],
                       shell.clock);
        }
        const Ticks from_a_change =
            std::min({has_changed_ ? age_ : fade, (show_ ? show_ticks : vista_ticks) - age_, fade});
        const int veil = std::max(255 - (255 * from_a_change / fade), show_ ? veil_on_show : 0);
        painter.veil(veil);
    }

    Menu menu_;
    std::optional<Session> show_;
    Bot bot_;
    /// Of the present scene.
    Ticks age_ = 0;
    bool has_changed_ = false;
};

} // namespace

std::unique_ptr<Screen> title_screen(Shell& shell) {
    return std::make_unique<TitleScreen>(shell);
}

} // namespace td
