#include "screens/snapshot.hpp"

#include "bot/bot.hpp"
#include "screens/game.hpp"
#include "screens/reloading.hpp"
#include "screens/screens.hpp"

namespace td {
namespace {

using Opened = std::unique_ptr<Screen>;

/// The run as if it had ended that way now.
Record ended_by(Fate fate, const Session& session) {
    Record record = record_of(session.run(), session.catalog());
    if (session.run().outcome() != Outcome::Died || fate == Fate::Won) record.fate = fate;
    return record;
}

/// For the screens that lie outside a run.
Shell& after_the_run(Shell& shell, const Session& session) {
    if (session.run().outcome() == Outcome::Playing) shell.store.end(session.run());
    return shell;
}

template <CodexShelf Shelf>
Opened codex_at(Shell& shell, Session& /*session*/) {
    return codex_screen(shell, Shelf);
}

/// Made up, and more than the screen has room for.
std::string sample_errors() {
    std::string errors;
    for (int line = 1; line <= 8; ++line)
        errors += "mine/weapons/slings.toml:" + std::to_string(10 * line) +
                  ": 'cooldown' is a word here, and it must be a whole number of ticks\n";
    return errors;
}

struct Opening {
    std::string_view name;
    /// What goes over the play screen.
    Opened (*open)(Shell& shell, Session& session);
    /// The wait is spent watching it, and not playing before it opens.
    bool runs_by_itself = false;
};

constexpr auto openings = std::to_array<Opening>({
    {"play", [](Shell&, Session&) { return Opened(); }},
    {"lesson", [](Shell&, Session&) { return Opened(); }, true},
    {"title", [](Shell& shell, Session& session) { return title_screen(after_the_run(shell, session)); }},
    {"heroes", [](Shell& shell, Session&) { return hero_screen(shell); }},
    {"seed", [](Shell&, Session&) { return seed_screen(); }},
    {"daily", [](Shell& shell, Session&) { return daily_screen(shell); }},
    {"replace",
     [](Shell& shell, Session& session) { return replace_screen(session.run(), {}, shell.catalog); }},
    {"mods",
     [](Shell& shell, Session&) {
         return missing_mods_screen(shell, {{"slings", "mods/slings"}, {"deeper", "mods/deeper"}});
     }},
    {"errors", [](Shell& shell, Session&) { return reload_errors_screen(shell, sample_errors()); }},
    {"codex", codex_at<CodexShelf::Foes>},
    {"bosses", codex_at<CodexShelf::Bosses>},
    {"weapons", codex_at<CodexShelf::Weapons>},
    {"items", codex_at<CodexShelf::Items>},
    {"synergies", codex_at<CodexShelf::Synergies>},
    {"unlocks", codex_at<CodexShelf::Unlocks>},
    {"history", [](Shell& shell, Session& session) { return history_screen(after_the_run(shell, session)); }},
    {"help", [](Shell&, Session&) { return help_screen(); }},
    {"options", [](Shell& shell, Session&) { return options_screen(shell); }},
    {"bindings", [](Shell& shell, Session&) { return options_screen(shell, OptionsTab::Controls); }},
    {"pause", [](Shell& shell, Session& session) { return pause_screen(shell, session); }},
    {"map", [](Shell&, Session& session) { return map_screen(session); }},
    {"inventory", [](Shell& shell, Session& session) { return inventory_screen(shell, session); }},
    {"death", [](Shell& shell,
                 Session& session) { return summary_screen(shell, session, ended_by(Fate::Fell, session)); }},
    {"ending", [](Shell&, Session& session) { return ending_screen(session); }, true},
    {"victory",
     [](Shell& shell, Session& session) {
         return summary_screen(shell, session, ended_by(Fate::Won, session));
     }},
});

void watch(Game& game, Ticks ticks) {
    for (Ticks tick = 0; tick < ticks; ++tick) game.tick();
}

Image sheet_of(Game& game, const Exposure& exposure, const std::function<void()>& between) {
    const int frames = exposure.frames;
    const int columns = std::min(frames, frames == 4 ? 2 : 3);
    Image sheet({screen_size.x * columns, screen_size.y * ((frames + columns - 1) / columns)});
    for (int frame = 0; frame < frames; ++frame) {
        if (frame > 0) between();
        if (exposure.prepare) exposure.prepare(game.shell().painter);
        sheet.paste(game.draw().pixels(), {frame % columns * screen_size.x, frame / columns * screen_size.y});
    }
    return sheet;
}

/// It needs no run, and so can show a floor that fails to build.
Image workshop_snapshot(const Catalog& catalog, const RunSetup& setup, const Exposure& exposure) {
    Game game(catalog, Mixer::Output::Nowhere, setup.seed);
    game.open(workshop_screen(game.shell(), setup));
    watch(game, exposure.wait);
    return sheet_of(game, exposure, [&] { watch(game, exposure.every); });
}

} // namespace

std::vector<std::string> screen_names() {
    std::vector<std::string> names;
    names.reserve(openings.size() + 1);
    for (const Opening& opening : openings) names.emplace_back(opening.name);
    names.emplace_back(workshop_name);
    return names;
}

Image snapshot(const Catalog& catalog, const RunSetup& setup, const Exposure& exposure) {
    const std::string& screen = exposure.screen;
    if (screen == workshop_name) return workshop_snapshot(catalog, setup, exposure);
    constexpr Ticks fade_in = 20;
    const auto* opening = std::ranges::find(openings, screen, &Opening::name);
    if (opening == openings.end()) throw InputError("there is no screen named '" + screen + "'");

    Game game(catalog, Mixer::Output::Nowhere, setup.seed);
    Shell& shell = game.shell();
    auto owned = std::make_unique<Session>(start_run(catalog, setup), shell.store);
    Session& session = *owned;
    game.open(play_screen(std::move(owned)));
    Bot bot(Skill::Expert, Style::Dodge,
            session.world().hero.kit.in_hand > 0 ? Armoury::InHand : Armoury::Any);
    const auto play = [&](Ticks ticks) {
        for (Ticks tick = 0; tick < ticks && session.run().outcome() == Outcome::Playing; ++tick)
            session.advance(bot.decide(session.world(), catalog), shell.painter, nullptr);
    };

    session.skip_fade();
    if (!opening->runs_by_itself) play(exposure.wait);
    shell.stack.push(opening->open(shell, session));
    shell.stack.apply_changes();
    // A screen with a life of its own starts from black.
    if (screen != "play") watch(game, opening->runs_by_itself ? exposure.wait : fade_in);
    return sheet_of(game, exposure,
                    [&] { screen == "play" ? play(exposure.every) : watch(game, exposure.every); });
}

} // namespace td
