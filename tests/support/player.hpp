#pragma once

#include "screens/game.hpp"
#include "screens/screens.hpp"
#include "support/floor_plan.hpp"

namespace td {

/// Someone at the keyboard of a game that has no window.
class Player {
public:
    /// At the title.
    Player() : game(game_catalog(), Mixer::Output::Nowhere, Seed{1}) {}

    /// In a practice run on that plan.
    explicit Player(const FloorPlan& plan, int floor_number = 1) : Player() {
        game.open(practice_screen(game.shell(), run_on(plan.floor(), floor_number)));
    }

    void wait(Ticks ticks) {
        for (Ticks tick = 0; tick < ticks; ++tick) game.tick();
    }

    /// Down and up again between two ticks.
    void tap(Button button) {
        game.handle(device::Pressed{button});
        game.handle(device::Released{button});
        game.tick();
    }

    void tap_all(std::initializer_list<Button> keys) {
        for (const Button key : keys) tap(key);
    }

    void click(Point at) {
        game.handle(device::PointerMoved{at});
        tap(Button::MouseLeft);
    }

    void hold(Button button, Ticks ticks) {
        game.handle(device::Pressed{button});
        wait(ticks);
        game.handle(device::Released{button});
    }

    /// Walks across and then up or down, and comes to rest.
    void walk_to(Point tile) {
        const auto left = [&] { return centre_of(tile) - world().hero.position; };
        for (Ticks tick = 0; tick < 400 && left().x.abs() > 3; ++tick)
            tap(left().x > 0 ? Button::D : Button::A);
        for (Ticks tick = 0; tick < 400 && left().y.abs() > 3; ++tick)
            tap(left().y > 0 ? Button::S : Button::W);
        wait(6);
    }

    const World& world() const { return game.session()->world(); }
    Point tile() const { return tile_at(world().hero.position); }
    Image look(Fixed fraction = 1) { return game.draw(fraction).pixels(); }

    Point on_screen(Vec position) {
        return game.session()->scene().frame(game.shell().painter, world(), 1).place(position);
    }

    Game game;

private:
    static Run run_on(Floor floor, int number) {
        floor.number = number;
        return {{}, make_world(game_catalog(), std::move(floor), starting_kit(game_catalog(), HeroId{}))};
    }
};

} // namespace td
