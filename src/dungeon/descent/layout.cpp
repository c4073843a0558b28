#include "dungeon/descent/layout.hpp"

#include <fmt/format.h>

namespace td::descent {
namespace {

constexpr RoomId room_of(Point cell) {
    return static_cast<RoomId>((cell.y * shaft.w) + cell.x);
}
constexpr auto guardian_room = static_cast<RoomId>(shaft.area());
constexpr auto exit_room = static_cast<RoomId>(shaft.area() + 1);

bool has_doorway(const RoomShape& shape, Side side) {
    const Rect doorway = doorway_of(shape.tiles.bounds(), side);
    return std::ranges::any_of(shape.sockets,
                               [&](const Socket& socket) { return socket.wall.encloses(doorway); });
}

std::vector<Layout::Way> ways_of(const Plan& plan) {
    std::vector<Layout::Way> ways;
    for (const Joint& joint : joints_of(plan))
        ways.push_back(
            {room_of(joint.cell), room_of(joint.cell + step_to(joint.side)), joint.side, joint.gate});
    ways.push_back({room_of(plan.path.back()), guardian_room, Side::South});
    ways.push_back({guardian_room, exit_room, Side::South});
    return ways;
}

bool takes_doors(const RoomShape& shape, RoomId room, std::span<const Layout::Way> ways) {
    return std::ranges::all_of(ways, [&](const Layout::Way& way) {
        return (way.from != room || has_doorway(shape, way.side)) &&
               (way.to != room || has_doorway(shape, opposite(way.side)));
    });
}

Failure no_template(RoomKind kind) {
    return {fmt::format("no {} template has its doors where a descent needs them", name_of(kind))};
}

/// An ordinary cell takes a template of its class. Any other takes one of its kind that can have its doors.
Result<Layout::Place> fill_cell(const Plan& plan, Point cell, const Layout& layout, Dealer& dealer,
                                Rng& rng) {
    const RoomKind kind = plan.kinds[cell];
    if (kind != RoomKind::Fight) {
        const auto card = dealer.deal({kind}, rng, [&](const RoomTemplate&, const RoomShape& shape) {
            return shape.tiles.size() == standard_room && takes_doors(shape, room_of(cell), layout.ways);
        });
        if (!card) return no_template(kind);
        return Layout::Place{kind, *card, box_of(cell)};
    }
    const auto card = dealer.deal({RoomKind::Fight, RoomKind::Quiet}, rng,
                                  [&](const RoomTemplate& room, const RoomShape& shape) {
                                      return class_of(room, shape) == plan.classes[cell];
                                  });
    if (!card) return Failure{fmt::format("no descent template is of class {}", name_of(plan.classes[cell]))};
    return Layout::Place{dealer.serves(*card, kind) ? kind : RoomKind::Quiet, *card, box_of(cell)};
}

/// A room of any size, with its top door right under the bottom door of the one above.
Result<Layout::Place> hang_below(const Layout::Way& way, RoomKind kind, const Layout& layout, Dealer& dealer,
                                 Rng& rng) {
    const auto card = dealer.deal({kind}, rng, [&](const RoomTemplate&, const RoomShape& shape) {
        return takes_doors(shape, way.to, layout.ways);
    });
    if (!card) return no_template(kind);
    const Rect box = card->shape->tiles.bounds();
    const Point door =
        doorway_of(layout.rooms[way.from].box, Side::South).corner() + Point{0, corridor_length + 1};
    return Layout::Place{kind, *card, box.moved(door - doorway_of(box, Side::North).corner())};
}

} // namespace

std::optional<CellClass> class_of(const RoomTemplate& room, const RoomShape& shape) {
    constexpr std::string_view tag = "descent";
    if (std::ranges::count(room.tags, tag) == 0 || shape.tiles.size() != standard_room) return std::nullopt;
    if (!has_doorway(shape, Side::West) || !has_doorway(shape, Side::East)) return std::nullopt;
    const bool down = has_doorway(shape, Side::South);
    if (has_doorway(shape, Side::North)) return down ? CellClass::D : CellClass::C;
    return down ? CellClass::B : CellClass::A;
}

Result<Layout> lay_out(const Plan& plan, Dealer dealer, Rng& rng) {
    Layout layout{.ways = ways_of(plan)};
    for (const Point cell : shaft) {
        const Result<Layout::Place> place = fill_cell(plan, cell, layout, dealer, rng);
        if (!place) return place.error();
        layout.rooms.add(*place);
    }
    for (const Layout::Way& way : layout.ways) {
        if (way.to < guardian_room) continue;
        const RoomKind kind = way.to == guardian_room ? RoomKind::Boss : RoomKind::Exit;
        const Result<Layout::Place> place = hang_below(way, kind, layout, dealer, rng);
        if (!place) return place.error();
        layout.rooms.add(*place);
    }
    return layout;
}

} // namespace td::descent
