#include "screens/reloading.hpp"

#include "dungeon/content_check.hpp"
#include "screens/dialog.hpp"
#include "screens/screens.hpp"
#include "view/palette.hpp"

#include <fmt/core.h>

#include <sstream>

namespace td {
namespace {

/// The screen is too narrow for whole paths.
std::string without_folders(std::string error, const ContentFiles& files) {
    const auto shorten = [&](const std::filesystem::path& folder, const std::string& name) {
        const std::string start = (folder / "").string();
        if (error.starts_with(start)) error.replace(0, start.size(), name + "/");
    };
    for (const Mod& mod : files.mods()) shorten(mod.folder, mod.name);
    shorten(files.root(), "assets");
    return error;
}

} // namespace

Reloaded reload(Shell& old, Mixer::Output sound) {
    auto catalog = std::make_unique<const Catalog>(load_playable(old.catalog.files.listed_again()).catalog);
    require_buildable_floors(*catalog);
    auto shell = std::make_unique<Shell>(*catalog, old.painter.canvas, sound, old.seeds);
    const std::vector<Screen::Opener> openers = old.stack.reopened_with(*catalog);
    if (const Session* session = old.stack.session()) session->save();
    shell->store.take_over(old.store);

    // Nothing fails from here on.
    shell->controls = old.controls;
    shell->clock = old.clock;
    shell->today = old.today;
    shell->data_folder = old.data_folder;
    shell->full_screen_at_launch = old.full_screen_at_launch;
    if (openers.empty()) shell->stack.push(title_screen(*shell));
    for (const Screen::Opener& open : openers) shell->stack.push(open(*shell));
    shell->stack.apply_changes();
    shell->notices.post({"Reloaded.", palette::green});
    return {std::move(catalog), std::move(shell)};
}

std::unique_ptr<Screen> reload_errors_screen(const Shell& shell, std::string_view errors) {
    constexpr std::size_t most_lines = 10;
    std::vector<std::string> lines;
    int left_out = 0;
    std::istringstream list{std::string(errors)};
    for (std::string error; std::getline(list, error);) {
        const auto more =
            shell.painter.font.wrapped(without_folders(error, shell.catalog.files), screen_size.x - 40);
        if (lines.empty() || (left_out == 0 && lines.size() + more.size() <= most_lines)) {
            lines.insert(lines.end(), more.begin(), more.end());
        } else {
            ++left_out;
        }
    }
    lines.resize(std::min(lines.size(), most_lines));
    if (left_out > 0) lines.push_back(fmt::format("And {} more, which 'tallowdeep check' lists.", left_out));
    return std::make_unique<Question>(reload_errors_name,
                                      Dialog::Content{"Not reloaded. Shift+F2 tries again.",
                                                      palette::orange,
                                                      std::move(lines),
                                                      {going_back("Go on as before")}});
}

} // namespace td
