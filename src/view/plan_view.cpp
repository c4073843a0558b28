#include "view/plan_view.hpp"

#include "view/palette.hpp"

namespace td {
namespace {

using State = Sketch::State;

constexpr int badge_size = 11;

/// A blueprint: pale walls round dark ground, on which the markers stand out.
Colour colour_of(Terrain terrain) {
    using namespace palette;
    constexpr std::array colours{Colour{}, Colour::hex(0x3f6f9c), ink, Colour::hex(0x3f6f9c), bronze,
                                 deep,     Colour::hex(0x1f5240)};
    return colours[index_of(terrain)];
}

std::optional<Colour> colour_of(State state) {
    constexpr std::array colours{palette::yellow, palette::orange, palette::red};
    return state == State::Placed ? std::nullopt : std::optional(colours[index_of(state) - 1]);
}

/// Below a pixel a tile, walls would paint over the ground beside them, so all within them is one pale shape.
Terrain simplified(Terrain terrain) {
    return is_inside(terrain) ? Terrain::Solid : Terrain::Void;
}

void draw_tiles(Painter& painter, const Grid<Terrain>& tiles, const Projection& projection) {
    const auto at = [&, small = projection.scale < 1](int x, int y) {
        return small ? simplified(tiles[{x, y}]) : tiles[{x, y}];
    };
    for (int y = 0; y < tiles.height(); ++y) {
        if (!projection.of(Rect{0, y, tiles.width(), 1}).overlaps(painter.canvas.bounds())) continue;
        for (int x = 0, past = 0; x < tiles.width(); x = past) {
            while (past < tiles.width() && at(past, y) == at(x, y)) ++past;
            if (at(x, y) != Terrain::Void)
                painter.canvas.fill(projection.of(Rect{x, y, past - x, 1}), colour_of(at(x, y)));
        }
    }
}

std::optional<MapIcon> badge_of(RoomKind kind) {
    switch (kind) {
    case RoomKind::Entrance: return MapIcon::Hero;
    case RoomKind::Treasure: return MapIcon::Treasure;
    case RoomKind::Hub: return MapIcon::Teleporter;
    default: return icon_of(kind);
    }
}

/// The map's icon for the kind, on a disc of its colour. A dot where icons would crowd each other.
void draw_badge(Painter& painter, RoomKind kind, Point at, const Projection& projection, Colour rim) {
    const bool roomy = projection.scale * standard_room.y >= badge_size - 2;
    const std::optional<MapIcon> icon = badge_of(kind);
    const Point size = Point{1, 1} * (roomy && icon ? badge_size + 2 : 3 + (roomy ? 2 : 0));
    painter.ellipse(at, size + Point{2, 2}, rim);
    painter.ellipse(at, size, colour_of(kind));
    if (!roomy || !icon) return;
    painter.ellipse(at, size - Point{2, 2}, palette::ink);
    painter.icon(painter.looks.map_icons[*icon], at);
}

/// Each goes on the first side of its node where it covers no other label or node, or else is left out.
void draw_labels(Painter& painter, const Sketch& sketch, const Projection& projection) {
    constexpr int height = Font::line_height - 1;
    constexpr int reach = (badge_size / 2) + 2;
    const Rect window = painter.canvas.clip_area();
    std::vector<Rect> taken;
    for (const Sketch::Node& node : sketch.nodes) {
        const Rect badge = Rect::at(projection.of(node.at), {1, 1}).grown(reach - 2);
        if (badge.overlaps(window)) taken.push_back(badge);
    }
    for (const Sketch::Node& node : sketch.nodes) {
        const Point at = projection.of(node.at);
        const int width = painter.font.width(node.label);
        if (width == 0 || !window.contains(at)) continue;
        for (const Point offset : {Point{-width / 2, reach + 1}, Point{-width / 2, -reach - height},
                                   Point{reach + 2, -3}, Point{-reach - 1 - width, -3}}) {
            const Rect box = Rect::at(at + offset, {width, height}).grown(1);
            if (!window.encloses(box) ||
                std::ranges::any_of(taken, [&](Rect other) { return other.overlaps(box); }))
                continue;
            painter.font.draw(node.label, at + offset, palette::wax);
            taken.push_back(box);
            break;
        }
    }
}

void draw_nodes(Painter& painter, const Sketch& sketch, const Projection& projection) {
    for (const Sketch::Edge& edge : sketch.edges) {
        painter.canvas.line(projection.of(sketch.nodes[edge.from].at),
                            projection.of(sketch.nodes[edge.to].at),
                            edge.gate == Gate::Open ? palette::silver : colour_of(edge.gate));
    }
    for (const Sketch::Node& node : sketch.nodes)
        draw_badge(painter, node.kind, projection.of(node.at), projection,
                   colour_of(node.state).value_or(palette::ink));
    draw_labels(painter, sketch, projection);
}

Colour colour_of(const Marker& marker) {
    using namespace palette;
    constexpr std::array colours{green, sky, sky, white, green, gold, violet, red};
    static_assert(colours.size() == std::variant_size_v<Marker::What>);
    return colours[marker.what.index()];
}

} // namespace

Colour colour_of(Gate gate) {
    constexpr std::array colours{palette::white, palette::gold, palette::green, palette::orange,
                                 palette::violet};
    return colours[index_of(gate)];
}

Colour colour_of(RoomKind kind) {
    using namespace palette;
    constexpr std::array colours{green, ash, blue, silver, gold, orange, red, sky, violet, wax, cream, white};
    static_assert(colours.size() == names_of(RoomKind{}).size());
    return colours[index_of(kind)];
}

void draw_graph(Painter& painter, const Floor& floor, const Projection& projection) {
    const int weight = std::max(projection.scale.floor() / 4, 1);
    const auto middle = [&](RoomId room) { return projection.of(floor.rooms[room].box.centre()); };
    for (const Link& link : floor.links) {
        const Colour colour = link.origin == LinkOrigin::Extra ? palette::sky : colour_of(link.gate);
        for (const Point nib : Rect{-weight / 2, -weight / 2, weight, weight}) {
            painter.canvas.line(middle(link.from) + nib, middle(link.to) + nib, colour);
        }
    }
    for (const RoomId room : floor.rooms.ids()) {
        const Point size = Point{5, 5} * weight;
        painter.ellipse(middle(room), size + Point{2, 2} * weight, palette::ink);
        painter.ellipse(middle(room), size, colour_of(floor.rooms[room].kind));
    }
}

Rect bounds_of(const Sketch& sketch) {
    Rect bounds = sketch.tiles.bounds();
    const auto take_in = [&](Rect more) { bounds = bounds.empty() ? more : bounds.joined(more); };
    for (const Sketch::Node& node : sketch.nodes)
        take_in(Rect::at(node.at - standard_room / 2, standard_room));
    for (const Sketch::Box& box : sketch.boxes) take_in(box.area);
    for (const Rect corridor : sketch.corridors) take_in(corridor);
    return bounds;
}

void draw_sketch(Painter& painter, const Sketch& sketch, const Projection& projection) {
    Canvas& canvas = painter.canvas;
    draw_tiles(painter, sketch.tiles, projection);
    for (const Rect corridor : sketch.corridors) canvas.fill(projection.of(corridor), palette::wax);
    for (const Sketch::Box& box : sketch.boxes) {
        const Colour colour = colour_of(box.state).value_or(colour_of(box.kind));
        canvas.fill(projection.of(box.area), colour.with_alpha(box.state == State::Placed ? 50 : 70));
        painter.frame(projection.of(box.area), colour);
    }
    for (const Point tile : sketch.highlights)
        canvas.fill(projection.of(Rect::at(tile, {1, 1})), palette::sky.with_alpha(170));
    draw_nodes(painter, sketch, projection);
}

void draw_plan_legend(Painter& painter, Rect area) {
    const std::array<std::pair<Marker, std::string_view>, 5> markers{
        {{{.what = mark::Enemy{}}, "Foe"},
         {{.what = mark::Chest{}}, "Chest"},
         {{.what = mark::Ware{}}, "Ware"},
         {{.what = mark::Switch{}}, "Switch"},
         {{.what = mark::Teleporter{}}, "Teleporter"}}};
    const Rect strip{area.x, area.bottom() - plan_legend_height, area.w, plan_legend_height};
    painter.canvas.fill(strip, palette::ink.with_alpha(220));
    Point at = strip.corner() + Point{5, 2};
    const auto explain = [&](Colour colour, std::string_view name) {
        painter.canvas.fill(Rect::at(at + Point{0, 2}, {4, 4}), colour);
        painter.font.draw(name, at + Point{7, 0}, palette::silver);
        at.x += painter.font.width(name) + 15;
    };
    for (const auto& [marker, name] : markers) explain(colour_of(marker), name);
    explain(colour_of(Terrain::Breakable), "Breakable");
}

void draw_plan(Painter& painter, const Floor& floor, const Projection& projection) {
    Canvas& canvas = painter.canvas;
    const bool small = projection.scale < 1;
    draw_tiles(painter, floor.tiles, projection);
    for (const Room& room : floor.rooms) {
        if (room.kind == RoomKind::Fight) continue;
        if (small) canvas.fill(projection.of(room.box.grown(-1)), colour_of(room.kind).with_alpha(220));
        if (!small) painter.frame(projection.of(room.box), colour_of(room.kind));
    }
    for (const Door& door : floor.doors) {
        if (door.gate != Gate::Open)
            canvas.fill(projection.of(door.tiles).grown(small ? 0 : 1), colour_of(door.gate));
    }
    if (small) return;

    for (const Marker& marker : floor.markers) {
        const int emphasis = std::holds_alternative<mark::Key>(marker.what) ? 1 : 0;
        canvas.fill(projection.of(Rect::at(marker.tile, {1, 1})).grown(emphasis), colour_of(marker));
    }
    for (const Room& room : floor.rooms) {
        if (badge_of(room.kind))
            draw_badge(painter, room.kind, projection.of(room.box).corner() + Point{4, 4}, projection,
                       palette::ink);
    }
}

} // namespace td
