#include "screens/helm.hpp"

namespace td {

Input Helm::read(const Controls& controls, const Scene& scene, const World& world) {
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
    constexpr Ticks key_aim_lingers = 30;

    Input input{.move = Vec::of(controls.direction(Command::MoveUp)),
                .fire_held = controls.held(Command::Fire)};
    for (const auto& [command, action] : actions) input.pressed[action] |= controls.pressed(command);

    if (controls.pointer_moved() || controls.pressed(Command::Fire)) by_mouse_ = true;
    if (const Point arrows = controls.direction(Command::AimUp); arrows != Point{}) {
        by_mouse_ = false;
        key_aim_ = Vec::of(arrows).angle();
        key_aim_left_ = key_aim_lingers;
        input.fire_held = true;
    }

    if (by_mouse_ && controls.pointer()) {
        input.aim = (scene.aim_point(world, *controls.pointer()) - world.hero.position).angle();
    } else if (key_aim_left_ > 0) {
        --key_aim_left_;
        input.aim = key_aim_;
        input.assisted = true;
    }
    return input;
}

} // namespace td
