#include "dungeon/tunnel/excavate.hpp"

#include "dungeon/tunnel/route.hpp"
#include "dungeon/tunnel/site.hpp"
#include "dungeon/tunnel/steps.hpp"

#include <fmt/format.h>

namespace td::tunnel {
namespace {

struct Order {
    RoomKind kind{};
    int sector = 0;
};

/// Every room in the order of digging. The guardian and the exit come last, so that no tunnel runs past them.
std::vector<Order> draw_orders(const TunnelSettings& settings, Rng& rng) {
    using enum RoomKind;
    const std::array<std::vector<RoomKind>, sector_count> after_caves{
        {{Treasure}, {Treasure, Shop}, {Boss, Exit}}};
    const int caves = settings.caves + rng.between(-settings.spread, settings.spread);

    std::vector<Order> orders{{Entrance, 0}};
    for (int sector = 0; sector < sector_count; ++sector) {
        // Caves left over go to the earlier sectors, which have a key to hide.
        orders.insert(orders.end(), (caves + sector_count - 1 - sector) / sector_count, {Fight, sector});
        for (const RoomKind kind : after_caves[sector]) orders.push_back({kind, sector});
    }
    return orders;
}

class Excavation {
public:
    Excavation(const TunnelSettings& settings, Dealer dealer, Rng& rng, BuildObserver* observer)
        : settings_(settings), dealer_(std::move(dealer)), rng_(rng), observer_(observer) {}

    Result<Mine> run() && {
        for (const Order order : draw_orders(settings_, rng_)) {
            std::optional<Chamber> chamber = draw_chamber(order.kind);
            if (!chamber) return Failure{fmt::format("no {} template suits a mine", name_of(order.kind))};
            chamber->sector = order.sector;
            if (!add(std::move(*chamber))) {
                return Failure{fmt::format("no space was found for a {} room in sector {}",
                                           name_of(order.kind), order.sector + 1)};
            }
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

    bool add(Chamber chamber) {
        if (chamber.kind == RoomKind::Entrance) {
            chamber.move_by(Mine::extent.centre());
            hosts_ = {mine_.add(std::move(chamber))};
            show(observer_, [&] { return room_placed(mine_); });
            return true;
        }
        if (chamber.kind == RoomKind::Exit) return add_beside(last_room(), chamber, outward(), last_room());
        const bool leads_on =
            chamber.kind == RoomKind::Boss || chamber.sector > mine_.chambers()[last_room()].sector;
        return leads_on ? add_at_far_end(chamber) : add_within_sector(chamber);
    }

    /// A room huddles with its sector, but digs toward any room of it. Loops come from that: the tunnel may
    /// find it cheaper to break through a wall than to walk round.
    bool add_within_sector(const Chamber& chamber) {
        std::vector<RoomId> hosts = hosts_;
        rng_.shuffle(hosts);
        const RoomId goal = rng_.pick(hosts_);
        const Leaning inward{Leaning::Way::Toward, heart_of(goal)};
        if (std::ranges::none_of(hosts, [&](RoomId host) { return add_beside(host, chamber, inward, goal); }))
            return false;
        if (chamber.kind == RoomKind::Fight) hosts_.push_back(last_room());
        return true;
    }

    /// The next sector, or the guardian, lies as far as it can from where this sector began.
    bool add_at_far_end(const Chamber& chamber) {
        const Point start = heart_of(hosts_.front());
        std::ranges::stable_sort(hosts_, std::greater{},
                                 [&](RoomId host) { return manhattan(heart_of(host), start); });
        if (std::ranges::none_of(hosts_,
                                 [&](RoomId host) { return add_beside(host, chamber, outward(), host); }))
            return false;
        hosts_ = {last_room()};
        return true;
    }

    /// Leaves the mine as it was if there is no space, or no way to the goal.
    bool add_beside(RoomId host, Chamber chamber, Leaning leaning, RoomId goal) {
        const std::optional<Rect> site =
            find_site(mine_, host, chamber.box.size(), settings_.gap, leaning, rng_);
        if (!site) return false;
        chamber.move_by(site->corner() - chamber.box.corner());
        const bool is_private = chamber.kind == RoomKind::Boss || chamber.kind == RoomKind::Exit;
        const RoomId room = mine_.add(std::move(chamber));
        show(observer_, [&] { return room_placed(mine_); });

        const Search search = (is_private ? private_route : route)(mine_, room, goal, settings_);
        show(observer_, [&] { return region_searched(mine_, goal, search); });
        if (search.path.empty()) {
            mine_.remove_last_room();
            return false;
        }
        mine_.dig_along(search.path);
        show(observer_, [&] { return tunnel_dug(mine_, search); });
        return true;
    }

    RoomId last_room() const { return static_cast<RoomId>(mine_.chambers().size() - 1); }
    Point heart_of(RoomId room) const { return mine_.chambers()[room].heart; }
    Leaning outward() const { return {Leaning::Way::AwayFrom, mine_.bounds().centre()}; }

    const TunnelSettings& settings_;
    Dealer dealer_;
    Rng& rng_;
    BuildObserver* observer_;
    Mine mine_;
    /// The rooms of the present sector that others may be built beside, first to last.
    std::vector<RoomId> hosts_;
};

} // namespace

Result<Mine> excavate(const TunnelSettings& settings, Dealer dealer, Rng& rng, BuildObserver* observer) {
    return Excavation(settings, std::move(dealer), rng, observer).run();
}

} // namespace td::tunnel
