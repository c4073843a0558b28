#include "dungeon/descent/plan.hpp"

namespace td::descent {
namespace {

/// A path has four cells or more, so there is always one to take.
template <class WeightOf>
void choose_cell_for(RoomKind kind, Plan& plan, Rng& rng, WeightOf weight_of) {
    Weighted<Point> free;
    for (const Point cell : shaft) {
        if (plan.kinds[cell] == RoomKind::Fight) free.add(cell, weight_of(cell));
    }
    const Weighted<Point> off_path = free.only([&](Point cell) { return !plan.is_on_path(cell); });
    plan.kinds[(off_path.empty() ? free : off_path).draw(rng)] = kind;
}

/// The path crosses every row.
Side toward_path(const Plan& plan, Point cell) {
    return std::ranges::find(plan.path, cell.y, &Point::y)->x < cell.x ? Side::West : Side::East;
}

} // namespace

void close_off(Plan& plan) {
    const std::vector<Point> joined = cells_joined_to(plan.classes, plan.path.front());
    for (const Point cell : shaft) {
        if (std::ranges::count(joined, cell) > 0) continue;
        plan.classes[cell] = CellClass::Closed;
        plan.kinds[cell] = RoomKind::Secret;
    }
}

void choose_special_rooms(Plan& plan, Rng& rng) {
    // One treasure tends to come early, and the shop late, when there are coins to spend.
    const auto high = [](Point cell) { return 1 << (shaft.h - 1 - cell.y); };
    const auto low = [](Point cell) { return 1 << cell.y; };
    plan.kinds[plan.path.front()] = RoomKind::Entrance;
    choose_cell_for(RoomKind::Treasure, plan, rng, high);
    choose_cell_for(RoomKind::Treasure, plan, rng, low);
    choose_cell_for(RoomKind::Shop, plan, rng, low);
}

std::vector<Joint> joints_of(const Plan& plan) {
    std::vector<Joint> joints;
    for (const Point cell : shaft) {
        for (const Side side : {Side::East, Side::South}) {
            if (openings_meet(plan.classes, cell, side)) joints.push_back({cell, side, Gate::Open});
        }
        if (plan.classes[cell] == CellClass::Closed) {
            const Side side = toward_path(plan, cell);
            joints.push_back({cell + step_to(side), opposite(side), Gate::Secret});
        }
    }
    return joints;
}

} // namespace td::descent
