#include "screens/rumble.hpp"

#include "core/overloaded.hpp"

namespace td {

void Rumble::follow(const World& world, const Catalog& catalog) {
    // A blast is felt less than a wound, which must stand out.
    constexpr int blast = max_shake / 2;
    const Overloaded shake_of{
        [](const Show& show) { return show.shake; },
        [&](Cue cue) { return catalog.cues[cue].shake; },
        [&](event::Fired fired) { return catalog.weapons[fired.weapon].shake; },
        [&](event::Killed) { return catalog.cues[Cue::Kill].shake; },
        [](event::Blasted) { return blast; },
        [](const auto&) { return 0; },
    };
    for (const Event& event : world.events) {
        const int shake = std::min(std::visit(shake_of, event.what), max_shake);
        strength_ = std::max(strength_, 100 * shake * (shake + 1) / (max_shake * (max_shake + 1)));
    }
}

void Rumble::tick() {
    constexpr Percent fades_by = 5;
    strength_ = std::max(strength_ - fades_by, 0);
}

} // namespace td
