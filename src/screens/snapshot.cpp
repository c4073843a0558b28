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

Image snapshot(const Catalog& catalog, const RunSetup& setup, Ticks ticks, std::string_view screen) {
    constexpr Ticks fade_in = 20;
    const auto* opening = std::ranges::find(openings, screen, &Opening::name);
    if (opening == openings.end()) throw InputError("there is no screen named '" + std::string(screen) + "'");

    Game game(catalog, Mixer::Output::Nowhere, setup.seed);
    Shell& shell = game.shell();
    auto owned = std::make_unique<Session>(catalog, start_run(catalog, setup), Session::Kind::Real);
    Session& session = *owned;
    Bot bot;
    session.skip_fade();
    // The workshop spends the ticks on building.
    const bool building = screen == workshop_name;
    for (Ticks tick = 0; tick < ticks && !building && session.run().outcome() == Outcome::Playing; ++tick) {
        session.advance(bot.decide(session.world(), catalog), shell.painter, nullptr);
    }
    game.open(play_screen(std::move(owned)));
    shell.stack.push(opening->open(shell, session));
    shell.stack.apply_changes();
    // A screen with a life of its own starts from black.
    for (Ticks tick = 0; tick < (building ? ticks : fade_in) && screen != "play"; ++tick) game.tick();
    return game.draw().pixels();
}

} // namespace td
