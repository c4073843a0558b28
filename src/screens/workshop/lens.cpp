#include "screens/workshop/lens.hpp"

namespace td {

Projection Lens::projection(Rect tiles) const {
    Projection projection = Projection::fitting(tiles, window_.grown(-3), 4);
    if (scale_) projection.scale = *scale_;
    projection.focus += shift_;
    return projection;
}

void Lens::update(const Controls& controls, Rect tiles) {
    constexpr int pan_speed = 4;
    const std::optional<Point> pointer = controls.pointer();
    const bool inside = pointer && window_.contains(*pointer);
    if (controls.typed(Command::ZoomIn)) zoom(1, window_.centre(), tiles);
    if (controls.typed(Command::ZoomOut)) zoom(-1, window_.centre(), tiles);
    if (inside && controls.pressed(Button::WheelUp)) zoom(1, *pointer, tiles);
    if (inside && controls.pressed(Button::WheelDown)) zoom(-1, *pointer, tiles);

    Point pixels = controls.direction(Command::PanUp) * pan_speed;
    if (grip_ && pointer) pixels += *grip_ - *pointer;
    const bool gripped =
        grip_ ? controls.held(Button::MouseLeft) : inside && controls.pressed(Button::MouseLeft);
    grip_ = gripped ? pointer : std::nullopt;

    shift_ += Vec::of(pixels) / projection(tiles).scale;
    const Vec most = Vec::of(tiles.size()) / 2;
    shift_ = {std::clamp(shift_.x, -most.x, most.x), std::clamp(shift_.y, -most.y, most.y)};
}

/// The tile under that pixel stays under it.
void Lens::zoom(int by, Point pixel, Rect tiles) {
    const Fixed before = projection(tiles).scale;
    const Fixed fitted = Lens(window_).projection(tiles).scale;
    int scale = 1;
    if (by > 0) {
        while (scale < tile_size && before * 5 / 4 > scale) scale *= 2;
    } else {
        scale = scale_.value_or(0) / 2;
    }
    if (fitted >= scale) {
        reset();
        return;
    }
    scale_ = scale;
    const Vec from_middle = Vec::of(pixel - window_.centre());
    shift_ += from_middle / before - from_middle / scale;
}

} // namespace td
