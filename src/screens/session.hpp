#pragma once

#include "sim/run.hpp"
#include "view/hud.hpp"
#include "view/scene.hpp"

namespace td {

/// A run with its view, and the real run that waits while debug keys play with a copy.
class Session {
public:
    enum class Kind : std::uint8_t { Real, Practice };

    Session(const Catalog& catalog, Run run, Kind kind);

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

    Kind kind() const { return kind_; }
    bool real_run_waits() const { return real_run_.has_value(); }
    bool is_assisted() const { return assisted_; }
    /// For anything that shows the player what lies ahead.
    void mark_assisted() { assisted_ = true; }

    /// Sets a real run aside, and goes on with a copy. regenerate and skip_floor do so first.
    void begin_practice();
    void regenerate(Seed seed);
    void skip_floor();
    void return_to_real_run();

private:
    void reset_view();

    const Catalog& catalog_;
    Run run_;
    Scene scene_;
    Hud hud_;
    Kind kind_;
    std::optional<Run> real_run_;
    std::optional<TeleporterId> teleport_;
    bool assisted_ = false;
};

} // namespace td
