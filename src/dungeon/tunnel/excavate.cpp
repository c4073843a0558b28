#include "dungeon/tunnel/excavate.hpp"

#include "dungeon/tunnel/orders.hpp"
#include "dungeon/tunnel/passage.hpp"
#include "dungeon/tunnel/route.hpp"
#include "dungeon/tunnel/site.hpp"
#include "dungeon/tunnel/steps.hpp"

#include <fmt/format.h>

namespace td::tunnel {
namespace {

using RoomPair = std::pair<RoomId, RoomId>;

/// Rooms of the last sector, each with an earlier room that lies close by but shares no passage with it.
std::vector<RoomPair> unjoined_neighbours(const Mine& mine, int gap) {
    const std::vector<Passage> passages = passages_of(mine);
    const auto& chambers = mine.chambers();
    std::vector<RoomPair> pairs;
    for (const RoomId room : chambers.ids()) {
        if (chambers[room].sector != chambers[mine.last_room()].sector) continue;
        for (const RoomId other : IdRange<RoomId>{index_of(room)}) {
            const auto joins_them = [&](const Passage& passage) {
                return passage.touches(room) && passage.touches(other);
            };
            if (chambers[room].box.grown(gap + 1).overlaps(chambers[other].box) &&
                std::ranges::none_of(passages, joins_them))
                pairs.emplace_back(room, other);
        }
    }
    return pairs;
}

class Excavation {
public:
    Excavation(const TunnelSettings& settings, Dealer dealer, Rng& rng, BuildObserver* observer)
        : settings_(settings), dealer_(std::move(dealer)), rng_(rng), observer_(observer) {}

    Result<Mine> run() && {
        for (const Order order : draw_orders(settings_, rng_)) {
            const bool ends_a_sector = order.role == Role::Onward && order.kind != RoomKind::Exit;
            if (ends_a_sector) dig_crosscuts();

            std::optional<Chamber> chamber = draw_chamber(order.kind);
            if (!chamber) return Failure{fmt::format("no {} template suits a mine", name_of(order.kind))};
            chamber->sector = order.sector;
            if (!add(*chamber, order.role)) {
                return Failure{fmt::format("the {} room found no space in sector {}", name_of(order.kind),
                                           order.sector + 1)};
            }
            if (order.role == Role::Onward) trunk_.clear();
            if (order.role != Role::Branch && order.role != Role::Spur) trunk_.push_back(mine_.last_room());
        }
        return std::move(mine_);
    }

private:
    std::optional<Chamber> draw_chamber(RoomKind kind) {
        if (kind == RoomKind::Fight) return draw_cave(rng_);
        const std::size_t doors = kind == RoomKind::Boss ? 2 : 1;
        const std::optional<Card> card =
            dealer_.deal({kind}, rng_, [&](const RoomTemplate&, const RoomShape& shape) {
                return shape.sockets.size() >= doors;
            });
        return card ? std::optional(fit_to_lattice(kind, *card)) : std::nullopt;
    }

    bool add(Chamber chamber, Role role) {
        if (role == Role::First) {
            chamber.move_by(Mine::extent.centre());
            place(std::move(chamber));
            return true;
        }
        const Leaning leaning = role == Role::Onward
                                    ? Leaning{Leaning::Way::AwayFrom, mine_.bounds().centre()}
                                    : Leaning{Leaning::Way::Toward, middle_of_trunk()};
        // Where a sector is hemmed in, a longer tunnel is better than starting again.
        for (const int further : {0, 2, 6}) {
            for (const RoomId host : hosts_for(role)) {
                const std::optional<Rect> site =
                    find_site(mine_, {host, chamber.box.size(), settings_.gap, further, leaning}, rng_);
                if (site && add_at(*site, chamber, role == Role::Trunk ? rng_.pick(trunk_) : host))
                    return true;
            }
        }
        return false;
    }

    /// The rooms to build beside, best first.
    std::vector<RoomId> hosts_for(Role role) {
        std::vector<RoomId> hosts = trunk_;
        if (role == Role::Trunk || role == Role::Branch) {
            rng_.shuffle(hosts);
            return hosts;
        }
        const auto distance = [&](RoomId host) {
            return manhattan(heart_of(host), heart_of(trunk_.front()));
        };
        std::ranges::sort(hosts, {}, [&](RoomId host) { return std::pair(-distance(host), host); });
        if (role == Role::Spur && hosts.size() > 2 && rng_.chance(50)) std::swap(hosts[0], hosts[1]);
        return hosts;
    }

    /// Leaves the mine as it was if there is no way to the goal.
    bool add_at(Rect site, Chamber chamber, RoomId goal) {
        chamber.move_by(site.corner() - chamber.box.corner());
        if (dig_tunnel(place(std::move(chamber)), goal)) return true;
        mine_.remove_last_room();
        return false;
    }

    RoomId place(Chamber chamber) {
        const RoomId room = mine_.add(std::move(chamber));
        show(observer_, [&] { return room_placed(mine_); });
        return room;
    }

    bool dig_tunnel(RoomId from, RoomId goal) {
        const RoomKind kind = mine_.chambers()[from].kind;
        const bool is_private = kind == RoomKind::Boss || kind == RoomKind::Exit;
        const Search search = (is_private ? private_route : route)(mine_, from, goal, settings_);
        show(observer_, [&] { return region_searched(mine_, from, goal, search); });
        if (search.path.empty()) return false;
        mine_.dig_along(search.path);
        show(observer_, [&] { return tunnel_dug(mine_, search); });
        return true;
    }

    /// Each makes a loop if breaking through is cheaper than walking round, and otherwise changes nothing.
    void dig_crosscuts() {
        std::vector<RoomPair> pairs = unjoined_neighbours(mine_, settings_.gap);
        rng_.shuffle(pairs);
        pairs.resize(std::min<std::size_t>(pairs.size(), settings_.crosscuts));
        for (const auto& [room, other] : pairs) dig_tunnel(room, other);
    }

    Point heart_of(RoomId room) const { return mine_.chambers()[room].heart; }

    Point middle_of_trunk() const {
        Point sum;
        for (const RoomId room : trunk_) sum += heart_of(room);
        return sum / static_cast<int>(trunk_.size());
    }

    const TunnelSettings& settings_;
    Dealer dealer_;
    Rng& rng_;
    BuildObserver* observer_;
    Mine mine_;
    /// The rooms of the present sector that others may be built beside, first to last.
    std::vector<RoomId> trunk_;
};

} // namespace

Result<Mine> excavate(const TunnelSettings& settings, Dealer dealer, Rng& rng, BuildObserver* observer) {
    return Excavation(settings, std::move(dealer), rng, observer).run();
}

} // namespace td::tunnel
