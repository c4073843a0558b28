#pragma once

#include "view/curtain.hpp"
#include "view/particles.hpp"
#include "view/scenery.hpp"
#include "view/speaker.hpp"

namespace td {

/// Draws the layers of a frame that lie under hostile shots, in order.
void draw_layers(const Frame& frame, const Scenery& scenery, const Particles& particles);

/// The sight and sound of one World. It holds only what the rules have no need of.
class Scene {
public:
    Scene(const World& world, const Catalog& catalog);

    /// Call after each step. Without a speaker it is silent.
    void follow(const World& world, Painter& painter, Speaker* speaker);
    /// How hard the last step shook the picture, up to `max_shake`, whatever the player's options.
    int shake() const { return shake_; }

    /// A scene comes in from black, unless told not to.
    void skip_fade() { curtain_.open(); }

    Frame frame(Painter& painter, const World& world, Fixed fraction) const;
    /// `overlay` draws the HUD and prompts, which must not hide a hostile shot.
    void draw(const Frame& frame, const std::function<void()>& overlay = [] {}) const;

    /// The place on the ground that a pixel of the screen aims at. Shaking does not move it.
    Vec aim_point(const World& world, Point on_screen) const;

private:
    void present(const Event& event, const World& world, Painter& painter, Speaker* speaker);

    Camera camera_;
    Gloom gloom_;
    Scenery scenery_;
    Particles particles_;
    Curtain curtain_;
    int shake_ = 0;
};

} // namespace td
