#include "view/camera.hpp"

#include "sim/framing.hpp"

namespace td {

Camera::Camera(const World& world) : goal_(framing(world, world.hero.position).corner()) {}

void Camera::follow(const World& world) {
    // The hero's own walk is followed at once. Any other change of the framing is a jump.
    const Point jump = goal_ - framing(world, world.hero.last_position).corner();
    goal_ = framing(world, world.hero.position).corner();
    const bool cut = !Vec::of(jump).within(screen_size.x);
    last_lag_ = cut ? Vec{} : lag_ + Vec::of(jump);
    lag_ = last_lag_ - last_lag_.at_most(std::min<Fixed>(last_lag_.length() / 7 + Fixed::ratio(1, 2), 16));

    jolt_ = Vec::polar({rng_.below(Angle::full)}, shake_).round();
    shake_ = std::max<Fixed>(shake_ - Fixed::ratio(1, 3), 0);
}

void Camera::shake(int pixels) {
    shake_ = std::max<Fixed>(shake_, std::min(pixels, max_shake));
}

Point Camera::corner(const World& world, Fixed fraction) const {
    const Vec lag = last_lag_ + (lag_ - last_lag_) * fraction;
    return framing(world, between_ticks(world.hero, fraction)).corner() + lag.round();
}

} // namespace td
