#include "content/media.hpp"

#include "content/catalog.hpp"
#include "content/reading.hpp"
#include "core/image.hpp"

namespace td {

Clip read_clip(const Toml& source, const Catalog& catalog) {
    constexpr int largest_frame = 512;
    const Point corner = source["at"].point(0, max_image_side);
    const Point size = source["size"].point(1, largest_frame);
    const std::optional<Toml> anchor = source.find("anchor");
    return {.sheet = catalog.files.sheet_of(source.file()).value_or(""),
            .first_frame = Rect::at(corner, size),
            .frames = source.integer_or("frames", 1, 256, 1),
            .frame_ticks = source.integer_or("ticks", 1, max_ticks, 8),
            .anchor = anchor ? anchor->point(-largest_frame, largest_frame) : size / 2,
            .loops = source.flag_or("loop", true)};
}

Sound read_sound(const Toml& source, const Catalog& catalog) {
    const auto in_audio = [&](const Toml& name) { return read_file_name(name, "audio/", "", catalog); };
    Sound sound{.variants = read_list(source, "files", in_audio),
                .voices = source.integer_or("voices", 1, 32, 2),
                .urgent = source.flag_or("urgent", false)};
    if (sound.variants.empty()) source["files"].report("a sound needs at least one file");
    return sound;
}

ClipId read_pose(const Toml& sprite, std::string_view pose, const Catalog& catalog) {
    const std::string name = folded(sprite.text());
    const std::string clip = name + "." + std::string(trimmed(pose));
    if (!catalog.clips.find(clip)) {
        // A misspelt sprite is one fault, however many of its poses are asked for.
        Misspelling meant(name);
        for (const std::string_view known : catalog.clips.names())
            meant.consider(known.substr(0, known.rfind('.')));
        if (meant.nearest() != name) {
            sprite.dangle(catalog.clips.kind(),
                          "there is no sprite named '" + sprite.text() + "'" + meant.hint());
            return {};
        }
    }
    return id_named(clip, sprite, catalog.clips);
}

std::filesystem::path read_file_name(const Toml& name, std::string_view folder, std::string_view ending,
                                     const Catalog& catalog) {
    std::string written(trimmed(name.text()));
    std::ranges::replace(written, '\\', '/');
    const std::filesystem::path wanted =
        (std::filesystem::path(folder) / (written + std::string(ending))).lexically_normal();
    if (const auto found = catalog.files.find(wanted.generic_string())) return *found;

    const bool leaves = wanted.has_root_path() || *wanted.begin() == "..";
    name.dangle("file", leaves ? "'" + written +
                                     "' lies outside the folder, and content can name only files within it"
                               : catalog.files.missing(wanted.generic_string()));
    return {};
}

} // namespace td
