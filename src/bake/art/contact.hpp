#pragma once

#include "bake/art/sheets.hpp"

namespace td {

/// How a contact sheet shows its pictures.
enum class Print : std::uint8_t { Colour, Grey, Silhouette };

/// A sheet laid out to be judged by eye: enlarged, on a floor's colour, and with each pose under its name.
/// A sheet of cells is shown whole. `font` is the sheet of glyphs.
Image contact_sheet(const SpriteSheet& sheet, const Keys& font, const Palette& palette, Print print);

} // namespace td
