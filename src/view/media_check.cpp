#include "view/media_check.hpp"

#include "core/findings.hpp"
#include "platform/png.hpp"
#include "view/painter.hpp"
#include "view/speaker.hpp"

namespace td {

std::optional<Flaw> frames_outside(const Catalog& catalog, ClipId id, Rect sheet) {
    const Clip& clip = catalog.clips[id];
    if (sheet.encloses(clip.strip())) return std::nullopt;
    return catalog.clips.flaw(id, "these frames lie outside " + clip.sheet.string());
}

std::set<Flaw> broken_media(const Catalog& catalog) {
    std::set<Flaw> flaws;
    const auto attempt = [&](const auto& load) {
        try {
            load();
        } catch (const FlawedFile& error) {
            flaws.insert(error.flaw);
        }
    };

    std::map<std::filesystem::path, std::optional<Rect>> sheets;
    for (const ClipId id : catalog.clips.ids()) {
        const Clip& clip = catalog.clips[id];
        if (clip.sheet.empty()) continue;
        if (sheets.try_emplace(clip.sheet).second)
            attempt([&] { sheets[clip.sheet] = load_png(clip.sheet).bounds(); });
        const std::optional<Rect> sheet = sheets[clip.sheet];
        if (const std::optional<Flaw> flaw = sheet ? frames_outside(catalog, id, *sheet) : std::nullopt)
            flaws.insert(*flaw);
    }

    Mixer mixer(Mixer::Output::Nowhere);
    for (const Sound& sound : catalog.sounds) {
        for (const std::filesystem::path& file : sound.variants) attempt([&] { mixer.load_sample(file); });
    }
    for (const ContentFiles::File& track : catalog.files.all("audio/music/", ".ogg"))
        attempt([&] { mixer.load_track(track.path); });
    for (const Theme& theme : catalog.themes) {
        if (!theme.sheet.empty()) attempt([&] { load_png(theme.sheet); });
    }
    return flaws;
}

} // namespace td
