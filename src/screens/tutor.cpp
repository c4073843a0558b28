#include "screens/tutor.hpp"

#include "screens/page.hpp"
#include "sim/arms.hpp"
#include "view/keycap.hpp"
#include "view/palette.hpp"

namespace td {

/// What a lesson looks at.
struct Tutor::Moment {
    const World& world;
    const Catalog& catalog;
    const Controls& controls;
    const Kit& kit = world.hero.kit;

    bool fighting() const { return world.fight.has_value(); }
    auto hostile_shots() const { return std::ranges::count(world.shots, Team::Hostile, &Shot::team); }
    bool saw(Cue wanted) const {
        return std::ranges::any_of(world.events, [&](const Event& event) {
            const auto* cue = std::get_if<Cue>(&event.what);
            return cue && *cue == wanted;
        });
    }
};

struct Tutor::Lesson {
    /// As the profile stores it.
    std::string_view name;
    Command command;
    std::string_view text;
    bool (*needed)(const Moment& now);
    bool (*passed)(const Moment& now);
};

namespace {

using Moment = Tutor::Moment;

/// The most urgent first.
constexpr auto lessons = std::to_array<Tutor::Lesson>({
    {"move", Command::MoveUp, "Move", [](const Moment&) { return true; },
     [](const Moment& now) { return now.saw(Cue::Step) && now.world.tick > ticks_per_second; }},
    {"fire", Command::Fire, "Fire", [](const Moment&) { return true; },
     [](const Moment& now) { return now.saw(Cue::Hit) || now.world.hero.shots_fired >= 5; }},
    {"roll", Command::Roll, "Roll through shots unhurt", [](const Moment& now) { return now.fighting(); },
     [](const Moment& now) { return now.fighting() && now.saw(Cue::Roll); }},
    {"flare", Command::Flare, "Flare: wipe out their shots",
     [](const Moment& now) { return now.kit.flares > 0 && now.hostile_shots() >= 8; },
     [](const Moment& now) { return now.saw(Cue::Flare); }},
    {"item", Command::Item, "Use your active item",
     [](const Moment& now) {
         return now.fighting() && now.kit.kills_owed == 0 && active_item(now.catalog, now.kit);
     },
     [](const Moment& now) { return now.saw(Cue::ItemUsed); }},
    {"swap", Command::NextWeapon, "Change weapons",
     [](const Moment& now) { return now.kit.weapons.size() > 1; },
     [](const Moment& now) { return now.saw(Cue::Swap); }},
    {"inventory", Command::Inventory, "See what your gear does",
     [](const Moment& now) { return !now.fighting() && now.kit.weapons.size() + now.kit.items.size() > 1; },
     [](const Moment& now) { return now.controls.pressed(Command::Inventory); }},
    {"reload", Command::Reload, "Reload before the next door",
     [](const Moment& now) {
         return !now.fighting() && now.world.tally.fights_won > 0 && now.world.hero.reloading == 0 &&
                now.kit.weapon().loaded < magazine_size(now.catalog, now.world.hero);
     },
     [](const Moment& now) { return now.controls.pressed(Command::Reload); }},
    {"map", Command::Map, "Open the map, and teleport",
     [](const Moment& now) {
         return !now.fighting() && std::ranges::count(now.world.teleporters, true, &Teleporter::lit) > 1;
     },
     [](const Moment& now) { return now.controls.pressed(Command::Map); }},
});

} // namespace

void Tutor::follow(const World& world, const Catalog& catalog, const Controls& controls, Names& learnt) {
    constexpr Ticks praise = 30;
    constexpr Ticks time_to_read = 90;
    const Moment now{world, catalog, controls};
    for (const Lesson& one : lessons) {
        if (!one.passed(now) || !learnt.emplace(one.name).second || shown_ != &one) continue;
        passed_ = true;
        lingers_ = praise;
    }
    lingers_ = std::max(lingers_ - 1, 0);
    if (lingers_ == 0) {
        shown_ = nullptr;
        passed_ = false;
    }
    const auto* due = std::ranges::find_if(
        lessons, [&](const Lesson& one) { return !learnt.contains(one.name) && one.needed(now); });
    if (due == lessons.end() || passed_ || (shown_ && shown_ < due)) return;
    shown_ = due;
    lingers_ = time_to_read;
}

void Tutor::draw(Painter& painter, const Controls& controls) const {
    if (!shown_) return;
    const Command command = shown_->command;
    const std::string keys =
        command == Command::MoveUp ? controls.directions_label(command) : controls.label(command);
    std::string text(shown_->text);
    if (command == Command::Fire)
        text += (controls.by_pad() ? ". To aim: " : ". Without a mouse: ") +
                controls.directions_label(Command::AimUp);
    Point at{page::middle - ((painter.font.width(keys) + painter.font.width(text) + 10) / 2),
             screen_size.y - 13};
    at.x += draw_key(painter, keys, at, passed_ ? palette::green : palette::gold);
    painter.font.draw(text, at, passed_ ? palette::green : palette::cream);
}

} // namespace td
