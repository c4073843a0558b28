#include "bake/art/bake_art.hpp"
#include "bake/sound/bake_sound.hpp"

#include <CLI/CLI.hpp>

#include <iostream>

int main(int argc, char** argv) try {
    std::filesystem::path assets_dir;
    std::string only;
    std::filesystem::path contact;
    td::Print print{};

    CLI::App app("Turns the sources of art and sound into the files that the game loads.");
    app.add_option("ASSETS_DIR", assets_dir, "The folder that holds art/ and sound/")
        ->required()
        ->check(CLI::ExistingDirectory);
    auto* one_kind = app.add_option("--only", only, "Bake one kind")->check(CLI::IsMember({"art", "sound"}));
    auto* sheets =
        app.add_option("--contact", contact, "Only write contact sheets of the art, into this folder")
            ->excludes(one_kind);
    auto* grey = app.add_flag_callback(
                        "--grey", [&] { print = td::Print::Grey; }, "Contact sheets in greys")
                     ->needs(sheets);
    app.add_flag_callback(
           "--silhouette", [&] { print = td::Print::Silhouette; }, "Contact sheets of shapes alone")
        ->needs(sheets)
        ->excludes(grey);
    CLI11_PARSE(app, argc, argv);

    if (*sheets) {
        td::bake_contact_sheets(assets_dir, contact, print);
        return 0;
    }
    if (only != "sound") td::bake_art(assets_dir);
    if (only != "art") td::bake_sound(assets_dir);
    return 0;
} catch (const std::exception& error) {
    std::cerr << "bake: " << error.what() << '\n';
    return 1;
}
