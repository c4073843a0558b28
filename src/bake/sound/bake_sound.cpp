#include "bake/sound/bake_sound.hpp"

#include "bake/sound/audio_file.hpp"
#include "bake/sound/music.hpp"
#include "core/files.hpp"
#include "core/result.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <set>

namespace td {
namespace {

namespace fs = std::filesystem;

Instruments load_instruments(const fs::path& assets) {
    return read_instruments(Toml::load(assets / "sound/instruments.toml"));
}

bool decodes_to(const fs::path& file, const Audio& audio) {
    try {
        return read_audio(file) == audio;
    } catch (const InputError&) {
        return false;
    }
}

/// Each Ogg stream gets a random serial number, so rewriting an unchanged track would change its bytes.
void write_if_changed(const fs::path& file, const Audio& audio) {
    const fs::path draft = fs::path(file).replace_extension(".draft.ogg");
    write_audio(draft, audio);
    if (decodes_to(file, read_audio(draft))) {
        fs::remove(draft);
    } else {
        fs::rename(draft, file);
    }
}

} // namespace

std::vector<SoundEffect> render_effects(const fs::path& assets) {
    const Instruments instruments = load_instruments(assets);
    std::vector<SoundEffect> effects;
    std::set<std::string> names;
    for (const fs::path& file : files_in(assets / "sound/effects", ".toml")) {
        for (const Toml& source : Toml::load(file).entries()) {
            if (!names.insert(source.key()).second)
                source.fail("another effect is named '" + source.key() + "'");
            effects.push_back(render_effect(source, instruments));
        }
    }
    return effects;
}

Audio render_track(const fs::path& assets, const fs::path& source) {
    return render_music(Toml::load(source), load_instruments(assets));
}

std::string file_of(const SoundEffect& effect, std::size_t variant) {
    return fmt::format("effects/{}_{}.wav", effect.name, variant + 1);
}

std::string list_of(std::span<const SoundEffect> effects) {
    std::string list = "# Written by bake from assets/sound/effects.\n";
    for (const SoundEffect& effect : effects) {
        std::vector<std::string> files;
        files.reserve(effect.variants.size());
        for (std::size_t i = 0; i < effect.variants.size(); ++i) files.push_back(file_of(effect, i));
        list += fmt::format("\n[{}]\nfiles = [\"{}\"]\nvoices = {}\nurgent = {}\n", effect.name,
                            fmt::join(files, "\", \""), effect.voices, effect.urgent);
    }
    return list;
}

void bake_sound(const fs::path& assets) {
    const std::vector<SoundEffect> effects = render_effects(assets);
    const fs::path out = assets / "audio";
    std::map<fs::path, Audio> tracks;
    for (const fs::path& source : files_in(assets / "sound/music", ".toml"))
        tracks[out / source.lexically_relative(assets / "sound").replace_extension(".ogg")] =
            render_track(assets, source);

    for (const SoundEffect& effect : effects) {
        for (std::size_t i = 0; i < effect.variants.size(); ++i) {
            write_audio(out / file_of(effect, i), effect.variants[i]);
        }
    }
    for (const auto& [file, audio] : tracks) write_if_changed(file, audio);
    write_file(out / "effects.toml", list_of(effects));
}

} // namespace td
