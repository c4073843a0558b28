#include "view/media_check.hpp"

#include "platform/png.hpp"
#include "view/painter.hpp"
#include "view/speaker.hpp"

namespace td {

std::set<Flaw> broken_media(const Catalog& catalog) {
    std::set<Flaw> flaws;
    // Their messages begin with the file.
    const auto attempt = [&](const auto& load) {
        try {
            load();
        } catch (const InputError& error) {
            const std::string message = error.what();
            const std::size_t colon = message.find(": ");
            flaws.insert(
                {message.substr(0, colon), 0, colon == std::string::npos ? "" : message.substr(colon + 2)});
        }
    };

    std::map<std::filesystem::path, std::optional<Rect>> sheets;
    for (const ClipId id : catalog.clips.ids()) {
        const Clip& clip = catalog.clips[id];
        if (clip.sheet.empty()) continue;
        if (sheets.try_emplace(clip.sheet).second)
            attempt([&] { sheets[clip.sheet] = load_png(clip.sheet).bounds(); });
        if (const std::optional<Rect> sheet = sheets[clip.sheet]; sheet && !sheet->encloses(clip.strip()))
            flaws.insert(catalog.clips.flaw(id, "these frames lie outside " + clip.sheet.string()));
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
