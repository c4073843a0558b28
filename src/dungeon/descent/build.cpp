#include "dungeon/descent/build.hpp"

#include "dungeon/descent/carve.hpp"
#include "dungeon/descent/steps.hpp"
#include "dungeon/obstacles.hpp"

namespace td {

Result<Floor> build_descent_floor(const Catalog& catalog, const FloorSpec& spec,
                                  const DescentSettings& settings, const FloorRequest& request, Rng& rng,
                                  BuildObserver* observer) {
    using namespace descent;
    Plan plan{.path = draw_path(settings, rng)};
    show_path(observer, plan.path);

    plan.classes = draw_classes(needs_of(plan.path), class_odds(settings), rng);
    show_classes(observer, plan);

    close_off(plan);
    show(observer, [&] { return plan_step("Doors where openings meet, cracked walls for the rest", plan); });

    choose_special_rooms(plan, rng);
    show(observer, [&] { return plan_step("Treasure and the shop go off the path", plan); });

    const Result<Layout> layout = lay_out(plan, Dealer(catalog, spec, request.seed), rng);
    if (!layout) return layout.error();
    Floor floor = carve(*layout);
    show(observer, [&] { return BuildStep{"Draw a template for each cell", {.tiles = floor.tiles}}; });

    add_obstacles(floor, catalog, rng);
    show(observer,
         [&] { return BuildStep{"Draw chance tiles and obstacle groups", {.tiles = floor.tiles}}; });
    return floor;
}

} // namespace td
