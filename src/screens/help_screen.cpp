#include "screens/screens.hpp"
#include "view/palette.hpp"

namespace td {
namespace {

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
        using Row = std::pair<std::string, const char*>;
        const Controls& controls = shell.controls;
        const auto both = [&](Command one, Command other) {
            return controls.label(one) + ", " + controls.label(other);
        };
        const std::string aim = controls.directions_label(Command::AimUp);
        const std::string fire = controls.label(Command::Fire);
        const std::vector<Row> playing{
            {controls.directions_label(Command::MoveUp), "Move"},
            {controls.by_pad() ? aim + ", " + fire : fire + ", or " + aim, "Aim and fire"},
            {controls.labels(Command::Roll), "Roll through shots and over pits"},
            {controls.labels(Command::Use), "Open, buy, flip a table, lift a pot"},
            {both(Command::Reload, Command::Item), "Reload, use the active item"},
            {controls.labels(Command::NextWeapon), "Next weapon"},
            {controls.labels(Command::Flare), "Flare: clear shots, open cracks"},
            {both(Command::Map, Command::Inventory), "Map and teleport, inventory"},
            {controls.label(Command::Pause) + ", F11, F12", "Pause, full screen, screenshot"},
        };
        const std::vector<Row> debugging{
            {"F2, Shift+F2, F4", "Practice: new floor, reload, next floor"},
            {"F6, F7", "Practice: step time, let it run"},
            {"F3", "Boxes, times and the whole map"},
        };

        constexpr Rect box{26, 18, screen_size.x - 52, screen_size.y - 36};
        Painter& painter = shell.painter;
        painter.veil(140);
        painter.panel(box);
        painter.font.draw("Controls", {box.centre().x, box.y + 11}, palette::cream, Align::Centre);
        Point at = box.corner() + Point{136, 28};
        const auto list = [&](const std::vector<Row>& rows, Colour keys, Colour meaning) {
            for (const auto& [key, text] : rows) {
                painter.font.draw(painter.font.shortened(key, at.x - box.x - 8), at, keys, Align::Right);
                painter.font.draw(text, at + Point{10, 0}, meaning);
                at.y += Font::line_height + 1;
            }
            at.y += 7;
        };
        list(playing, palette::gold, palette::white);
        list(debugging, palette::sky, palette::ash);
    }
};

} // namespace

std::unique_ptr<Screen> help_screen() {
    return std::make_unique<HelpScreen>();
}

} // namespace td
