#include "screens/game.hpp"

#include "screens/screens.hpp"

#include <fmt/core.h>

namespace td {

Game::Game(const Catalog& catalog, Mixer::Output sound, Seed luck, std::optional<Run> practice)
    : shell_{catalog, Painter(catalog, canvas_), Speaker(catalog, sound), Rng(luck)} {
    shell_.stack.push(practice ? play_screen(std::make_unique<Session>(catalog, *std::move(practice),
                                                                       Session::Kind::Practice))
                               : title_screen(shell_));
    shell_.stack.apply_changes();
}

void Game::handle(const DeviceEvent& event) {
    shell_.controls.handle(event);
    if (!std::holds_alternative<device::Quit>(event)) return;
    quit_game(shell_);
    shell_.stack.apply_changes();
}

void Game::tick() {
    if (is_over()) return;
    ++shell_.clock;
    shell_.stack.top()->update(shell_);
    if (shell_.stack.apply_changes()) shell_.controls.release(Button::MouseLeft);
    shell_.controls.next_tick();
    shell_.speaker.next_tick();
}

const Canvas& Game::draw(Fixed fraction) {
    shell_.stack.draw(shell_, fraction);
    const std::optional<Point> pointer = shell_.controls.pointer();
    if (pointer && !is_over() && shell_.stack.top()->pointer() != Screen::Pointer::HeldAndHidden) {
        shell_.painter.sprites.draw({shell_.painter.looks.crosshair}, *pointer);
    }
    return canvas_;
}

std::string Game::window_title() const {
    if (!session()) return "Tallowdeep";
    const Floor& floor = session()->world().floor;
    return fmt::format("Tallowdeep - floor {} - seed {}", floor.number, number_of(floor.seed));
}

} // namespace td
