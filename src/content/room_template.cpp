#include "content/room_template.hpp"

#include "content/catalog.hpp"
#include "content/reading.hpp"
#include "content/room_check.hpp"

#include <fmt/format.h>

namespace td {
namespace {

bool is_socket(char symbol) {
    return symbol == letter::socket || symbol == letter::other_socket;
}

/// Turns a grid of letters into a shape, and gathers the prop choices that it uses.
class GridReader {
public:
    GridReader(const Toml& source, const Legend& legend, std::vector<PropChoice>& choices)
        : source_(source), legend_(legend), choices_(choices), letters_(source.grid()) {}

    RoomShape read() && {
        if (std::max(letters_.width(), letters_.height()) > max_room_side) {
            source_.fail(fmt::format("this room is {}x{}, and the limit is {} tiles each way",
                                     letters_.width(), letters_.height(), max_room_side));
        }
        shape_.tiles = Grid<Terrain>(letters_.size());
        for (const Point tile : letters_.bounds()) {
            shape_.tiles[tile] = terrain_of(letters_[tile]).value_or(Terrain::Ground);
            if (is_socket(letters_[tile])) read_socket(tile);
            if (!terrain_of(letters_[tile])) read_letter(tile);
        }
        std::ranges::stable_sort(shape_.slots, {}, &PropSlot::choice);
        return std::move(shape_);
    }

private:
    Side side_of(Point tile) const {
        for (const Side side : all_sides) {
            if (!letters_.contains(tile + step_to(side))) return side;
        }
        fail_at_tile(source_, tile, "a socket must lie on the edge of the grid");
    }

    void read_socket(Point first) {
        const Side side = side_of(first);
        const Point along = step_along(side);
        const char symbol = letters_[first];
        Point last = first;
        while (letters_.at_or(last + along, letter::wall) == symbol) last += along;

        const Rect wall = Rect::between(first, last + Point{1, 1});
        if (wall.area() < door_width) report_at_tile(source_, first, "this socket is narrower than a door");
        letters_.fill(wall, letter::wall);
        shape_.sockets.push_back({side, wall});
    }

    void read_letter(Point tile) {
        const auto entry = legend_.find(letters_[tile]);
        if (entry == legend_.end()) {
            const char symbol = letters_[tile];
            report_at_tile(source_, tile, fmt::format("'{}' is not in the legend", symbol));
            std::ranges::replace(letters_.cells(), symbol, letter::ground);
            return;
        }
        if (const auto* spot = std::get_if<SpotKind>(&entry->second)) {
            shape_.spots[*spot].push_back(tile);
        } else if (const auto* choice = std::get_if<PropChoice>(&entry->second)) {
            read_slot(tile, *choice);
        } else {
            const auto& obstacle = std::get<std::shared_ptr<const ObstacleChoice>>(entry->second);
            shape_.obstacles.push_back({rub_out(tile, obstacle->size(), false), obstacle});
        }
    }

    bool is_spot(char symbol) const {
        const auto entry = legend_.find(symbol);
        return entry != legend_.end() && std::holds_alternative<SpotKind>(entry->second);
    }

    /// The tiles of one thing that is written over several.
    Rect rub_out(Point corner, Point size, bool may_lie_under_spots) {
        const char symbol = letters_[corner];
        const Rect tiles = Rect::at(corner, size);
        for (const Point tile : tiles) {
            const char found = letters_.at_or(tile, letter::wall);
            if (found == symbol) {
                letters_[tile] = letter::ground;
            } else if (!may_lie_under_spots || !is_spot(found)) {
                fail_at_tile(source_, corner,
                             fmt::format("'{}' must be written over {}x{} tiles", symbol, tiles.w, tiles.h));
            }
        }
        return tiles;
    }

    void read_slot(Point corner, const PropChoice& choice) {
        const char symbol = letters_[corner];
        const Rect tiles = rub_out(corner, choice.size, choice.flat);
        if (used_.find(symbol) == std::string::npos) {
            used_ += symbol;
            choices_.push_back(choice);
        }
        shape_.slots.push_back({tiles, static_cast<std::uint8_t>(used_.find(symbol))});
    }

    const Toml& source_;
    const Legend& legend_;
    std::vector<PropChoice>& choices_;
    /// Sockets and props are rubbed out as they are read.
    Grid<char> letters_;
    /// The letter of each choice.
    std::string used_;
    RoomShape shape_;
};

RoomShape mirrored(RoomShape shape) {
    const int width = shape.tiles.width();
    shape.tiles = shape.tiles.mirrored();
    for (Socket& socket : shape.sockets) {
        socket.wall.x = width - socket.wall.right();
        if (!is_north_or_south(socket.side)) socket.side = opposite(socket.side);
    }
    for (PropSlot& slot : shape.slots) slot.tiles.x = width - slot.tiles.right();
    for (ObstacleSlot& slot : shape.obstacles) slot.tiles.x = width - slot.tiles.right();
    for (std::vector<Point>& spots : shape.spots.values) {
        for (Point& spot : spots) spot.x = width - 1 - spot.x;
    }
    return shape;
}

/// Each item names a shared legend or is one itself. A later letter replaces an earlier one.
Legend gather_legend(const Toml& source, const Catalog& catalog) {
    Legend legend;
    const auto read = [&](const Toml& item) {
        return item.is_text() ? catalog.legends[read_id(item, catalog.legends)] : read_legend(item, catalog);
    };
    for (Legend& more : read_list(source, "legend", read)) {
        more.merge(legend);
        legend = std::move(more);
    }
    return legend;
}

} // namespace

RoomTemplate read_room_template(const Toml& source, const Catalog& catalog) {
    constexpr int usual_weight = 10;
    RoomTemplate room{
        .kinds = read_list(source, "kind", [](const Toml& kind) { return kind.choice<RoomKind>(); }),
        .tags = read_tags(source),
        .floors = source.find("floors") ? std::optional(read_floor_numbers(source)) : std::nullopt,
        .weight = source.integer_or("weight", 1, max_weight, usual_weight)};
    if (room.kinds.empty()) source.report("a room template needs a 'kind'");
    if (const std::optional<Toml> role = source.find("led_by")) room.led_by = role->choice<EnemyRole>();

    const bool mirror = source.flag_or("mirror", true);
    const Toml grid = source["grid"];
    const Legend legend = gather_legend(source, catalog);
    room.shapes.push_back(GridReader(grid, legend, room.choices).read());
    check_room(room, grid);
    if (mirror) room.shapes.push_back(mirrored(room.shapes.front()));
    return room;
}

} // namespace td
