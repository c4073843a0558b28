#include "view/sprites.hpp"

#include "platform/png.hpp"
#include "view/media_check.hpp"
#include "view/retouch.hpp"

namespace td {
namespace {

constexpr int turn_steps = 32;

/// Which of the kept turns is nearest. What points left is drawn as the mirror of what points right.
int turn_step_of(Angle heading) {
    const Angle rightward = points_left(heading) ? Angle::degrees(180) - heading : heading;
    constexpr int step = Angle::full / turn_steps;
    return ((rightward.steps + (step / 2)) & (Angle::full - 1)) / step;
}

} // namespace

Sprites::Sprites(const Catalog& catalog, Canvas& canvas, PictureCache& cache)
    : catalog_(catalog), canvas_(canvas), cache_(cache) {
    std::map<std::filesystem::path, Image> sheets;
    for (const ClipId id : catalog.clips.ids()) {
        const Clip& clip = catalog.clips[id];
        if (!sheets.contains(clip.sheet)) sheets[clip.sheet] = load_png(clip.sheet);
        const Image& sheet = sheets[clip.sheet];
        if (const auto flaw = frames_outside(catalog, id, sheet.bounds())) throw InputError(flaw->text());
        strips_.add(sheet.cut(clip.strip()));
    }
}

void Sprites::draw(const Sprite& sprite, Point at) {
    const Picture& picture = picture_of(sprite);
    const auto stretched = [&](Point p) {
        return Point{(p.x * sprite.stretch.x) + 50, (p.y * sprite.stretch.y) + 50} / 100;
    };
    const Point size = picture.texture.size();
    canvas_.draw(picture.texture, Rect::at({}, size),
                 Rect::at(at - stretched(picture.anchor), stretched(size)), sprite.tint);
}

void Sprites::draw_box(ClipId clip, Rect area, Colour tint) {
    if (area.empty()) return;
    const Picture& box = cache_.get({PictureCache::Kind::Box, {static_cast<int>(clip), area.w, area.h}}, [&] {
        const Image pieces = strips_[clip].cut(Rect::at({}, catalog_.clips[clip].first_frame.size()));
        return canvas_.upload(nine_sliced(pieces, area.size()));
    });
    canvas_.draw(box.texture, area.corner(), tint);
}

Rect Sprites::extent(ClipId clip, Point at) const {
    return Rect::at(at - catalog_.clips[clip].anchor, catalog_.clips[clip].first_frame.size());
}

const Sprites::Picture& Sprites::picture_of(const Sprite& sprite) {
    const Clip& clip = catalog_.clips[sprite.clip];
    const int frame = clip.frame_at(sprite.age);
    const int turn = sprite.heading ? turn_step_of(*sprite.heading) : 0;
    const bool mirror = sprite.heading ? points_left(*sprite.heading) : sprite.mirrored;

    const PictureCache::Key key{PictureCache::Kind::Sprite,
                                {static_cast<int>(sprite.clip), frame, turn, mirror ? 1 : 0,
                                 sprite.large ? 1 : 0, static_cast<int>(sprite.finish)}};
    return cache_.get(key, [&] { return make_picture(sprite, frame, turn, mirror); });
}

Sprites::Picture Sprites::make_picture(const Sprite& sprite, int frame, int turn, bool mirror) {
    const Clip& clip = catalog_.clips[sprite.clip];
    const Point size = clip.first_frame.size();
    Anchored made{strips_[sprite.clip].cut(Rect::at({frame * size.x, 0}, size)), clip.anchor};
    if (turn != 0) made = rotated(made, {turn * Angle::full / turn_steps});
    if (mirror) made = mirrored(made);
    if (sprite.large) made = enlarged(made);
    if (sprite.finish == Finish::Unlit) made.image = unlit(made.image);
    if (sprite.finish == Finish::White) made.image = silhouette(made.image);
    if (sprite.finish == Finish::Rim) made.image = rim(made.image);
    if (sprite.finish == Finish::Halo) made = halo(made);
    return {canvas_.upload(made.image), made.anchor};
}

} // namespace td
