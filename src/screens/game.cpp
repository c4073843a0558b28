#include "screens/game.hpp"

#include "platform/png.hpp"
#include "screens/screens.hpp"
#include "view/palette.hpp"

#include <fmt/core.h>

namespace td {

Game::Game(const Catalog& catalog, Mixer::Output sound, Seed luck)
    : shell_{catalog, Painter(catalog, canvas_), Speaker(catalog, sound), Rng(luck)} {
    open(title_screen(shell_));
}

void Game::open(std::unique_ptr<Screen> screen) {
    shell_.stack.replace_all(std::move(screen));
    shell_.stack.apply_changes();
}

void Game::handle(const DeviceEvent& event) {
    shell_.controls.handle(event);
    if (std::holds_alternative<device::Quit>(event)) open(nullptr);
}

void Game::tick() {
    if (is_over()) return;
    ++shell_.clock;
    if (shell_.controls.pressed(Button::F12)) save_screenshot();
    shell_.stack.top()->update(shell_);
    if (shell_.stack.apply_changes()) shell_.controls.release(Button::MouseLeft);
    shell_.controls.next_tick();
    shell_.speaker.next_tick();
}

const Canvas& Game::draw(Fixed fraction) {
    shell_.stack.draw(shell_, fraction);
    if (shell_.clock < notice_until_) draw_notice();
    const std::optional<Point> pointer = shell_.controls.pointer();
    if (pointer && !is_over() && shell_.stack.top()->pointer() != Screen::Pointer::HeldAndHidden) {
        shell_.painter.sprites.draw({shell_.painter.looks.crosshair}, *pointer);
    }
    return canvas_;
}

void Game::save_screenshot() {
    shell_.stack.draw(shell_, 1);
    notice_ =
        shell_.save_new_file("screenshots", "tallowdeep", ".png",
                             [&](const std::filesystem::path& file) { save_png(canvas_.pixels(), file); });
    notice_until_ = shell_.clock + (3 * ticks_per_second);
}

void Game::draw_notice() {
    Font& font = shell_.painter.font;
    Point at{screen_size.x / 2, room_inset.y + 4};
    for (const std::string& line : font.wrapped(notice_, screen_size.x - (2 * room_inset.x))) {
        font.draw(line, at, palette::yellow, Align::Centre);
        at.y += Font::line_height;
    }
}

std::string Game::window_title() const {
    if (!session()) return "Tallowdeep";
    const Floor& floor = session()->world().floor;
    return fmt::format("Tallowdeep - floor {} - seed {}", floor.number, number_of(floor.seed));
}

} // namespace td
