#include "screens/entry.hpp"
#include "screens/page.hpp"
#include "screens/picker.hpp"
#include "screens/screens.hpp"
#include "screens/widgets.hpp"
#include "store/unlocks.hpp"
#include "view/keycap.hpp"

namespace td {
namespace {

constexpr Point alcove{88, 76};
constexpr Rect alcoves{page::body.x, page::body.y, page::body.w, alcove.y};
constexpr Rect dossier{page::body.x + 1, alcoves.bottom() + 2, page::body.w - 2, page::body.h - alcove.y - 2};
constexpr Rect hard_switch{page::body.right() - 190, page::foot_line - 3, 190, 13};

void draw_belonging(Painter& painter, const Label& label, Rect area) {
    const Rect slot{area.x, area.y, 44, area.h};
    painter.box(slot, Box::Slot);
    painter.portrait({.clip = label.icon, .large = painter.sprites.extent(label.icon, {}).w <= 21},
                     slot.centre());
    Point at{slot.right() + 5, area.y + 1};
    painter.font.print(label.name, at, palette::blood);
    for (const std::string& line : painter.font.wrapped(label.text, area.right() - at.x)) {
        at.y += Font::line_height;
        if (at.y + Font::line_height <= area.bottom() + 2) painter.font.print(line, at, palette::umber);
    }
}

void draw_dossier(Painter& painter, const HeroKind& hero) {
    const Looks& looks = painter.looks;
    painter.font.print(hero.text, {page::middle, dossier.y + 6}, palette::ink, Align::Centre);
    std::vector<ClipId> purse(hero.hearts, looks.hearts.back());
    purse.insert(purse.end(), hero.armour, looks.armour);
    purse.insert(purse.end(), hero.keys, looks.key);
    if (hero.coins > 0) purse.push_back(looks.coin);
    const int half = (static_cast<int>(purse.size()) * 6) + 6;
    painter.box({page::middle - half, dossier.y + 16, 2 * half, 14}, Box::Slot);
    draw_icons(painter, purse, {dossier.x, dossier.y + 15, dossier.w, icon_row_height});
    constexpr int width = (dossier.w / 2) - 10;
    const Rect first{hero.items.empty() ? page::middle - (width / 2) : dossier.x + 8, dossier.y + 32, width,
                     39};
    draw_belonging(painter, painter.catalog.weapons[hero.weapon].label, first);
    if (!hero.items.empty())
        draw_belonging(painter, painter.catalog.items[hero.items.front()].label, first.moved({width + 5, 0}));
}

void draw_goal(Painter& painter, const Entry& goal) {
    constexpr Rect meter{page::middle - 51, dossier.y + 44, 102, 5};
    painter.font.print(goal.text, {page::middle, dossier.y + 6}, palette::ink, Align::Centre);
    painter.font.print("To unlock: " + goal.kind, {page::middle, dossier.y + 30}, palette::blood,
                       Align::Centre);
    draw_meter(painter, meter, goal.progress->done, goal.progress->whole);
    painter.frame(meter.grown(1), palette::bronze);
    painter.font.print(goal.facts.front(), {page::middle, dossier.y + 55}, palette::umber, Align::Centre);
}

class HeroScreen final : public Screen {
public:
    explicit HeroScreen(const Shell& shell)
        : picker_(alcoves, alcove, static_cast<int>(shell.catalog.heroes.size()),
                  static_cast<int>(chosen_hero(shell.store.profile(), shell.catalog))) {}

    std::string_view name() const override { return "heroes"; }
    bool is_overlay() const override { return true; }

    void update(Shell& shell) override {
        if (page::leave_if_asked(shell)) return;
        Profile& profile = shell.store.profile();
        if (profile.has_won() &&
            (shell.controls.pressed(Command::NextTab) || is_clicked(shell.controls, hard_switch))) {
            profile.hard = !profile.hard;
            shell.speaker.play(Cue::Switch);
        }
        if (!picker_.update(shell)) return;
        const bool locked = lock_on(profile, shell.catalog, chosen()).has_value();
        shell.speaker.play(locked ? Cue::Denied : Cue::MenuConfirm);
        if (locked) return;
        profile.hero = shell.catalog.heroes.name(chosen());
        start_new_run(shell);
    }

    void draw(Shell& shell, Fixed /*fraction*/) const override {
        Painter& painter = shell.painter;
        const Profile& profile = shell.store.profile();
        page::draw(painter, "Who carries the flame?");
        picker_.draw(shell,
                     [&](int index, Rect slot) { draw_alcove(shell, static_cast<HeroId>(index), slot); });
        painter.box(dossier, Box::Parchment);
        if (const std::optional<UnlockId> lock = lock_on(profile, shell.catalog, chosen())) {
            draw_goal(painter, entry_of(shell.catalog, *lock, profile));
        } else {
            draw_dossier(painter, shell.catalog.heroes[chosen()]);
        }
        page::draw_foot(shell, profile.has_won() ? "" : "A victory opens the hard mode.");
        if (profile.has_won())
            draw_hard_switch(painter, profile.hard, shell.controls.label(Command::NextTab));
    }

private:
    HeroId chosen() const { return static_cast<HeroId>(picker_.chosen()); }

    void draw_alcove(Shell& shell, HeroId id, Rect slot) const {
        Painter& painter = shell.painter;
        const HeroKind& hero = shell.catalog.heroes[id];
        const bool open = !lock_on(shell.store.profile(), shell.catalog, id);
        const bool lit = open && id == chosen();
        const Point feet{slot.centre().x, slot.bottom() - 19};
        painter.canvas.clip(slot.grown(-2));
        painter.sprites.draw(
            {.clip = painter.looks.niche, .age = shell.clock, .tint = lit ? Canvas::untinted : palette::ash},
            feet + Point{0, 6});
        if (lit) painter.light(feet - Point{0, 24}, 52, palette::orange);
        Sprite figure = open ? Sprite{lit ? hero.poses.move : hero.poses.idle, shell.clock}
                             : Sprite{.clip = hero.poses.idle, .tint = palette::ash};
        figure.large = true;
        painter.sprites.draw(figure, feet);
        if (!open)
            painter.portrait({.clip = painter.looks.map_icons[MapIcon::Lock], .large = true},
                             feet + Point{26, -6});
        painter.canvas.clip(slot);
        painter.font.draw(hero.name, feet + Point{0, 9}, lit ? palette::gold : palette::silver,
                          Align::Centre);
    }

    static void draw_hard_switch(Painter& painter, bool hard, const std::string& key) {
        const std::string text = hard ? "Hard mode is on: more foes are elites" : "Hard mode is off";
        const Colour colour = hard ? palette::orange : palette::silver;
        const Point end{hard_switch.right() - 1 - key_width(painter, key), page::foot_line};
        painter.font.draw(text, end - Point{4, 0}, colour, Align::Right);
        draw_key(painter, key, end, colour);
    }

    Picker picker_;
};

} // namespace

std::unique_ptr<Screen> hero_screen(const Shell& shell) {
    return std::make_unique<HeroScreen>(shell);
}

} // namespace td
