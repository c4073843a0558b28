#include "bake/art/bake_art.hpp"

#include "bake/art/sheets.hpp"
#include "core/result.hpp"
#include "platform/png.hpp"

#include <fstream>

namespace td {
namespace {

void save_text(const std::string& text, const std::filesystem::path& file) {
    std::ofstream stream(file, std::ios::binary);
    if (!(stream << text << std::flush)) throw InputError(file.string() + ": cannot be written");
}

} // namespace

void bake_art(const std::filesystem::path& assets_dir) {
    const std::filesystem::path sources = assets_dir / "art";
    const Toml colours = Toml::load(sources / "palette.toml");
    const Toml common = Toml::load(sources / "common.toml");
    const Palette palette(colours);
    const Easel easel = Easel(palette).inside(common);

    for (const std::filesystem::path& file : files_in(sources, ".toml")) {
        if (file == colours.file() || file == common.file()) continue;
        const Toml source = Toml::load(file);
        const bool has_cells = source.find("cells").has_value();
        const SpriteSheet sheet =
            has_cells ? SpriteSheet{lay_out_cells(source, easel)} : lay_out_sprites(source, easel);
        source.reject_unread_keys();

        std::filesystem::path output = assets_dir / "graphics" / file.lexically_relative(sources);
        std::filesystem::create_directories(output.parent_path());
        if (!has_cells) save_text(sheet.list, output);
        save_png(palette.paint(sheet.keys), output.replace_extension(".png"));
    }
    common.reject_unread_keys();
}

} // namespace td
