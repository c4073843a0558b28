#include "bot/bot.hpp"

#include "bot/feet.hpp"

namespace td {

Input Bot::decide(const World& world, const Catalog& catalog) {
    // Each floor has a clock of its own, and nothing learned on the last one holds.
    if (world.tick < thought_at_) *this = Bot(skill_, style_, armoury_);

    if (world.since(thought_at_) >= thought_ticks) {
        thought_at_ = world.tick;
        intent_ = think(world, catalog);
    }
    Input input = intent_;
    intent_.pressed = {};
    intent_.teleport.reset();
    if (!input.pressed[Action::Roll]) input.move = tread(world, catalog, input.move);
    return input;
}

Input Bot::think(const World& world, const Catalog& catalog) {
    eyes_.watch(world, catalog);
    const std::optional<RoomId> fight = eyes_.seen().fight;
    if (!fight) {
        fighter_.reset();
        return errands_.think(world, catalog);
    }
    if (!fighter_) {
        errands_.interrupt();
        fighter_.emplace(world, catalog, *fight, limits_of(skill_), style_, armoury_);
    }
    return fighter_->think(world, catalog, eyes_);
}

} // namespace td
