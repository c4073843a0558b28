#include "screens/page.hpp"
#include "screens/screens.hpp"
#include "screens/widgets.hpp"
#include "sim/exploring.hpp"
#include "view/palette.hpp"

namespace td {
namespace {

constexpr Rect panel_box = page::box;
constexpr int legend_width = 84;
constexpr Rect chart_box{panel_box.x + 12, panel_box.y + 29, panel_box.w - 24 - legend_width,
                         panel_box.h - 54};

/// It explains only what is on the map.
void draw_legend(Painter& painter, const std::vector<Chart::Mark>& marks) {
    constexpr auto entries = std::to_array<std::pair<MapIcon, const char*>>({
        {MapIcon::Hero, "You"},
        {MapIcon::Treasure, "Chest"},
        {MapIcon::Shop, "Shop"},
        {MapIcon::Shrine, "Shrine"},
        {MapIcon::Jail, "Prisoner"},
        {MapIcon::Lift, "Lift"},
        {MapIcon::Secret, "Secret"},
        {MapIcon::Teleporter, "Teleporter"},
        {MapIcon::TeleporterOff, "Not yet lit"},
        {MapIcon::Boss, "Boss"},
        {MapIcon::Exit, "Way down"},
        {MapIcon::Lock, "Locked"},
        {MapIcon::Key, "Key"},
        {MapIcon::Switch, "Switch"},
        {MapIcon::Shortcut, "Opens from"},
    });
    const auto is_shown = [&](const auto& entry) {
        return std::ranges::count(marks, entry.first, &Chart::Mark::icon) > 0;
    };
    const int line = std::ranges::count_if(entries, is_shown) > 9 ? Font::line_height : 14;
    Point at{chart_box.right() + 16, chart_box.y - 3};
    const Inking unvisited = inking_of(Knowledge::Glimpsed);
    painter.canvas.fill(Rect::at(at - Point{4, 0}, {9, 7}), unvisited.edge);
    painter.canvas.fill(Rect::at(at - Point{3, -1}, {7, 5}), unvisited.ground);
    painter.font.draw("Not yet seen", at + Point{9, 0}, palette::silver);
    for (const auto& entry : entries) {
        if (!is_shown(entry)) continue;
        const auto& [icon, text] = entry;
        at.y += line;
        painter.icon(painter.looks.map_icons[icon], at + Point{0, 3});
        painter.font.draw(text, at + Point{9, 0}, palette::silver);
    }
    if (is_shown(entries.back()))
        painter.font.draw("the other side", at + Point{9, Font::line_height}, palette::silver);
}

/// The doors, pits and furniture of the rooms that the hero has been in.
void draw_features(Painter& painter, const World& world, const Projection& projection) {
    for (const RoomId id : world.floor.rooms.ids()) {
        if (!world.seen[Areas::of(id)]) continue;
        for (const Point tile : world.floor.rooms[id].box) {
            const Terrain terrain = world.floor.tiles[tile];
            if (terrain == Terrain::Pit || terrain == Terrain::Solid)
                painter.canvas.fill(projection.of(around(tile, 0)), palette::bronze);
        }
    }
    for (const Door& door : world.floor.doors) {
        if (world.seen[Areas::of(door.room)] && door.gate != Gate::Secret)
            painter.canvas.fill(projection.of(door.tiles), palette::bronze);
    }
}

class MapScreen final : public Screen {
public:
    explicit MapScreen(Session& session)
        : session_(session), world_(session.world()),
          projection_(
              Projection::fitting(session.hud().chart().known_bounds(world_), chart_box.grown(-6), 3)) {
        const Point hero = projection_.of(tile_at(world_.hero.position));
        chosen_ = nearest([&](Point pad) { return manhattan(pad, hero); });
    }

    std::string_view name() const override { return "map"; }
    bool is_overlay() const override { return true; }

