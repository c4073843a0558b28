#pragma once

// How screens open each other. Each is defined in the file of its name.

#include "screens/screen.hpp"
#include "screens/session.hpp"

namespace td {

std::unique_ptr<Screen> title_screen(Shell& shell);
std::unique_ptr<Screen> play_screen(std::unique_ptr<Session> session);
std::unique_ptr<Screen> help_screen();

constexpr std::string_view workshop_name = "workshop";
/// It opens on the floor, flow and seed of `start`.
std::unique_ptr<Screen> workshop_screen(Shell& shell, const RunSetup& start);

// Overlays on the play screen, which owns the session.
std::unique_ptr<Screen> pause_screen(const Shell& shell, Session& session);
std::unique_ptr<Screen> map_screen(Session& session);
std::unique_ptr<Screen> ending_screen(const Shell& shell, Session& session, Outcome outcome);

inline std::unique_ptr<Screen> practice_screen(const Shell& shell, Run run) {
    return play_screen(std::make_unique<Session>(shell.catalog, std::move(run), Session::Kind::Practice));
}

/// Leaves whatever is open for a new real run.
inline void start_new_run(Shell& shell) {
    auto session = std::make_unique<Session>(shell.catalog, start_run(shell.catalog, {shell.fresh_seed()}),
                                             Session::Kind::Real);
    shell.stack.replace_all(play_screen(std::move(session)));
}

inline void go_to_title(Shell& shell) {
    shell.stack.replace_all(title_screen(shell));
}

inline void quit_game(Shell& shell) {
    shell.stack.replace_all(nullptr);
}

} // namespace td
