#include "dungeon/graph/corridor.hpp"

#include "dungeon/graph/pacing.hpp"

#include <climits>

namespace td::graph {
namespace {

constexpr int shortest_long_corridor = 10;
/// For a sidestep of less than the corridor's width and a wall, which looks like a mistake.
constexpr int kink_cost = 30;

/// The nearest values of two ranges; where they overlap, the one nearest to `wish`.
constexpr std::pair<int, int> nearest(int a_low, int a_count, int b_low, int b_count, int wish) {
    const int a_high = a_low + a_count - 1;
    const int b_high = b_low + b_count - 1;
    if (a_high < b_low) return {a_high, b_low};
    if (b_high < a_low) return {a_low, b_high};
    const int shared = std::clamp(wish, std::max(a_low, b_low), std::min(a_high, b_high));
    return {shared, shared};
}

/// The middle of the stretch of wall that two rooms turn to each other.
Point middle_between(Rect a, Rect b) {
    const Rect shared = a.clipped(b);
    return (shared.corner() * 2 + shared.size() - Point{door_width - 1, door_width - 1}) / 2;
}

bool lies_beyond(Rect other, Rect box, Side side) {
    switch (side) {
    case Side::North: return other.bottom() <= box.y;
    case Side::South: return other.y >= box.bottom();
    case Side::West: return other.right() <= box.x;
    case Side::East: break;
    }
    return other.x >= box.right();
}

class Connector {
public:
    Connector(Terminal from, Terminal to, CorridorRule rule, const Obstacles& obstacles)
        : from_(from), to_(to), rule_(rule), obstacles_(obstacles),
          middle_(middle_between(from.spot.box, to.spot.box)) {}

    void try_all_from(std::size_t out) {
        const Rect mouths = from_.spot.mouths(from_.spot.sockets()[out]);
        // No corridor is shorter than the way from these mouths to the other room.
        const Point gap = gap_between(mouths, to_.spot.box);
        if (corridor_cost(gap.x + gap.y, 0) >= best_cost_) return;
        for (std::size_t in = 0; in < to_.spot.sockets().size(); ++in) {
            if (!to_.barred[in]) try_sockets(out, mouths, in);
        }
    }

    std::optional<Corridor> best() const {
        if (best_cost_ == INT_MAX) return std::nullopt;
        return Corridor{{{{from_.room, best_sockets_[0]}, {to_.room, best_sockets_[1]}}},
                        {best_path_.begin(), best_path_.begin() + best_points_}};
    }

private:
    void try_sockets(std::size_t out, Rect a_line, std::size_t in) {
        const Socket& a_socket = from_.spot.sockets()[out];
        const Socket& b_socket = to_.spot.sockets()[in];
        const Rect b_line = to_.spot.mouths(b_socket);
        const auto [ax, bx] = nearest(a_line.x, a_line.w, b_line.x, b_line.w, middle_.x);
        const auto [ay, by] = nearest(a_line.y, a_line.h, b_line.y, b_line.h, middle_.y);
        const Point a{ax, ay};
        const Point b{bx, by};
        const int least = manhattan(a, b) + door_width;
        if (least > rule_.length.high || corridor_cost(least, 0) >= best_cost_) return;

        sockets_ = {out, in};
        const bool upright = is_north_or_south(a_socket.side);
        if (upright != is_north_or_south(b_socket.side)) {
            try_path({a, upright ? Point{a.x, b.y} : Point{b.x, a.y}, b});
        } else if (a_socket.side == b_socket.side) {
            try_u(a, b, a_socket.side);
        } else if (const int sidestep = std::abs(upright ? a.x - b.x : a.y - b.y); sidestep == 0) {
            try_path({a, b});
        } else {
            try_crossbar(a, b, upright, (a + b) / 2, sidestep <= door_width ? kink_cost : 0);
        }
    }

    void try_u(Point a, Point b, Side side) {
        const Point out = step_to(side);
        const Point ahead = b - a;
        const Point outermost = (ahead.x * out.x) + (ahead.y * out.y) > 0 ? b : a;
        // One tile further out the crossbar has a wall of its own.
        try_crossbar(a, b, is_north_or_south(side), outermost + out, 0);
        try_crossbar(a, b, is_north_or_south(side), outermost, kink_cost);
    }

    /// Two legs, joined by a bar in the row or column of `bar`.
    void try_crossbar(Point a, Point b, bool upright, Point bar, int extra_cost) {
        if (upright) {
            try_path({a, {a.x, bar.y}, {b.x, bar.y}, b}, extra_cost);
        } else {
            try_path({a, {bar.x, a.y}, {bar.x, b.y}, b}, extra_cost);
        }
    }

    void try_path(std::initializer_list<Point> points, int extra_cost = 0) {
        const std::span<const Point> path(points.begin(), points.size());
        int length = door_width;
        for (std::size_t at = 1; at < path.size(); ++at) length += manhattan(path[at - 1], path[at]);
        const int bends = static_cast<int>(path.size()) - 2;
        const int cost = corridor_cost(length, bends) + extra_cost;
        if (cost >= best_cost_ || !rule_.allows(length, bends)) return;
        for (std::size_t at = 1; at < path.size(); ++at) {
            const Rect floor = stroke(path[at - 1], path[at]);
            if (floor.overlaps(from_.spot.box) || floor.overlaps(to_.spot.box)) return;
            if (!obstacles_.admit_corridor(floor)) return;
        }
        best_cost_ = cost;
        best_sockets_ = sockets_;
        best_points_ = std::ssize(path);
        std::ranges::copy(path, best_path_.begin());
    }

    Terminal from_;
    Terminal to_;
    CorridorRule rule_;
    const Obstacles& obstacles_;
    Point middle_;
    std::array<std::size_t, 2> sockets_{};

    int best_cost_ = INT_MAX;
    std::array<std::size_t, 2> best_sockets_{};
    std::array<Point, 4> best_path_;
    std::ptrdiff_t best_points_ = 0;
};

} // namespace

int CorridorRule::excess_of(const Corridor& corridor) const {
    const int tiles = corridor.length();
    return std::max({tiles - length.high, length.low - tiles, bent && corridor.bends() == 0 ? 1 : 0});
}

CorridorRule rule_for(const Edge& edge, int longest) {
    if (longest > longest_corridor) return {{door_width, longest}};
    if (edge.gate == Gate::Shortcut || edge.corridor == CorridorType::Short)
        return {{door_width, longest_shortcut}};
    return {{edge.corridor == CorridorType::Long ? shortest_long_corridor : door_width, longest},
            edge.corridor == CorridorType::Bent};
}

std::optional<Corridor> connect(Terminal from, Terminal to, CorridorRule rule, const Obstacles& obstacles) {
    Connector connector(from, to, rule, obstacles);
    // The sockets that face the other room go first, since a good corridor rules out most of the rest.
    for (const bool facing : {true, false}) {
        for (std::size_t out = 0; out < from.spot.sockets().size(); ++out) {
            if (!from.barred[out] &&
                lies_beyond(to.spot.box, from.spot.box, from.spot.sockets()[out].side) == facing)
                connector.try_all_from(out);
        }
    }
    return connector.best();
}

} // namespace td::graph
