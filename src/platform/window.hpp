#pragma once

#include "core/units.hpp"
#include "platform/canvas.hpp"
#include "platform/devices.hpp"
#include "platform/viewport.hpp"

#include <vector>

namespace td {

class Pads;
class Subsystem;

/// How the picture is put before the player.
struct Display {
    bool full_screen = false;
    Scaling scaling{};
    bool vsync = true;
};

/// The game's window, which shows a Canvas and reports the keyboard, the mouse and pads.
class Window {
public:
    /// Without a scale, the largest that fits the desktop. Throws if there is no display.
    Window(std::optional<int> scale, Display display);
    ~Window();

    /// What happened since the last call. While the window is hidden, waits until something does.
    std::vector<DeviceEvent> poll();
    void show(const Canvas& canvas);

    void set_title(const std::string& title);
    void hold_pointer(bool held);
    void set_display(Display display);
    void rumble(Percent strength);
    int refresh_rate() const;

private:
    void make_picture();
    Point output_size() const;
    Point pointer_in_game(Point in_window) const;

    std::unique_ptr<Subsystem> video_;
    std::unique_ptr<Pads> pads_;
    Display display_;
    Owned<SDL_Window> window_;
    Owned<SDL_Renderer> renderer_;
    Owned<SDL_Texture> picture_;
};

} // namespace td
