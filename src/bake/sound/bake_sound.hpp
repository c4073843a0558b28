#pragma once

#include "bake/sound/effect.hpp"

namespace td {

/// Every effect under `assets`/sound/effects, in a fixed order.
std::vector<SoundEffect> render_effects(const std::filesystem::path& assets);
/// A score, played on the instruments of `assets`.
Audio render_track(const std::filesystem::path& assets, const std::filesystem::path& source);

/// Where a variant, counted from 0, is written below `assets`/audio.
std::string file_of(const SoundEffect& effect, std::size_t variant);
/// The text of `assets`/audio/effects.toml.
std::string list_of(std::span<const SoundEffect> effects);

/// Writes `assets`/audio from `assets`/sound. A broken source throws an InputError before anything is
/// written.
void bake_sound(const std::filesystem::path& assets);

} // namespace td
