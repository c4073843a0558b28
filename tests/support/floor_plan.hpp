#pragma once

#include "core/toml.hpp"
#include "dungeon/floor.hpp"
#include "support/content.hpp"

namespace td {

/// A floor written as text, for tests of the rules.
///   # wall   . ground   ~ pit   _ void   @ start   X exit   T teleporter   o switch   c locked chest
///   Doors, two tiles each:   D open   S shortcut   L locked   C cracked
class FloorPlan {
public:
    /// Without boxes, the whole plan is one room.
    explicit FloorPlan(const std::string& rows, std::vector<Rect> rooms = {}) {
        const Grid<char> plan = Toml::parse("plan = '''" + rows + "'''", "plan")["plan"].grid();
        if (rooms.empty()) rooms = {plan.bounds()};
        floor_ = {.number = 1, .tiles = Grid<Terrain>(plan.size())};
        for (const Rect box : rooms) floor_.rooms.add({RoomKind::Fight, box});
        for (const Point tile : plan.bounds()) lay(plan, tile);
        for (const Point tile : plan.bounds()) mark(plan[tile], tile);
    }

    /// A standard room with the start at tile (5, 5).
    static FloorPlan hall() {
        const std::string wall(standard_room.x, '#');
        std::string rows = wall;
        for (int y = 1; y < standard_room.y - 1; ++y)
            rows += y == 5 ? "\n#....@...............#" : "\n#....................#";
        return FloorPlan(rows + "\n" + wall);
    }

    FloorPlan& enemy(std::string_view name, Point tile, int wave = 0) {
        return put(tile, mark::Enemy{game_catalog().enemies.id(name), wave});
    }

    FloorPlan& chest(std::string_view loot, Point tile) {
        return put(tile, mark::Chest{game_catalog().loot.id(loot)});
    }

    FloorPlan& ware(std::string_view loot, Point tile) {
        return put(tile, mark::Ware{game_catalog().loot.id(loot), true});
    }

    FloorPlan& prop(std::string_view name, Point tile) {
        const PropId id = game_catalog().props.id(name);
        floor_.props.push_back({id, tile});
        return ground(Rect::at(tile, game_catalog().props[id].size), game_catalog().props[id].terrain());
    }

    FloorPlan& ground(Rect tiles, Terrain terrain) {
        floor_.tiles.fill(tiles, terrain);
        return *this;
    }

    const Floor& floor() const { return floor_; }

private:
    RoomId room_at(Point tile) const {
        for (const RoomId room : floor_.rooms.ids()) {
            if (floor_.rooms[room].box.contains(tile)) return room;
        }
        throw std::logic_error("the plan has something outside its rooms");
    }

    FloorPlan& put(Point tile, Marker::What what) {
        floor_.markers.push_back({room_at(tile), tile, std::move(what)});
        return *this;
    }

    void lay(const Grid<char>& plan, Point tile) {
        constexpr std::array terrains{Terrain::Void, Terrain::Wall, Terrain::Pit};
        constexpr std::array gates{Gate::Open, Gate::Shortcut, Gate::Locked, Gate::Secret};
        const char letter = plan[tile];
        const std::size_t terrain = std::string_view("_#~").find(letter);
        floor_.tiles[tile] = terrain < terrains.size() ? terrains[terrain] : Terrain::Ground;

        const std::size_t gate = std::string_view("DSLC").find(letter);
        if (gate >= gates.size()) return;
        const Rect box = floor_.rooms[room_at(tile)].box;
        for (const Side side : all_sides) {
            const Point along = is_north_or_south(side) ? Point{1, 0} : Point{0, 1};
            if (box.contains(tile + step_to(side)) || plan[tile + along] != letter) continue;
            floor_.doors.add({room_at(tile), Rect::at(tile, along + Point{1, 1}), side, gates[gate]});
        }
    }

    void mark(char letter, Point tile) {
        if (letter == '@') put(tile, mark::Start{});
        if (letter == 'X') put(tile, mark::Exit{});
        if (letter == 'T') put(tile, mark::Teleporter{});
        if (letter == 'c') put(tile, mark::Chest{game_catalog().loot.id("weapon"), true});
        if (letter != 'o') return;
        mark::Switch lever;
        for (const DoorId door : floor_.doors.ids()) {
            if (floor_.doors[door].gate == Gate::Shortcut) lever.opens.push_back(door);
        }
        put(tile, lever);
    }

    Floor floor_;
};

/// A hub with a teleporter, and beside it a vault behind a shortcut gate, with a way round by the south.
inline FloorPlan shortcut_plan() {
    return FloorPlan(R"(
        #########__#########
        #.......####.......#
        #.T..@..D..S..o..T.#
        #.......D..S.......#
        #.......####.......#
        ###DD####__####DD###
        __#..##########..#__
        __#..............#__
        __#..............#__
        __################__)",
                     {{0, 0, 9, 6}, {11, 0, 9, 6}});
}

} // namespace td