    void update(Shell& shell) override {
        const Controls& controls = shell.controls;
        if (!std::exchange(opened_, true)) shell.speaker.play(Cue::Map);
        if (controls.pressed_in_menu(Command::Map) || controls.pressed(Command::Back)) {
            shell.speaker.play(Cue::Map);
            shell.stack.pop();
            return;
        }
        if (!chosen_) return;

        const TeleporterId before = *chosen_;
        const std::optional<TeleporterId> hovered = under_pointer(controls);
        const bool clicked = hovered && controls.pressed(Button::MouseLeft);
        if (hovered && (clicked || controls.pointer_moved())) chosen_ = hovered;
        choose_by_keys(controls);
        if (clicked || controls.pressed(Command::Confirm) || controls.pressed_in_menu(Command::Use)) {
            session_.ask_teleport(*chosen_);
            shell.stack.pop();
        } else if (chosen_ != before) {
            shell.speaker.play(Cue::MenuMove);
        }
    }

    void draw(Shell& shell, Fixed /*fraction*/) const override {
        Painter& painter = shell.painter;
        const std::string heading = "Floor " + std::to_string(world_.floor.number) + ": " +
                                    shell.catalog.themes[world_.floor.theme].name;
        page::draw(painter, heading);
        painter.box(chart_box.grown(4), Box::Parchment);
        draw_squared_paper(painter, chart_box, palette::tan);
        painter.icon(painter.looks.compass, {chart_box.x + 20, chart_box.y + 21});
        session_.hud().chart().draw_areas(painter, world_, projection_);
        draw_features(painter, world_, projection_);
        const std::vector<Chart::Mark> marks = Chart::marks(world_);
        for (const auto& [icon, tile] : marks)
            painter.icon(painter.looks.map_icons[icon], projection_.of(tile));
        draw_legend(painter, marks);

        if (chosen_)
            painter.frame(Rect::at(place_of(*chosen_), {1, 1}).grown(5 + (shell.clock / 15 % 2)),
                          palette::red);
        const std::string way = shell.controls.by_pad() ? "" : "Click or ";
        const std::string hint =
            chosen_ ? "Pick a teleporter. " + way + shell.controls.label(Command::Confirm) + " to go."
                    : "No teleporting during a fight.";
        painter.font.draw(hint, {chart_box.centre().x, panel_box.bottom() - 17}, palette::silver,
                          Align::Centre);
    }

private:
    Point place_of(TeleporterId pad) const { return projection_.of(world_.teleporters[pad].tile); }

    /// The usable teleporter whose place costs least. A negative cost rules one out.
    template <class Cost>
    std::optional<TeleporterId> nearest(Cost cost) const {
        std::optional<TeleporterId> best;
        if (!can_teleport(world_, world_.hero)) return best;
        for (const TeleporterId pad : world_.teleporters.ids()) {
            if (!world_.teleporters[pad].lit || cost(place_of(pad)) < 0) continue;
            if (!best || cost(place_of(pad)) < cost(place_of(*best))) best = pad;
        }
        return best;
    }

    std::optional<TeleporterId> under_pointer(const Controls& controls) const {
        constexpr int reach = 30;
        if (!controls.pointer()) return std::nullopt;
        return nearest([&](Point pad) {
            const int distance = manhattan(pad, *controls.pointer());
            return distance <= reach ? distance : -1;
        });
    }

    void choose_by_keys(const Controls& controls) {
        constexpr std::array commands{Command::MenuUp, Command::MenuRight, Command::MenuDown,
                                      Command::MenuLeft};
        for (const Side side : all_sides) {
            if (!controls.typed(commands[index_of(side)])) continue;
            const Point from = place_of(*chosen_);
            const Point way = step_to(side);
            // Straying to the side counts double, so the choice goes where the key points.
            const auto next = nearest([&](Point pad) {
                const int ahead = ((pad.x - from.x) * way.x) + ((pad.y - from.y) * way.y);
                return ahead > 0 ? (2 * manhattan(pad, from)) - ahead : -1;
            });
            if (next) chosen_ = next;
        }
    }

    Session& session_;
    const World& world_;
    Projection projection_;
    std::optional<TeleporterId> chosen_;
    bool opened_ = false;
};

} // namespace

std::unique_ptr<Screen> map_screen(Session& session) {
    return std::make_unique<MapScreen>(session);
}

} // namespace td
