#include "screens/snapshot.hpp"

#include "bot/bot.hpp"
#include "screens/game.hpp"
#include "screens/screens.hpp"

namespace td {
namespace {

using Opened = std::unique_ptr<Screen>;

struct Opening {
    std::string_view name;
    /// What goes over the play screen.
    Opened (*open)(Shell& shell, Session& session);
};

constexpr auto openings = std::to_array<Opening>({
    {"play", [](Shell&, Session&) { return Opened(); }},
    {"title", [](Shell& shell, Session&) { return title_screen(shell); }},
    {"help", [](Shell&, Session&) { return help_screen(); }},
    {"pause", [](Shell& shell, Session& session) { return pause_screen(shell, session); }},
    {"map", [](Shell&, Session& session) { return map_screen(session); }},
    {"death", [](Shell& shell, Session& session) { return ending_screen(shell, session, Outcome::Died); }},
    {"victory", [](Shell& shell, Session& session) { return ending_screen(shell, session, Outcome::Won); }},
    {workshop_name,
     [](Shell& shell, Session& session) { return workshop_screen(shell, session.run().setup); }},
});

} // namespace

std::vector<std::string> screen_names() {
    std::vector<std::string> names;
    names.reserve(openings.size());
    for (const Opening& opening : openings) names.emplace_back(opening.name);
    return names;
}

Image snapshot(const Catalog& catalog, const RunSetup& setup, const Exposure& exposure) {
    const std::string& screen = exposure.screen;
    constexpr Ticks fade_in = 20;
    const auto* opening = std::ranges::find(openings, screen, &Opening::name);
    if (opening == openings.end()) throw InputError("there is no screen named '" + screen + "'");

    Game game(catalog, Mixer::Output::Nowhere, setup.seed);
    Shell& shell = game.shell();
    auto owned = std::make_unique<Session>(catalog, start_run(catalog, setup), Session::Kind::Real);
    Session& session = *owned;
    game.open(play_screen(std::move(owned)));
    Bot bot;
    const auto play = [&](Ticks ticks) {
        for (Ticks tick = 0; tick < ticks && session.run().outcome() == Outcome::Playing; ++tick)
            session.advance(bot.decide(session.world(), catalog), shell.painter, nullptr);
    };
    const auto watch = [&](Ticks ticks) {
        for (Ticks tick = 0; tick < ticks; ++tick) game.tick();
    };

    session.skip_fade();
    const bool building = screen == workshop_name;
    if (!building) play(exposure.wait);
    shell.stack.push(opening->open(shell, session));
    shell.stack.apply_changes();
    // A screen with a life of its own starts from black.
    if (screen != "play") watch(building ? exposure.wait : fade_in);

    const int columns = std::min(exposure.frames, exposure.frames == 4 ? 2 : 3);
    Image sheet({screen_size.x * columns, screen_size.y * ((exposure.frames + columns - 1) / columns)});
    for (int frame = 0; frame < exposure.frames; ++frame) {
        if (frame > 0) screen == "play" ? play(exposure.every) : watch(exposure.every);
        sheet.paste(game.draw().pixels(), {frame % columns * screen_size.x, frame / columns * screen_size.y});
    }
    return sheet;
}

} // namespace td
