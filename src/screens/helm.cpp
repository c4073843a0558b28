#include "screens/helm.hpp"

namespace td {

Input Helm::read(const Controls& controls, const Scene& scene, const World& world, bool aim_assist) {
    constexpr std::array<std::pair<Command, Action>, 12> actions{{
        {Command::Fire, Action::Fire},
        {Command::AimUp, Action::Fire},
        {Command::AimLeft, Action::Fire},
        {Command::AimDown, Action::Fire},
        {Command::AimRight, Action::Fire},
        {Command::Roll, Action::Roll},
        {Command::Use, Action::Use},
        {Command::Reload, Action::Reload},
        {Command::NextWeapon, Action::NextWeapon},
        {Command::PreviousWeapon, Action::PreviousWeapon},
        {Command::Flare, Action::Flare},
        {Command::Item, Action::Item},
    }};
    constexpr Ticks aim_lingers = 30;
    // A stick that is let go springs a little past the middle.
    constexpr Fixed least_aim = Fixed::ratio(1, 5);

    Input input{.move = Vec::of(controls.direction(Command::MoveUp)) + controls.move_stick(),
                .fire_held = controls.held(Command::Fire)};
    for (const auto& [command, action] : actions) input.pressed[action] |= controls.pressed(command);

    const auto aim_at = [&](Angle angle) {
        by_mouse_ = false;
        held_aim_ = angle;
        aim_left_ = aim_lingers;
    };
    // The pointer may have moved while a menu was open.
    if (controls.pointer() != std::exchange(pointer_, controls.pointer()) ||
        controls.pressed(Button::MouseLeft))
        by_mouse_ = controls.pointer().has_value();
    if (const Point arrows = controls.direction(Command::AimUp); arrows != Point{}) {
        aim_at(Vec::of(arrows).angle());
        input.fire_held = true;
    } else if (!controls.aim_stick().within(least_aim)) {
        aim_at(controls.aim_stick().angle());
    } else if (input.fire_held && !by_mouse_) {
        // Fire alone keeps the way that the hero faces, whichever way it then walks.
        aim_at(is_aiming() ? held_aim_ : world.hero.aim);
    }

    if (by_mouse_) {
        aim_left_ = 0;
        input.aim = (scene.aim_point(world, *controls.pointer()) - world.hero.position).angle();
    } else if (is_aiming()) {
        --aim_left_;
        input.aim = held_aim_;
        input.assisted = aim_assist;
    }
    return input;
}

} // namespace td
