#include "screens/rumble.hpp"

namespace td {

void Rumble::follow(const Scene& scene) {
    const int shake = scene.shake();
    strength_ = std::max(strength_, 100 * shake * (shake + 1) / (max_shake * (max_shake + 1)));
}

void Rumble::tick() {
    constexpr Percent fades_by = 5;
    strength_ = std::max(strength_ - fades_by, 0);
}

} // namespace td
