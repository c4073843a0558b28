#include "content/media.hpp"

#include "content/catalog.hpp"
#include "content/reading.hpp"

namespace td {

Clip read_clip(const Toml& source, const Catalog& /*catalog*/) {
    constexpr int largest = 4096;
    const Point corner = source["at"].point(0, largest);
    return {.sheet = source.file().replace_extension(".png"),
            .first_frame = Rect::at(corner, source["size"].point(1, largest)),
            .frames = source["frames"].integer(1, 256),
            .frame_ticks = source["ticks"].integer(1, max_ticks),
            .anchor = source["anchor"].point(-largest, largest),
            .loops = source["loop"].flag(),
            .source = source.where()};
}

Sound read_sound(const Toml& source, const Catalog& /*catalog*/) {
    const auto beside_list = [](const Toml& name) { return name.file().parent_path() / name.text(); };
    Sound sound{.variants = read_list(source, "files", beside_list),
                .voices = source["voices"].integer(1, 32),
                .urgent = source["urgent"].flag()};
    if (sound.variants.empty()) source.fail("a sound needs at least one file");
    return sound;
}

ClipId read_pose(const Toml& sprite, std::string_view pose, const Catalog& catalog) {
    return id_named(std::string(trimmed(sprite.text())) + "." + std::string(pose), sprite, catalog.clips);
}

} // namespace td
