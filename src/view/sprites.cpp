#include "view/sprites.hpp"

#include "platform/png.hpp"
#include "view/retouch.hpp"

namespace td {
namespace {

constexpr int turn_steps = 32;
/// Several times what one frame draws.
constexpr int most_pixels_kept = 3'000'000;

/// In pixels. SDL's records of a texture weigh more than most sprites do.
int weight_of(const Texture& texture) {
    constexpr int records = 300;
    return Rect::at({}, texture.size()).area() + records;
}

/// Which of the kept turns is nearest. What points left is drawn as the mirror of what points right.
int turn_step_of(Angle heading) {
    const Angle rightward = points_left(heading) ? Angle::degrees(180) - heading : heading;
    constexpr int step = Angle::full / turn_steps;
    return ((rightward.steps + (step / 2)) & (Angle::full - 1)) / step;
}

} // namespace

Sprites::Sprites(const Catalog& catalog, Canvas& canvas) : catalog_(catalog), canvas_(canvas) {
    std::map<std::filesystem::path, Image> sheets;
    for (const Clip& clip : catalog.clips) {
        if (!sheets.contains(clip.sheet)) sheets[clip.sheet] = load_png(clip.sheet);
        const Image& sheet = sheets[clip.sheet];
        if (!sheet.bounds().encloses(clip.strip())) {
            throw InputError(clip.source + ": these frames lie outside " + clip.sheet.string());
        }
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
    const auto [entry, added] = boxes_.try_emplace({clip, area.w, area.h});
    if (added) {
        const Image pieces = strips_[clip].cut(Rect::at({}, catalog_.clips[clip].first_frame.size()));
        entry->second = canvas_.upload(nine_sliced(pieces, area.size()));
    }
    canvas_.draw(entry->second, area.corner(), tint);
}

Rect Sprites::extent(ClipId clip, Point at) const {
    return Rect::at(at - catalog_.clips[clip].anchor, catalog_.clips[clip].first_frame.size());
}

const Sprites::Picture& Sprites::picture_of(const Sprite& sprite) {
    const Clip& clip = catalog_.clips[sprite.clip];
    const int frame = clip.frame_at(sprite.age);
    const int turn = sprite.heading ? turn_step_of(*sprite.heading) : 0;
    const bool mirror = sprite.heading ? points_left(*sprite.heading) : sprite.mirrored;

    std::uint64_t key = index_of(sprite.clip);
    for (const int part :
         {frame, turn, mirror ? 1 : 0, sprite.large ? 1 : 0, static_cast<int>(sprite.finish)})
        key = (key << 8) | part;
    if (const auto found = by_key_.find(key); found != by_key_.end()) {
        kept_.splice(kept_.begin(), kept_, found->second);
        return found->second->second;
    }
    // A few at a time, since freeing thousands at once would drop a frame.
    for (; pixels_kept_ > most_pixels_kept; kept_.pop_back()) {
        pixels_kept_ -= weight_of(kept_.back().second.texture);
        by_key_.erase(kept_.back().first);
    }
    const Picture& picture = kept_.emplace_front(key, make_picture(sprite, frame, turn, mirror)).second;
    by_key_.emplace(key, kept_.begin());
    pixels_kept_ += weight_of(picture.texture);
    return picture;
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
