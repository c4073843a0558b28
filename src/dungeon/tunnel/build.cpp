#include "dungeon/tunnel/build.hpp"

#include "dungeon/obstacles.hpp"
#include "dungeon/tunnel/carve.hpp"
#include "dungeon/tunnel/excavate.hpp"
#include "dungeon/tunnel/features.hpp"
#include "dungeon/tunnel/keys.hpp"
#include "dungeon/tunnel/steps.hpp"

namespace td {

Result<Floor> build_tunnel_floor(const Catalog& catalog, const FloorSpec& spec,
                                 const TunnelSettings& settings, const FloorRequest& request, Rng& rng,
                                 BuildObserver* observer) {
    using namespace tunnel;
    const Result<Mine> mine = excavate(settings, Dealer(catalog, spec, request.seed), rng, observer);
    if (!mine) return mine.error();

    Floor floor = carve(*mine);
    add_obstacles(floor, catalog, rng);
    hide_keys(floor, *mine, spec.prizes.wares.given(RoomKind::Fight), rng);
    add_features(floor, *mine, settings, rng);
    for (int sector = 0; sector < sector_count; ++sector)
        show(observer, [&] { return sector_locked(*mine, floor, sector); });
    return floor;
}

} // namespace td
