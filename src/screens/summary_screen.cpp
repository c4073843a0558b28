#include "screens/dialog.hpp"
#include "screens/entry.hpp"
#include "screens/page.hpp"
#include "screens/screens.hpp"
#include "screens/tableaux.hpp"
#include "screens/widgets.hpp"
#include "store/unlocks.hpp"

#include <fmt/format.h>

namespace td {
namespace {

constexpr Rect tableau{0, 0, screen_size.x, 112};

std::vector<Menu::Choice> choices_after(const Shell& opener, Session& session) {
    if (session.real_run_waits()) return {back_to_real_run(session)};
    if (const std::optional<Menu::Choice> back = back_to_workshop(opener)) return {*back};
    const RunSetup setup = session.run().setup;
    const Menu::Choice title{"Title", go_to_title};
    if (session.kind() == Session::Kind::Practice) {
        const auto again = [setup](Shell& shell) {
            shell.try_to_build(
                [&] { shell.stack.replace_all(practice_screen(shell, start_run(shell.catalog, setup))); });
        };
        return {{"Again", again}, title};
    }
    const auto again = [setup](Shell& shell) {
        setup.mode == RunMode::Ordinary ? start_new_run(shell) : begin_run(shell, setup);
    };
    return {{"Again", again}, title, {"Heroes", [](Shell& shell) { shell.stack.push(hero_screen(shell)); }}};
}

/// What the run unlocked or, failing that, the goal that is nearest.
std::string reward_text(const Shell& shell, const Session& session) {
    if (session.kind() == Session::Kind::Practice) return "Practice: nothing is recorded.";
    const Profile& profile = shell.store.profile();
    std::vector<std::string> names;
    if (session.run().won && profile.count(counter_of(Feat::Wins)) == 1) names.emplace_back("Hard mode");
    for (const UnlockId id : session.earned()) names.push_back(entry_of(shell.catalog, id, profile).name);
    if (!names.empty()) return fmt::format("Unlocked: {}", fmt::join(names, ", "));

    std::string nearest;
    Percent furthest = -1;
    for (const UnlockId id : shell.catalog.unlocks.ids()) {
        const Entry goal = entry_of(shell.catalog, id, profile);
        if (goal.known) continue;
        const Percent share = 100 * goal.progress->done / goal.progress->whole;
        if (share <= furthest) continue;
        furthest = share;
        nearest = fmt::format("{} to unlock {} ({})", goal.kind, goal.name, goal.facts.front());
    }
    return nearest;
}

/// Death or victory.
class SummaryScreen final : public Screen {
public:
    SummaryScreen(const Shell& opener, Session& session, const Record& record)
        : record_(record), entry_(entry_of(opener.catalog, record)), reward_(reward_text(opener, session)),
          theme_(session.world().floor.theme), hero_(opener.catalog.heroes[session.world().hero.kit.hero]),
          menu_(Menu::row(choices_after(opener, session), {page::middle, page::foot_line + 2})) {}

    std::string_view name() const override { return won() ? "victory" : "death"; }
    bool is_overlay() const override { return true; }

    void update(Shell& shell) override {
        // Keys and clicks from the fight's last moment are not meant for this menu.
        constexpr Ticks deaf = 30;
        if (age_++ == 0 && !won()) shell.speaker.play(Cue::Defeat);
        if (age_ > deaf || shell.controls.pressed(Command::Confirm)) menu_.update(shell);
    }

    void draw(Shell& shell, Fixed /*fraction*/) const override {
        Painter& painter = shell.painter;
        const auto centred = [&](std::string_view text, int y, Colour colour) {
            painter.font.draw(painter.font.shortened(text, page::body.w), {page::middle, y}, colour,
                              Align::Centre);
        };
        painter.panel(painter.canvas.bounds(), Box::Page);
        painter.canvas.clip(tableau);
        if (won()) {
            draw_triumph(painter, hero_, tableau, shell.clock);
        } else {
            draw_wake(painter, hero_, shell.catalog.enemies.find(record_.killer), tableau, shell.clock);
        }
        painter.canvas.clip(std::nullopt);
        painter.canvas.fill({0, tableau.bottom(), tableau.w, 1}, palette::bronze);
        if (won()) {
            painter.box({page::middle - 76, 2, 152, 24}, Box::Parchment);
            painter.headline.print("The deep is lit", {page::middle, 5}, palette::blood, Align::Centre);
        } else {
            painter.heading("Snuffed out", {page::middle, 6}, palette::silver);
        }
        centred(won() ? hero_.name + " has relit the furnace"
                      : entry_.name + " in the " + shell.catalog.themes[theme_].name,
                tableau.bottom() + 5, palette::cream);
        constexpr Rect figures{page::body.x, tableau.bottom() + 17, 190, (2 * icon_row_height) + 4};
        painter.box(figures, Box::Parchment);
        draw_ledger(painter, entry_.ledger, figures.grown(-4).moved({0, 5}));
        constexpr Rect carried{figures.right() + 2, figures.y, page::body.w - figures.w - 2, figures.h};
        draw_rack(painter, entry_.gear, carried);
        centred(reward_, page::foot_line - 20, palette::green);
        centred(trimmed(fmt::format("{}    Seed {}", terms_text(record_), number_of(record_.seed))),
                page::foot_line - 9, palette::ash);
        menu_.draw(shell);
    }

private:
    bool won() const { return record_.fate == Fate::Won; }

    Record record_;
    Entry entry_;
    std::string reward_;
    ThemeId theme_;
    const HeroKind& hero_;
    Menu menu_;
    Ticks age_ = 0;
};

} // namespace

std::unique_ptr<Screen> summary_screen(const Shell& shell, Session& session, const Record& record) {
    return std::make_unique<SummaryScreen>(shell, session, record);
}

} // namespace td
