#include "platform/window.hpp"

#include "platform/pads.hpp"
#include "platform/sdl.hpp"

namespace td {
namespace {

void require_display() {
    // With no display SDL falls back to a driver that shows nothing, and the game would run unseen.
    const char* driver = SDL_GetCurrentVideoDriver();
    const std::string_view name = driver ? driver : "";
    const bool unseen = name == "offscreen" || name == "dummy";
    if (name.empty() || (unseen && !SDL_getenv("SDL_VIDEODRIVER"))) {
        throw std::runtime_error("there is no display to open a window on; 'generate' and 'shot' need none");
    }
}

Point largest_window() {
    constexpr int title_bar = 40;
    SDL_Rect desktop{};
    SDL_GetDisplayUsableBounds(0, &desktop);
    return viewport_in({desktop.w, desktop.h - title_bar}).size();
}

bool takes_focus_away(const SDL_Event& event) {
    return event.type == SDL_WINDOWEVENT && (event.window.event == SDL_WINDOWEVENT_FOCUS_LOST ||
                                             event.window.event == SDL_WINDOWEVENT_MINIMIZED);
}

void add_buttons(std::vector<DeviceEvent>& events, const SDL_Event& event) {
    if (event.type == SDL_KEYDOWN || event.type == SDL_KEYUP) {
        events.push_back(button_event(static_cast<Button>(event.key.keysym.scancode),
                                      event.type == SDL_KEYDOWN, event.key.repeat != 0));
    } else if (event.type == SDL_MOUSEBUTTONDOWN || event.type == SDL_MOUSEBUTTONUP) {
        if (event.button.button > SDL_BUTTON_X2) return;
        const auto button =
            static_cast<Button>(index_of(Button::MouseLeft) + event.button.button - SDL_BUTTON_LEFT);
        events.push_back(button_event(button, event.type == SDL_MOUSEBUTTONDOWN));
    } else if (event.type == SDL_MOUSEWHEEL && event.wheel.y != 0) {
        for (const bool down : {true, false})
            events.push_back(button_event(event.wheel.y > 0 ? Button::WheelUp : Button::WheelDown, down));
    }
}

} // namespace

Window::Window(std::optional<int> scale, Display display)
    : video_(std::make_unique<Subsystem>(SDL_INIT_VIDEO)) {
    require_display();
    pads_ = std::make_unique<Pads>();
    const Point size = scale ? screen_size * *scale : largest_window();
    window_ = own(SDL_CreateWindow("Tallowdeep", SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, size.x,
                                   size.y, SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI));
    SDL_SetWindowMinimumSize(window_.get(), screen_size.x, screen_size.y);
    renderer_ = own(SDL_CreateRenderer(window_.get(), -1, SDL_RENDERER_PRESENTVSYNC));
    make_picture();
    set_display(display);
    SDL_ShowCursor(SDL_DISABLE);
    SDL_StopTextInput();
}

Window::~Window() = default;

std::vector<DeviceEvent> Window::poll() {
    if ((SDL_GetWindowFlags(window_.get()) & (SDL_WINDOW_MINIMIZED | SDL_WINDOW_HIDDEN)) != 0)
        SDL_WaitEvent(nullptr);

    std::vector<DeviceEvent> events;
    for (SDL_Event event; SDL_PollEvent(&event) != 0;) {
        if (event.type == SDL_QUIT) {
            events.emplace_back(device::Quit{});
        } else if (event.type == SDL_MOUSEMOTION) {
            events.emplace_back(device::PointerMoved{pointer_in_game({event.motion.x, event.motion.y})});
        } else if (takes_focus_away(event)) {
            events.emplace_back(device::FocusLost{});
        } else if (event.type == SDL_RENDER_DEVICE_RESET) {
            make_picture();
        } else {
            pads_->translate(event, events);
            add_buttons(events, event);
        }
    }
    return events;
}

void Window::show(const Canvas& canvas) {
    const SDL_Surface& surface = canvas.finished();
    const SDL_Rect viewport = to_sdl(viewport_in(output_size(), display_.scaling));
    SDL_UpdateTexture(picture_.get(), nullptr, surface.pixels, surface.pitch);
    SDL_RenderClear(renderer_.get());
    SDL_RenderCopy(renderer_.get(), picture_.get(), nullptr, &viewport);
    SDL_RenderPresent(renderer_.get());
}

void Window::set_title(const std::string& title) {
    if (title != SDL_GetWindowTitle(window_.get())) SDL_SetWindowTitle(window_.get(), title.c_str());
}

void Window::hold_pointer(bool held) {
    SDL_SetWindowMouseGrab(window_.get(), held ? SDL_TRUE : SDL_FALSE);
}

void Window::set_display(Display display) {
    if (display.full_screen != display_.full_screen)
        SDL_SetWindowFullscreen(window_.get(),
                                display.full_screen ? SDL_WINDOW_FULLSCREEN_DESKTOP : SDL_WindowFlags{});
    if (display.vsync != display_.vsync) SDL_RenderSetVSync(renderer_.get(), display.vsync ? 1 : 0);
    display_ = display;
}

void Window::rumble(Percent strength) {
    pads_->rumble(strength);
}

int Window::refresh_rate() const {
    SDL_DisplayMode mode{};
    SDL_GetCurrentDisplayMode(SDL_GetWindowDisplayIndex(window_.get()), &mode);
    return mode.refresh_rate > 0 ? mode.refresh_rate : ticks_per_second;
}

void Window::make_picture() {
    picture_ = own(SDL_CreateTexture(renderer_.get(), SDL_PIXELFORMAT_RGB888, SDL_TEXTUREACCESS_STREAMING,
                                     screen_size.x, screen_size.y));
}

Point Window::output_size() const {
    Point size;
    SDL_GetRendererOutputSize(renderer_.get(), &size.x, &size.y);
    return size;
}

Point Window::pointer_in_game(Point in_window) const {
    Point size;
    SDL_GetWindowSize(window_.get(), &size.x, &size.y);
    return to_game(in_window, size, output_size(), display_.scaling);
}

} // namespace td
