#include "view/camera.hpp"

#include "sim/framing.hpp"

namespace td {

Camera::Camera(const World& world) : goal_(framing(world, world.hero.position).corner()) {}

void Camera::follow(const World& world) {
    // The hero's own walk is followed at once. Any other change of the framing is a jump.
    const Point jump = goal_ - leaning_corner(world, world.hero.last_position);
    const bool leans = world.areas.room_of(world.area) && world.hero.can_act();
    const Vec to_go = Vec::polar(world.hero.aim, leans ? longest_lean : 0) - lean_;
    lean_ += to_go.at_most(to_go.length() / 16 + Fixed::ratio(1, 8));
    goal_ = leaning_corner(world, world.hero.position);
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
    return leaning_corner(world, between_ticks(world.hero, fraction)) + lag.round();
}

Point Camera::leaning_corner(const World& world, Vec hero) const {
    // By whole pixels, so that the hero does not jitter against the floor.
    return framing(world, hero + Vec::of(lean_.round())).corner();
}

} // namespace td
