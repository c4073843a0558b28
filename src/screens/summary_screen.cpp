#include "screens/dialog.hpp"
#include "screens/entry.hpp"
#include "screens/page.hpp"
#include "screens/screens.hpp"
#include "store/unlocks.hpp"

#include <fmt/format.h>

namespace td {
namespace {

constexpr Rect tableau{page::body.x, page::body.y, page::body.w, 58};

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
          menu_(Menu::row(choices_after(opener, session), {page::middle, page::foot_line - 3})) {}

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
        page::draw(painter, won() ? "The deep is lit" : "Snuffed out",
                   won() ? palette::gold : palette::orange);
        draw_tableau(painter, shell.clock);
        centred(won() ? hero_.name + " has relit the furnace"
                      : entry_.name + " in the " + shell.catalog.themes[theme_].name,
                tableau.bottom() + 5, palette::cream);
        draw_figures(painter, tableau.bottom() + 20);
        draw_icons(painter, entry_.gear,
                   {page::body.x, tableau.bottom() + 42, page::body.w, 2 * icon_row_height});
        centred(reward_, page::foot_line - 27, palette::green);
        centred(trimmed(fmt::format("{}    Seed {}", terms_text(record_), number_of(record_.seed))),
                page::foot_line - 16, palette::ash);
        menu_.draw(shell);
    }

private:
    bool won() const { return record_.fate == Fate::Won; }

    /// The hero where the run ended, with what ended it.
    void draw_tableau(Painter& painter, Ticks clock) const {
        const Catalog& catalog = painter.catalog;
        const Point floor{page::middle, tableau.bottom() - 7};
        const std::optional<EnemyId> killer = catalog.enemies.find(record_.killer);
        painter.canvas.clip(tableau);
        draw_gallery(painter, theme_, tableau, won() ? palette::white : palette::ash);
        painter.light(floor - Point{0, 16}, 80, won() ? palette::orange : palette::stone);
        if (won()) {
            painter.sprites.draw({painter.looks.furnace_lit, clock}, floor + Point{0, 6});
            painter.sprites.draw({hero_.poses.idle, clock}, floor - Point{50, 0});
        } else {
            painter.sprites.draw({hero_.poses.death, age_}, floor - Point{killer ? 30 : 0, 0});
        }
        if (killer) {
            const ClipId figure = catalog.enemies[*killer].poses.idle;
            // A boss too tall for the frame loses its feet, and not its face.
            const int sunk = std::max(tableau.y + 2 - painter.sprites.extent(figure, floor).y, 0);
            painter.sprites.draw({figure, clock, true}, floor + Point{26, sunk});
        }
        painter.canvas.clip(std::nullopt);
        painter.frame(tableau, palette::ink);
    }

    void draw_figures(Painter& painter, int y) const {
        const Tally& tally = record_.tally;
        const std::array<std::pair<const char*, std::string>, 5> figures{{
            {"Floor", std::to_string(record_.floor)},
            {"Time", clock_text(tally.ticks)},
            {"Rooms", std::to_string(tally.fights_won)},
            {"Foes", std::to_string(tally.kills)},
            {"Wounds", std::to_string(tally.wounds)},
        }};
        constexpr int apart = 56;
        int x = page::middle - (2 * apart);
        for (const auto& [label, value] : figures) {
            painter.font.draw(label, {x, y}, palette::ash, Align::Centre);
            painter.font.draw(value, {x, y + Font::line_height}, palette::white, Align::Centre);
            x += apart;
        }
    }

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
