#pragma once

// How screens open each other. Each is defined in the file of its name.

#include "screens/screen.hpp"
#include "screens/session.hpp"

namespace td {

std::unique_ptr<Screen> title_screen(Shell& shell);
std::unique_ptr<Screen> play_screen(std::unique_ptr<Session> session);

constexpr std::string_view workshop_name = "workshop";
/// It opens on the floor, flow and seed of `start`.
std::unique_ptr<Screen> workshop_screen(Shell& shell, const RunSetup& start);

enum class CodexShelf : std::uint8_t { Foes, Bosses, Weapons, Items, Synergies, Unlocks };

enum class OptionsTab : std::uint8_t { Picture, Sound, Assists, Pad, Controls };

// Overlays on any screen.
std::unique_ptr<Screen> options_screen(const Shell& shell, OptionsTab first = OptionsTab::Picture);
std::unique_ptr<Screen> help_screen();
std::unique_ptr<Screen> hero_screen(const Shell& shell);
std::unique_ptr<Screen> seed_screen();
std::unique_ptr<Screen> daily_screen(const Shell& shell);
std::unique_ptr<Screen> codex_screen(const Shell& shell, CodexShelf first = CodexShelf::Foes);
std::unique_ptr<Screen> history_screen(const Shell& shell);

// Overlays on the play screen, which owns the session.
std::unique_ptr<Screen> pause_screen(const Shell& shell, Session& session);
std::unique_ptr<Screen> map_screen(Session& session);
std::unique_ptr<Screen> inventory_screen(const Shell& shell, const Session& session);
/// The furnace is lit, and then the summary follows.
std::unique_ptr<Screen> ending_screen(Session& session);
std::unique_ptr<Screen> summary_screen(const Shell& shell, Session& session, const Record& record);

inline std::unique_ptr<Screen> practice_screen(const Shell& shell, Run run) {
    return play_screen(std::make_unique<Session>(std::move(run), shell.catalog));
}

// The rest are in starting.cpp.

/// Asks before `setup` takes the place of the saved run.
std::unique_ptr<Screen> replace_screen(const Run& saved, const RunSetup& setup, const Catalog& catalog);
/// Asks before the saved run goes on without them.
std::unique_ptr<Screen> missing_mods_screen(const Shell& shell, const std::vector<Mod>& mods);

/// Leaves whatever is open for a real run, after asking if one is saved.
void begin_run(Shell& shell, const RunSetup& setup);
/// An ordinary one, with the hero last chosen.
void start_new_run(Shell& shell);
/// There is a saved one.
void continue_run(Shell& shell);

/// Both save a real run first.
void go_to_title(Shell& shell);
void quit_game(Shell& shell);

} // namespace td
