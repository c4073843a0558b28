#include "view/draw_list.hpp"

#include "view/palette.hpp"

namespace td {
namespace {

Point raised(const Figure& figure) {
    return figure.at - Point{0, figure.height};
}

} // namespace

void DrawList::draw(Painter& painter) {
    std::stable_sort(figures_.begin(), figures_.end(),
                     [](const Figure& a, const Figure& b) { return a.bottom < b.bottom; });
    for (const Figure& figure : figures_) {
        const Point size{figure.shadow_width, std::max(figure.shadow_width * 3 / 8, 3)};
        painter.ellipse({figure.at.x, std::min(figure.at.y + 2, figure.bottom - 1)}, size,
                        palette::ink.with_alpha(figure.sprite.tint.a / 2));
    }
    for (const Figure& figure : figures_) painter.sprites.draw(figure.sprite, raised(figure));
    outline_hidden_actors(painter);
}

void DrawList::outline_hidden_actors(Painter& painter) const {
    const auto extent = [&](const Figure& figure) {
        return painter.sprites.extent(figure.sprite.clip, raised(figure));
    };
    for (auto actor = figures_.begin(); actor != figures_.end(); ++actor) {
        if (actor->role != Figure::Role::Actor) continue;
        Sprite outline = actor->sprite;
        outline.finish = Finish::Rim;
        outline.tint = palette::cream;
        for (auto later = actor + 1; later != figures_.end(); ++later) {
            if (later->role != Figure::Role::Screen || !extent(*later).overlaps(extent(*actor))) continue;
            painter.canvas.clip(extent(*later));
            painter.sprites.draw(outline, raised(*actor));
        }
    }
    painter.canvas.clip(std::nullopt);
}

} // namespace td
