#include "content/cue.hpp"

#include "content/catalog.hpp"
#include "content/reading.hpp"

namespace td {

Show read_show(const Toml& source, const Catalog& catalog) {
    return {.clip = read_optional_id(source, "clip", catalog.clips),
            .sound = read_optional_id(source, "sound", catalog.sounds),
            .shake = source.integer_or("shake", 0, max_shake, 0),
            .sparks = source.integer_or("sparks", 0, 100, 0),
            .flash = source.integer_or("flash", 0, max_glow, 0),
            .height = source.integer_or("height", 0, 64, shot_height)};
}

Cues read_cues(const Toml& source, const Catalog& catalog) {
    Cues cues;
    for (const Cue cue : all_of_enum<Cue>()) {
        if (const std::optional<Toml> show = source.find(name_of(cue))) cues[cue] = read_show(*show, catalog);
    }
    return cues;
}

} // namespace td
