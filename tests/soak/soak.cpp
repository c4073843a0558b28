// Plays the whole game hard and without a display, for the sanitizers to watch. Run it beside "assets".
//
//     soak runs N       the bot plays N whole runs
//     soak sets N       it plays a minute with each of N random sets of 30 items
//     soak minutes N    N minutes of the game's time with random keys, clicks, pad events and resizes

#include "bot/bot.hpp"
#include "screens/loop.hpp"
#include "screens/screens.hpp"
#include "support/content.hpp"
#include "support/desk.hpp"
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

/// Random input, sent the way that a player's comes: through SDL and a real window.
class Monkey {
public:
    Window& window() { return desk_.window; }

    void do_anything() {
        const int kind = rng_.below(100);
        if (kind < 50) {
            press_key();
        } else if (kind < 75) {
            use_mouse();
        } else if (kind < 96) {
            use_pad();
        } else if (kind < 99) {
            const Point size{rng_.between(1, 1400), rng_.between(1, 900)};
            SDL_SetWindowSize(desk_.native, size.x, size.y);
        } else {
            push({.window = {.type = SDL_WINDOWEVENT, .event = SDL_WINDOWEVENT_FOCUS_LOST}});
        }
    }

private:
    static void push(SDL_Event event) { SDL_PushEvent(&event); }

    void press_key() {
        constexpr std::array in_menus{SDL_SCANCODE_RETURN, SDL_SCANCODE_ESCAPE, SDL_SCANCODE_UP,
                                      SDL_SCANCODE_DOWN,   SDL_SCANCODE_LEFT,   SDL_SCANCODE_RIGHT};
        SDL_Scancode key = rng_.pick(in_menus);
        if (rng_.chance(60)) key = static_cast<SDL_Scancode>(rng_.between(SDL_SCANCODE_A, SDL_SCANCODE_KP_1));
        if (rng_.chance(2)) key = SDL_SCANCODE_LSHIFT;
        push({.key = {.type = SDL_KEYDOWN, .keysym = {.scancode = key}}});
        if (rng_.chance(80)) push({.key = {.type = SDL_KEYUP, .keysym = {.scancode = key}}});
    }

    void use_mouse() {
        constexpr int beyond = 20;
        Point size;
        SDL_GetWindowSize(desk_.native, &size.x, &size.y);
        const Point to{rng_.between(-beyond, size.x + beyond), rng_.between(-beyond, size.y + beyond)};
        push({.motion = {.type = SDL_MOUSEMOTION, .x = to.x, .y = to.y}});
        if (rng_.chance(10)) push({.wheel = {.type = SDL_MOUSEWHEEL, .y = rng_.between(-1, 1)}});
        if (rng_.chance(50)) return;
        const auto button = static_cast<Uint8>(rng_.chance(60) ? SDL_BUTTON_LEFT : rng_.between(1, 8));
        push({.button = {.type = SDL_MOUSEBUTTONDOWN, .button = button}});
        if (rng_.chance(80)) push({.button = {.type = SDL_MOUSEBUTTONUP, .button = button}});
    }

    void use_pad() {
        const int kind = rng_.below(100);
        if (!pad_) {
            pad_.emplace();
        } else if (kind < 3) {
            pad_.reset();
        } else if (kind < 55) {
            const int down = rng_.below(SDL_CONTROLLER_BUTTON_MAX);
            for (int button = 0; button < SDL_CONTROLLER_BUTTON_MAX; ++button)
                pad_->set(static_cast<SDL_GameControllerButton>(button), button == down);
        } else if (kind < 70) {
            pad_->pull(kind % 2 == 0 ? SDL_CONTROLLER_AXIS_TRIGGERLEFT : SDL_CONTROLLER_AXIS_TRIGGERRIGHT,
                       rng_.below(101));
        } else {
            const Angle way{rng_.below(Angle::full)};
            pad_->tilt(kind % 2 == 0 ? Stick::Left : Stick::Right,
                       Vec::polar(way, Fixed::ratio(rng_.below(101), 100)));
        }
    }

    Rng rng_{Seed{1}};
    Desk desk_;
    std::optional<VirtualPad> pad_;
};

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

/// Random input would hardly ever come to a death, and never to a victory.
std::unique_ptr<Screen> last_moment_of_a_run(Shell& shell, Rng& rng) {
    Run run = start_run(shell.catalog, {.seed = shell.fresh_seed(), .floor = 6});
    run.world.hero.take_stance(rng.chance(50) ? Stance::Dead : Stance::Descending);
    return play_screen(std::make_unique<Session>(std::move(run), shell.store));
}

void mash(Game& game, int minutes) {
    constexpr std::chrono::milliseconds a_frame{100};
    constexpr int frames_on_average = 100;
    Monkey monkey;
    Loop loop(game, monkey.window());
    Rng rng(Seed{2});
    std::map<std::string, int> shown;
    for (auto left = std::chrono::minutes(minutes) / a_frame; left > 0; --left) {
        // Left to chance, it would stay in a run for good.
        if (game.is_over() || rng.below(frames_on_average) == 0) {
            back_out(game);
            game.open(rng.chance(75) ? title_screen(game.shell()) : last_moment_of_a_run(game.shell(), rng));
            // Or it would wait for each frame.
            game.shell().store.settings().vsync = false;
        }
        for (int deeds = rng.below(5); deeds > 0; --deeds) monkey.do_anything();
        loop.frame(a_frame);
        ++shown[std::string(game.screen_name())];
    }
    for (const auto& [screen, frames] : shown) fmt::print("{:8} frames of '{}'\n", frames, screen);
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
