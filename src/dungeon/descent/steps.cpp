#include "dungeon/descent/steps.hpp"

#include <fmt/format.h>

namespace td::descent {
namespace {

std::size_t node_of(Point cell) {
    return (cell.y * shaft.w) + cell.x;
}

Sketch::State state_of(bool is_new) {
    return is_new ? Sketch::State::JustPlaced : Sketch::State::Placed;
}

/// Every step shows the whole grid of nodes, and a line through the path so far.
Sketch sketch_path(std::span<const Point> path) {
    Sketch sketch;
    for (const Point cell : shaft)
        sketch.nodes.push_back({.kind = RoomKind::Fight, .at = box_of(cell).centre()});
    Point last = path.front();
    for (const Point cell : path) {
        const auto middle = [](Point of) { return Rect::at(box_of(of).centre() - Point{1, 1}, {2, 2}); };
        for (const Point tile : middle(last).joined(middle(cell))) sketch.highlights.push_back(tile);
        last = cell;
    }
    return sketch;
}

void add_cell(Sketch& sketch, const Plan& plan, Point cell, bool is_new) {
    sketch.boxes.push_back({box_of(cell), plan.kinds[cell], state_of(is_new)});
    Sketch::Node& node = sketch.nodes[node_of(cell)];
    node.kind = plan.kinds[cell];
    node.label = node.kind == RoomKind::Fight ? name_of(plan.classes[cell]) : name_of(node.kind);
    for (const Side side : all_sides) {
        if (opens(plan.classes[cell], side))
            sketch.corridors.push_back(doorway_of(box_of(cell), side).moved(step_to(side)));
    }
}

BuildStep path_step(std::span<const Point> path) {
    constexpr std::array moves{"up", "right", "down", "left"};
    BuildStep step{"Start in the top row", sketch_path(path)};
    if (path.size() > 1) {
        const Side side = side_of_step(path.back() - path[path.size() - 2]);
        step.caption = fmt::format("The path goes {}", moves[index_of(side)]);
    }
    for (const Point cell : path)
        step.sketch.boxes.push_back({box_of(cell), RoomKind::Fight, state_of(cell == path.back())});
    return step;
}

BuildStep class_step(const Plan& plan, Point newest) {
    constexpr std::array needs{"Off the path", "The path crosses", "The path goes down",
                               "The path comes from above", "The path drops through"};
    BuildStep step{fmt::format("{}: class {}", needs[index_of(needs_of(plan.path)[newest])],
                               name_of(plan.classes[newest])),
                   sketch_path(plan.path)};
    for (const Point cell : shaft) {
        if (node_of(cell) <= node_of(newest)) add_cell(step.sketch, plan, cell, cell == newest);
    }
    return step;
}

} // namespace

void show_path(BuildObserver* observer, const Path& path) {
    for (std::size_t length = 1; length <= path.size(); ++length)
        show(observer, [&] { return path_step(std::span(path).first(length)); });
}

void show_classes(BuildObserver* observer, const Plan& plan) {
    for (const Point cell : shaft) show(observer, [&] { return class_step(plan, cell); });
}

BuildStep plan_step(std::string caption, const Plan& plan) {
    BuildStep step{std::move(caption), sketch_path(plan.path)};
    for (const Point cell : shaft) add_cell(step.sketch, plan, cell, false);
    for (const Joint& joint : joints_of(plan))
        step.sketch.edges.push_back(
            {node_of(joint.cell), node_of(joint.cell + step_to(joint.side)), joint.gate});
    return step;
}

} // namespace td::descent
