#pragma once

#include "screens/controls.hpp"
#include "screens/notices.hpp"
#include "screens/rumble.hpp"
#include "store/store.hpp"
#include "view/debug_view.hpp"
#include "view/speaker.hpp"

#include <chrono>
#include <functional>
#include <memory>

namespace td {

class Session;
struct Shell;

/// One state of the game. Only the top one is updated.
class Screen {
public:
    enum class Pointer : std::uint8_t { Free, Held, HeldAndHidden };

    Screen() = default;
    Screen(const Screen&) = delete;
    Screen& operator=(const Screen&) = delete;
    virtual ~Screen() = default;

    virtual std::string_view name() const = 0;
    /// Once a tick.
    virtual void update(Shell& shell) = 0;
    /// The fraction is how far from the last tick to the next.
    virtual void draw(Shell& shell, Fixed fraction) const = 0;

    /// An overlay is drawn over the screen beneath it.
    virtual bool is_overlay() const { return false; }
    virtual Pointer pointer() const { return Pointer::Free; }
    /// The run that it plays, if any.
    virtual const Session* session() const { return nullptr; }

    using Opener = std::function<std::unique_ptr<Screen>(Shell&)>;
    /// How to open its like once the content has been read again; nothing if it is simply closed. If all
    /// are, the title opens. What can fail is done here, and throws an InputError.
    virtual Opener reopened_with(const Catalog& /*fresh*/) const { return nullptr; }
};

/// Pushes and pops wait until the update is over, so no screen is destroyed while it runs.
class ScreenStack {
public:
    void push(std::unique_ptr<Screen> screen) { changes_.push_back({0, std::move(screen)}); }
    void pop() { changes_.push_back({1, nullptr}); }
    void pop_to_first() { changes_.push_back({screens_.size() - 1, nullptr}); }
    /// With no screen, this ends the game.
    void replace_all(std::unique_ptr<Screen> screen) { changes_.push_back({SIZE_MAX, std::move(screen)}); }

    /// True if anything changed.
    bool apply_changes();
    void draw(Shell& shell, Fixed fraction) const;

    /// Null once the game has ended.
    Screen* top() const { return screens_.empty() ? nullptr : screens_.back().get(); }
    const Screen& first() const { return *screens_.front(); }
    const Session* session() const;
    /// From the bottom up.
    std::vector<Screen::Opener> reopened_with(const Catalog& fresh) const;

private:
    struct Change {
        std::size_t pops;
        std::unique_ptr<Screen> push;
    };

    std::vector<std::unique_ptr<Screen>> screens_;
    std::vector<Change> changes_;
};

/// What all screens share.
struct Shell {
    Shell(const Catalog& content, Canvas& canvas, Mixer::Output sound, Rng luck)
        : catalog(content), painter(content, canvas), speaker(content, sound), seeds(luck) {}

    const Catalog& catalog;
    Painter painter;
    Speaker speaker;
    Rng seeds;
    Controls controls;
    Rumble rumble;
    FrameTimes times;
    /// Ticks since launch, for what moves while the world stands still.
    Ticks clock = 0;
    /// In UTC. Only the real loop reads a clock, so that a picture or a test is the same on any day.
    std::chrono::sys_days today = std::chrono::January / 1 / 2027;
    Store store{catalog};
    Notices notices;
    ScreenStack stack;
    /// In place of the user's own.
    std::optional<std::filesystem::path> data_folder;
    /// In place of the stored setting, until the player changes that.
    std::optional<bool> full_screen_at_launch;

    bool is_full_screen() const { return full_screen_at_launch.value_or(store.settings().full_screen); }
    /// The stored ones, with what was asked for at launch.
    UserSettings settings_in_force() const;
    /// Stores what differs from those in force.
    void change_settings(UserSettings changed);

    /// With the sound of going back.
    void close_top() {
        speaker.play(Cue::MenuBack);
        stack.pop();
    }

    /// For what builds a floor, which a designer's flow may fail to give on some seeds. The failure becomes a
    /// notice, and the result false.
    bool try_to_build(const std::function<void()>& build);

    /// Short enough to read out to a friend.
    Seed fresh_seed() { return static_cast<Seed>(seeds.below(1'000'000'000)); }

    /// Has `write` make a file with an unused name in that part of the data folder. Returns what to tell the
    /// player, since a failure is no reason to stop the game.
    std::string save_new_file(std::string_view part, std::string_view stem, std::string_view ending,
                              const std::function<void(const std::filesystem::path&)>& write) const;
};

} // namespace td
