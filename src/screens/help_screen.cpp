#include "screens/page.hpp"
#include "screens/screens.hpp"
#include "view/keycap.hpp"
#include "view/palette.hpp"

namespace td {
namespace {

struct Deed {
    ClipId picture;
    const char* text;
    std::vector<std::string> keys;
};

std::vector<Deed> deeds(const Shell& shell) {
    const Controls& controls = shell.controls;
    const Looks& looks = shell.painter.looks;
    const HeroKind& hero = shell.catalog.heroes[HeroId{}];
    const auto keys = [&](Command command) { return std::vector{controls.labels(command)}; };
    return {
        {hero.poses.move, "Move", {controls.directions_label(Command::MoveUp)}},
        {looks.crosshair,
         "Aim and fire",
         {controls.label(Command::Fire), controls.directions_label(Command::AimUp)}},
        {hero.poses.roll, "Roll past shots, over pits", keys(Command::Roll)},
        {looks.chests.front().shut, "Open, buy, flip, lift", keys(Command::Use)},
        {looks.flare, "Flare: clear shots, open cracks", keys(Command::Flare)},
        {looks.reload, "Reload", keys(Command::Reload)},
        {shell.catalog.weapons[hero.weapon].label.icon, "Next weapon", keys(Command::NextWeapon)},
        {looks.charm, "Use the active item", keys(Command::Item)},
        {looks.map_icons[MapIcon::Teleporter], "Map and teleport", keys(Command::Map)},
        {looks.satchel, "Inventory", keys(Command::Inventory)},
        {looks.menu_flame, "Pause", keys(Command::Pause)},
        {looks.picture, "Full screen, screenshot", {"F11", "F12"}},
    };
}

void draw_deed(Painter& painter, const Deed& deed, Rect area, Ticks clock) {
    constexpr int picture_width = 27;
    const Rect picture{area.x, area.y, picture_width, area.h};
    const Point size = painter.sprites.extent(deed.picture, {}).size();
    painter.box(picture, Box::Slot);
    painter.portrait(
        {.clip = deed.picture, .age = clock % ticks_per_second, .large = size.x < 12 && size.y < 12},
        picture.centre());
    Point at{picture.right() + 3, area.y + 1};
    painter.font.draw(deed.text, at, palette::white);
    at.y += 13;
    for (const std::string& key : deed.keys)
        at.x += draw_key(painter, painter.font.shortened(key, area.right() - at.x - 6), at, palette::wax);
}

class HelpScreen final : public Screen {
public:
    std::string_view name() const override { return "help"; }
    bool is_overlay() const override { return true; }

    void update(Shell& shell) override {
        const Controls& controls = shell.controls;
        const bool done = controls.pressed(Command::Back) || controls.pressed(Command::Confirm) ||
                          controls.pressed(Command::Help) || controls.pressed(Button::MouseLeft);
        if (done) shell.close_top();
    }

    void draw(Shell& shell, Fixed /*fraction*/) const override {
        constexpr Point cell{page::body.w / 2, 26};
        constexpr int rows = 6;
        Painter& painter = shell.painter;
        page::draw(painter, "Controls");
        int place = 0;
        for (const Deed& deed : deeds(shell)) {
            const Point corner = page::body.corner() + Point{place / rows * cell.x, place % rows * cell.y};
            draw_deed(painter, deed, Rect::at(corner, cell - Point{2, 1}), shell.clock);
            ++place;
        }
        Point at{page::middle, page::body.bottom() + 3};
        for (const char* line :
             {"In a practice copy: F2 new floor, Shift+F2 reload, F4 next floor,",
              "F6 step time, F7 let it run.    F3 shows boxes, times and the whole map."}) {
            painter.font.draw(line, at, palette::ash, Align::Centre);
            at.y += Font::line_height;
        }
    }
};

} // namespace

std::unique_ptr<Screen> help_screen() {
    return std::make_unique<HelpScreen>();
}

} // namespace td
