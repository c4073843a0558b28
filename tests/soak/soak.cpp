// Plays the whole game hard and without a window, for the sanitizers to watch. Run it beside "assets".
//
//     soak runs N       the bot plays N whole runs
//     soak sets N       it plays a minute with each of N random sets of 30 items
//     soak minutes N    N minutes of the game's time with random keys, clicks and pad events

#include "bot/bot.hpp"
#include "screens/game.hpp"
#include "screens/screens.hpp"
#include "support/content.hpp"
#include "support/scratch.hpp"

#include <fmt/format.h>

#include <map>

namespace td {
namespace {

constexpr Ticks a_minute = 60 * ticks_per_second;

/// With the view, the sound and the saves, until the run ends or the time is up.
Outcome let_the_bot_play(Game& game, const RunSetup& setup, Ticks most) {
    Shell& shell = game.shell();
    auto owned = std::make_unique<Session>(start_run(shell.catalog, setup), shell.store);
    Session& session = *owned;
    game.open(play_screen(std::move(owned)));
    Bot bot;
    for (Ticks tick = 0; tick < most && session.run().outcome() == Outcome::Playing; ++tick) {
        session.advance(bot.decide(session.world(), shell.catalog), shell.painter, &shell.speaker);
        if (tick % (4 * ticks_per_second) == 0) game.draw();
    }
    return session.run().outcome();
}

void play_runs(Game& game, int count) {
    for (int seed = 0; seed < count; ++seed) {
        if (let_the_bot_play(game, {.seed = static_cast<Seed>(seed)}, 120 * a_minute) == Outcome::Playing)
            throw std::runtime_error(fmt::format("the bot stuck on seed {}", seed));
    }
}

void play_sets(Game& game, int count) {
    constexpr std::size_t items_in_a_set = 30;
    const Catalog& catalog = game.shell().catalog;
    Rng rng(Seed{1});
    for (int set = 0; set < count; ++set) {
        RunSetup setup{
            .seed = static_cast<Seed>(set), .floor = 1 + (set % 6), .terms = {.invulnerable = true}};
        for (const ItemId item : catalog.items.ids()) setup.gifts.emplace_back(item);
        rng.shuffle(setup.gifts);
        setup.gifts.resize(items_in_a_set);
        setup.gifts.emplace_back(static_cast<WeaponId>(set % catalog.weapons.size()));
        let_the_bot_play(game, setup, a_minute);
    }
}

Button any_button(Rng& rng) {
    constexpr std::array in_menus{Button::Enter, Button::Escape, Button::Up,
                                  Button::Down,  Button::Left,   Button::Right};
    const auto between = [&](Button first, Button last) {
        return static_cast<Button>(rng.between(static_cast<int>(first), static_cast<int>(last)));
    };
    if (rng.chance(30)) return rng.pick(in_menus);
    return rng.chance(60) ? between(Button::A, Button::Keypad1)
                          : between(Button::MouseLeft, Button::PadRightTrigger);
}

void send_anything(Game& game, Rng& rng) {
    const int kind = rng.below(100);
    if (kind < 70) {
        const Button button = rng.chance(2) ? Button::LeftShift : any_button(rng);
        game.handle(device::Pressed{button});
        if (rng.chance(80)) game.handle(device::Released{button});
    } else if (kind < 85) {
        const int x = rng.below(screen_size.x);
        game.handle(device::PointerMoved{{x, rng.below(screen_size.y)}});
    } else if (kind < 97) {
        const Stick stick = rng.chance(50) ? Stick::Left : Stick::Right;
        const Angle way{rng.below(Angle::full)};
        game.handle(device::StickMoved{stick, Vec::polar(way, Fixed::ratio(rng.below(101), 100))});
    } else {
        const std::array<DeviceEvent, 3> upsets{device::PadTakenUp{}, device::PadLost{}, device::FocusLost{}};
        game.handle(rng.pick(upsets));
    }
}

/// Escape, and Enter where that does nothing, must lead back to the title or the run.
void back_out(Game& game) {
    constexpr int most_presses = 20;
    for (int press = 0; !game.is_over() && game.screen_name() != "title" && game.screen_name() != "play";
         ++press) {
        if (press == most_presses)
            throw std::runtime_error(fmt::format("the screen '{}' cannot be left", game.screen_name()));
        const Button key = press < most_presses / 2 ? Button::Escape : Button::Enter;
        game.handle(device::Pressed{key});
        game.handle(device::Released{key});
        for (Ticks tick = 0; tick < ticks_per_second / 2; ++tick) game.tick();
    }
}

void mash(Game& game, int minutes) {
    Rng rng(Seed{1});
    std::map<std::string, Ticks> shown;
    for (Ticks tick = 1; tick <= minutes * a_minute; ++tick) {
        // Left to chance, it would stay in a run for good.
        if (game.is_over() || rng.below(a_minute / 6) == 0) {
            back_out(game);
            game.open(title_screen(game.shell()));
        }
        if (rng.chance(30)) send_anything(game, rng);
        game.tick();
        if (tick % 6 == 0) game.draw();
        ++shown[std::string(game.screen_name())];
    }
    for (const auto& [screen, ticks] : shown) fmt::print("{:8} ticks in '{}'\n", ticks, screen);
}

} // namespace
} // namespace td

int main(int count, char** values) try {
    const std::map<std::string, void (*)(td::Game&, int)> modes{
        {"runs", td::play_runs}, {"sets", td::play_sets}, {"minutes", td::mash}};
    if (count != 3 || !modes.contains(values[1])) {
        std::fputs("usage: soak runs|sets|minutes N\n", stderr);
        return 2;
    }
    const td::Scratch folder;
    td::Game game(td::game_catalog(), td::Mixer::Output::Nowhere, td::Seed{1});
    game.keep_files_in(folder.path());
    modes.at(values[1])(game, std::stoi(values[2]));
} catch (const std::exception& error) {
    std::fprintf(stderr, "%s\n", error.what());
    return 1;
}
