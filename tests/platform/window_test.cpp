#include "support/desk.hpp"

#include <gmock/gmock.h>

#include <thread>

namespace td {
namespace {

template <class Kind>
std::vector<Kind> only(const std::vector<DeviceEvent>& events) {
    std::vector<Kind> found;
    for (const DeviceEvent& event : events) {
        if (const auto* one = std::get_if<Kind>(&event)) found.push_back(*one);
    }
    return found;
}

/// Each pixel's colour tells its place.
Canvas chart_of_places() {
    Canvas canvas(screen_size);
    for (const Point p : canvas.bounds())
        canvas.fill(Rect::at(p, {1, 1}), Colour::hex(((p.y + 1) << 12) | p.x));
    return canvas;
}

int colour_shown(const Desk& desk, Point at) {
    const SDL_Rect one{at.x, at.y, 1, 1};
    Uint32 colour = 0;
    SDL_RenderReadPixels(SDL_GetRenderer(desk.native), &one, SDL_PIXELFORMAT_RGB888, &colour, sizeof colour);
    return static_cast<int>(colour & 0xffffff);
}

/// The game's pixel that the window shows there, or nothing in a border.
std::optional<Point> place_shown(const Desk& desk, Point at) {
    const int colour = colour_shown(desk, at);
    const Point place{colour & 0xfff, (colour >> 12) - 1};
    return place.y < 0 ? std::nullopt : std::optional(place);
}

/// Along the window's diagonal: how far the pointer is reported from the pixel that it lies on.
int worst_aim(Desk& desk, const Canvas& chart) {
    desk.window.poll();
    desk.window.show(chart);
    Point size;
    SDL_GetWindowSize(desk.native, &size.x, &size.y);
    int worst = 0;
    int tried = 0;
    for (int x = 0; x < size.x; ++x) {
        const Point at{x, x * size.y / size.x};
        const std::optional<Point> shown = place_shown(desk, at);
        if (!shown) continue;
        const auto events = desk.send({.motion = {.type = SDL_MOUSEMOTION, .x = at.x, .y = at.y}});
        const Point off = only<device::PointerMoved>(events).at(0).at - *shown;
        worst = std::max({worst, std::abs(off.x), std::abs(off.y)});
        ++tried;
    }
    EXPECT_GE(tried, 200);
    return worst;
}

TEST(Window, ThePointerIsOnThePixelShownAtOddSizesAndInFullScreen) {
    Desk desk;
    const Canvas chart = chart_of_places();
    for (const Point size : {Point{385, 217}, {1001, 613}, {777, 999}, {1365, 767}}) {
        SDL_SetWindowSize(desk.native, size.x, size.y);
        desk.window.set_display({.vsync = false});
        EXPECT_EQ(worst_aim(desk, chart), 0) << size.x;
        // Where an edge between two pixels crosses the middle of one of the window's, SDL may show either.
        desk.window.set_display({.scaling = Scaling::Fill, .vsync = false});
        EXPECT_LE(worst_aim(desk, chart), 1) << size.x;
    }
    desk.window.set_display({.full_screen = true, .vsync = false});
    EXPECT_NE(SDL_GetWindowFlags(desk.native) & SDL_WINDOW_FULLSCREEN, 0U);
    EXPECT_EQ(worst_aim(desk, chart), 0);
}

TEST(Window, MakesItsTextureAnewWhenTheDeviceIsReset) {
    Desk desk;
    SDL_SetWindowSize(desk.native, 4 * screen_size.x, 4 * screen_size.y);
    desk.window.poll();
    Canvas canvas(screen_size);
    canvas.fill(canvas.bounds(), Colour::hex(0));
    canvas.fill({0, 0, 10, screen_size.y}, Colour::hex(0xffffff));
    const auto level_at = [&](int x) {
        desk.window.show(canvas);
        return colour_shown(desk, {x, 50}) & 0xff;
    };
    // This driver never loses a texture. A new one shows by being smoothed, which is settled as it is made.
    SDL_SetHint(SDL_HINT_RENDER_SCALE_QUALITY, "linear");
    EXPECT_EQ(level_at(39), 255);
    desk.send({.type = SDL_RENDER_DEVICE_RESET});
    EXPECT_THAT(level_at(39), testing::AllOf(testing::Gt(50), testing::Lt(220)));
    EXPECT_GT(level_at(20), 250);
    SDL_ResetHint(SDL_HINT_RENDER_SCALE_QUALITY);
}

TEST(Window, WaitsForAnEventWhileItIsHidden) {
    Desk desk;
    SDL_HideWindow(desk.native);
    SDL_FlushEvents(SDL_FIRSTEVENT, SDL_LASTEVENT);
    const std::jthread later([] {
        SDL_Delay(50);
        SDL_Event quit{.type = SDL_QUIT};
        SDL_PushEvent(&quit);
    });
    EXPECT_EQ(only<device::Quit>(desk.window.poll()).size(), 1);
}

TEST(Window, ReportsAKeyByItsPlaceWhateverTheLayoutPrintsOnIt) {
    Desk desk;
    const auto events = desk.send({.key = {.type = SDL_KEYDOWN, .keysym = {SDL_SCANCODE_W, SDLK_z}}});
    EXPECT_EQ(only<device::Pressed>(events).at(0).button, Button::W);
    EXPECT_FALSE(SDL_IsTextInputActive());
}

TEST(Window, RefusesToRunUnseenUnlessAskedTo) {
    const Variable unasked("SDL_VIDEODRIVER", nullptr);
    // As SDL falls back by itself when there is no display.
    SDL_SetHint(SDL_HINT_VIDEODRIVER, "dummy");
    EXPECT_THAT([] { Window(1, {}); },
                testing::ThrowsMessage<std::runtime_error>(testing::HasSubstr("no display")));
    SDL_ResetHint(SDL_HINT_VIDEODRIVER);
}

TEST(Pads, ATriggerThatWaversAtItsThresholdIsPressedOnce) {
    Desk desk;
    VirtualPad pad;
    desk.window.poll();
    std::size_t presses = 0;
    for (const Percent depth : {10, 35, 25, 35, 100, 25, 0, 40}) {
        pad.pull(SDL_CONTROLLER_AXIS_TRIGGERLEFT, depth);
        presses += only<device::Pressed>(desk.window.poll()).size();
    }
    EXPECT_EQ(presses, 2);
}

TEST(Pads, ASecondOneTakesOverWhenUsedAndNotByDriftingOrLeaving) {
    Desk desk;
    VirtualPad first;
    std::optional<VirtualPad> second(std::in_place);
    desk.window.poll();
    first.set(SDL_CONTROLLER_BUTTON_X, true);
    EXPECT_EQ(only<device::Pressed>(desk.window.poll()).at(0).button, Button::PadX);
    second->tilt(Stick::Left, {Fixed::ratio(1, 3), 0});
    EXPECT_TRUE(desk.window.poll().empty());
    second->set(SDL_CONTROLLER_BUTTON_Y, true);
    EXPECT_EQ(only<device::PadTakenUp>(desk.window.poll()).size(), 1);

    first.set(SDL_CONTROLLER_BUTTON_A, true);
    desk.window.poll();
    second.reset();
    EXPECT_TRUE(desk.window.poll().empty());
}

TEST(Buttons, AreFoundByTheirNamesAsPeopleTypeThem) {
    for (const Button button :
         {Button::W, Button::LeftShift, Button::Enter, Button::Mouse5, Button::PadRightTrigger})
        EXPECT_EQ(button_named(id_of(button)), button);
    EXPECT_EQ(button_named(" pad lb "), Button::PadLeftShoulder);
    EXPECT_EQ(button_named("enter"), Button::Enter);
    EXPECT_EQ(button_named(""), std::nullopt);
}

} // namespace
} // namespace td
