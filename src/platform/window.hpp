#pragma once

#include "platform/canvas.hpp"
#include "platform/devices.hpp"

#include <vector>

namespace td {

class Subsystem;

/// The game's window, which shows a Canvas at a whole scale and reports the keyboard and mouse.
class Window {
public:
    /// Without a scale, the largest that fits the desktop. Throws if there is no display.
    Window(std::optional<int> scale, bool full_screen);
    ~Window();

    /// What happened since the last call. While the window is hidden, waits until something does.
    std::vector<DeviceEvent> poll();
    void show(const Canvas& canvas);

    void set_title(const std::string& title);
    void hold_pointer(bool held);
    void toggle_full_screen();
    int refresh_rate() const;

private:
    Point output_size() const;
    Point pointer_in_game(Point in_window) const;

    std::unique_ptr<Subsystem> video_;
    Owned<SDL_Window> window_;
    Owned<SDL_Renderer> renderer_;
    Owned<SDL_Texture> picture_;
};

} // namespace td
