#pragma once

#include "store/journal.hpp"
#include "view/hud.hpp"
#include "view/scene.hpp"

namespace td {

/// A run with its view, and the real run that waits while debug keys play with a copy.
class Session {
public:
    enum class Kind : std::uint8_t { Real, Practice };

    /// A practice run, which stores nothing.
    Session(Run run, const Catalog& catalog);
    /// A real run, which is saved at once.
    Session(Run run, Store& store);

    const Catalog& catalog() const { return catalog_; }
    const Run& run() const { return run_; }
    const World& world() const { return run_.world; }
    const Scene& scene() const { return scene_; }
    const Hud& hud() const { return hud_; }

    /// One tick. Without a speaker it is silent.
    void advance(Input input, Painter& painter, Speaker* speaker);
    void skip_fade() { scene_.skip_fade(); }
    /// Goes into the next tick's Input.
    void ask_teleport(TeleporterId goal) { teleport_ = goal; }

    Kind kind() const { return journal_ && !real_run_ ? Kind::Real : Kind::Practice; }
    bool real_run_waits() const { return real_run_.has_value(); }
    /// The one that waits, or else the one in play.
    const Run& real_run() const { return real_run_ ? *real_run_ : run_; }
    /// Saves the real run, if there is one.
    void save() const;
    /// The unlocks that the real run has earned since it was opened.
    std::span<const UnlockId> earned() const;

    bool is_assisted() const { return real_run().assisted; }
    /// For anything that shows the player what lies ahead.
    void mark_assisted();
    /// Puts the options that make play easier into force, and marks a real run if any is on.
    void obey(const UserSettings& settings);

    /// Saves a real run and sets it aside, and goes on with a copy. regenerate and skip_floor do so first.
    void begin_practice();
    /// These two throw an InputError, and change nothing, if the floor cannot be built.
    void regenerate(Seed seed);
    void skip_floor();
    /// Makes a practice run the copy of the saved one, which then waits.
    void keep_waiting(Store& store);
    void return_to_real_run();

private:
    void practise(Run copy);
    void reset_view();

    const Catalog& catalog_;
    Run run_;
    Scene scene_;
    Hud hud_;
    std::optional<Journal> journal_;
    std::optional<Run> real_run_;
    std::optional<TeleporterId> teleport_;
};

} // namespace td
