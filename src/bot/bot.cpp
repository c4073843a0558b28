#include "bot/bot.hpp"

#include "bot/fighting.hpp"

namespace td {

Input Bot::decide(const World& world, const Catalog& catalog) {
    if (!world.fight) return errands_.pursue(world, catalog);
    errands_.interrupt();
    return fight(world, catalog);
}

} // namespace td
