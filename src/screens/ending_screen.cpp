#include "screens/ascent.hpp"
#include "screens/page.hpp"
#include "screens/screens.hpp"
#include "screens/tableaux.hpp"
#include "view/palette.hpp"

namespace td {
namespace {

// The script, in ticks. The hero walks in and gives its flame, the furnace catches, and the view follows the
// heat up through every floor to the town above.
constexpr Ticks arrives = 170;
constexpr Ticks catches = 260;
constexpr Ticks rise_begins = 400;
constexpr Ticks rise_ends = 880;
constexpr Ticks curtain = 1260;

struct Caption {
    Ticks from;
    Ticks until;
    std::string_view text;
};
constexpr auto captions = std::to_array<Caption>({
    {20, catches - 10, "At the bottom of everything, the furnace waits."},
    {catches + 20, rise_begins + 60, "One small flame is enough."},
    {rise_begins + 90, rise_ends - 60, "Floor by floor, the deep remembers warmth."},
    {rise_ends, rise_ends + 180, "Far above, someone wakes and wonders at the light."},
    {rise_ends + 200, curtain, "Keep a candle by. The dark is patient."},
});

constexpr int storey_height = 4 * tile_size;
constexpr int hall_height = 12 * tile_size;
constexpr int caption_band = 24;
/// Where the furnace stands before the view rises.
constexpr int hall_top = screen_size.y - caption_band - hall_height;

class EndingScreen final : public Screen {
public:
    explicit EndingScreen(Session& session) : session_(session) {}

    std::string_view name() const override { return "ending"; }

    void update(Shell& shell) override {
        if (++age_ == arrives) shell.speaker.play(Cue::Charge);
        if (age_ == catches) {
            shell.speaker.play(Cue::Flare);
            shell.speaker.play(Cue::Victory);
        }
        if (age_ == 1) shell.speaker.stop_music();
        if (age_ == rise_begins) shell.speaker.play_ending();
        const Controls& controls = shell.controls;
        const bool clicked = age_ > catches && controls.pressed(Button::MouseLeft);
        if (age_ < curtain && !clicked && !controls.pressed(Command::Confirm) &&
            !controls.pressed(Command::Back))
            return;
        shell.speaker.play_ending();
        shell.stack.pop();
        shell.stack.push(summary_screen(shell, session_, record_of(session_.run(), shell.catalog)));
    }

    void draw(Shell& shell, Fixed /*fraction*/) const override {
        Painter& painter = shell.painter;
        std::vector<int> upward = shell.catalog.floor_numbers();
        std::ranges::reverse(upward);
        const int climb = (static_cast<int>(upward.size() - 1) * storey_height) + 108;
        int top = hall_top + share_between(age_, rise_begins, rise_ends, climb);

        painter.canvas.fill(painter.canvas.bounds(), palette::ink);
        draw_hall(painter, top + hall_height);
        int risen = 0;
        for (const int number : std::span(upward).subspan(1)) {
            top -= storey_height;
            const Ticks warms_at = rise_begins + (std::exchange(risen, risen + storey_height) *
                                                  (rise_ends - rise_begins) / climb);
            draw_storey(painter, *shell.catalog.floor(number), {0, top, screen_size.x, storey_height},
                        age_ - warms_at);
        }
        draw_town(painter, top, share_between(age_, rise_ends - 120, rise_ends + 240, 100));

        const int flash = age_ < catches ? 0 : 160 - share_between(age_, catches, catches + 40, 160);
        painter.canvas.fill(painter.canvas.bounds(), painter.comfort.wash(palette::gold.with_alpha(flash)));
        draw_caption(painter);
        painter.veil(255 - share_between(age_, 0, 16, 255) + share_between(age_, curtain - 30, curtain, 255));
    }

private:
    void draw_hall(Painter& painter, int bottom) const {
        const HeroKind::Poses& poses = painter.catalog.heroes[session_.world().hero.kit.hero].poses;
        const bool lit = age_ >= catches;
        const Point hearth = draw_furnace_hall(painter, bottom, lit, age_);
        const Point feet{share_between(age_, 0, arrives, page::middle - 92), bottom - 8};
        if (!lit) painter.light(feet - Point{0, 28}, 84, palette::orange);
        painter.ellipse(feet + Point{0, 2}, {26, 6}, palette::ink.with_alpha(130));
        if (lit) {
            painter.sprites.draw({.clip = poses.move, .age = age_, .large = true},
                                 feet + hop_at(age_ - catches));
        } else {
            painter.sprites.draw(
                {.clip = age_ < arrives ? poses.move_side : poses.idle_side, .age = age_, .large = true},
                feet);
        }
        if (lit || age_ < arrives) return;

        // The flame leaps from the wick to the hearth in an arc.
        const int along = share_between(age_, arrives + 20, catches, 100);
        const Point from = feet - Point{0, 40};
        const Point flame =
            from + (hearth - Point{0, 28} - from) * along / 100 - Point{0, along * (100 - along) / 80};
        painter.light(flame, 32, palette::gold);
        painter.icon(painter.looks.ailments[Ailment::Burning], flame, age_);
    }

    void draw_caption(Painter& painter) const {
        constexpr Rect band{0, screen_size.y - caption_band, screen_size.x, caption_band};
        painter.canvas.fill(band, palette::ink);
        for (const auto& [from, until, text] : captions) {
            const int alpha =
                share_between(age_, from, from + 20, 255) - share_between(age_, until - 20, until, 255);
            painter.font.draw(text, band.centre() - Point{0, 4}, palette::wax.with_alpha(alpha),
                              Align::Centre);
        }
    }

    Session& session_;
    Ticks age_ = 0;
};

} // namespace

std::unique_ptr<Screen> ending_screen(Session& session) {
    return std::make_unique<EndingScreen>(session);
}

} // namespace td
