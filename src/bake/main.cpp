#include "bake/art/bake_art.hpp"
#include "bake/sound/bake_sound.hpp"

#include <CLI/CLI.hpp>

#include <iostream>

int main(int argc, char** argv) try {
    std::filesystem::path assets_dir;
    std::string only;

    CLI::App app("Turns the sources of art and sound into the files that the game loads.");
    app.add_option("ASSETS_DIR", assets_dir, "The folder that holds art/ and sound/")
        ->required()
        ->check(CLI::ExistingDirectory);
    app.add_option("--only", only, "Bake one kind")->check(CLI::IsMember({"art", "sound"}));
    CLI11_PARSE(app, argc, argv);

    if (only != "sound") td::bake_art(assets_dir);
    if (only != "art") td::bake_sound(assets_dir);
    return 0;
} catch (const std::exception& error) {
    std::cerr << "bake: " << error.what() << '\n';
    return 1;
}
