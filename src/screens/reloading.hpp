#pragma once

#include "screens/screen.hpp"

namespace td {

/// Content that has been read again, and all that the screens share, made anew for it.
struct Reloaded {
    std::unique_ptr<const Catalog> catalog;
    std::unique_ptr<Shell> shell;
};

/// Reads the same folders again, and opens what the shell has open. The new shell takes over its files and
/// its controls. With any error this throws an InputError instead, and the old one goes on as it was.
Reloaded reload(Shell& old, Mixer::Output sound);

constexpr std::string_view reload_errors_name = "reload errors";
/// An overlay that shows as many lines of that error as fit.
std::unique_ptr<Screen> reload_errors_screen(const Shell& shell, std::string_view errors);

} // namespace td
