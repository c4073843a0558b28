#include "bake/art/bake_art.hpp"

#include "bake/art/sheets.hpp"
#include "core/files.hpp"
#include "platform/png.hpp"

namespace td {
namespace {

/// Lays out each source, and hands it on with the place in `folder` that matches its own in art/.
template <class Use>
void for_each_sheet(const std::filesystem::path& assets_dir, const std::filesystem::path& folder, Use use) {
    const std::filesystem::path sources = assets_dir / "art";
    const Toml colours = Toml::load(sources / "palette.toml");
    const Toml common = Toml::load(sources / "common.toml");
    const Palette palette(colours);
    const Easel easel = Easel(palette).inside(common);

    for (const std::filesystem::path& file : files_in(sources, ".toml")) {
        if (file == colours.file() || file == common.file()) continue;
        const Toml source = Toml::load(file);
        const SpriteSheet sheet =
            source.find("cells") ? SpriteSheet{lay_out_cells(source, easel)} : lay_out_sprites(source, easel);
        source.reject_unread_keys();

        std::filesystem::path output = folder / file.lexically_relative(sources);
        std::filesystem::create_directories(output.parent_path());
        use(sheet, palette, std::move(output));
    }
    common.reject_unread_keys();
}

} // namespace

void bake_art(const std::filesystem::path& assets_dir) {
    for_each_sheet(assets_dir, assets_dir / "graphics",
                   [](const SpriteSheet& sheet, const Palette& palette, std::filesystem::path output) {
                       if (!sheet.poses.empty()) write_file(output, sheet.list);
                       save_png(palette.paint(sheet.keys), output.replace_extension(".png"));
                   });
}

void bake_contact_sheets(const std::filesystem::path& assets_dir, const std::filesystem::path& folder,
                         Print print) {
    const Palette colours(Toml::load(assets_dir / "art" / "palette.toml"));
    const Keys font = lay_out_cells(Toml::load(assets_dir / "art" / "font.toml"), Easel(colours));
    for_each_sheet(assets_dir, folder,
                   [&](const SpriteSheet& sheet, const Palette& palette, std::filesystem::path output) {
                       save_png(contact_sheet(sheet, font, palette, print), output.replace_extension(".png"));
                   });
}

} // namespace td
