#include "screens/session.hpp"

namespace td {

Session::Session(const Catalog& catalog, Run run, Kind kind)
    : catalog_(catalog), run_(std::move(run)), scene_(run_.world, catalog), hud_(run_.world), kind_(kind) {}

void Session::advance(Input input, Painter& painter, Speaker* speaker) {
    if (run_.won) return;
    if (teleport_) input.teleport = std::exchange(teleport_, std::nullopt);
    const int floor = world().floor.number;
    step(run_, catalog_, input);
    if (world().floor.number != floor) reset_view();
    scene_.follow(world(), painter, speaker);
    hud_.follow(world(), catalog_);
}

void Session::begin_practice() {
    if (std::exchange(kind_, Kind::Practice) == Kind::Real) real_run_ = run_;
}

void Session::regenerate(Seed seed) {
    begin_practice();
    td::regenerate(run_, catalog_, seed);
    reset_view();
}

void Session::skip_floor() {
    begin_practice();
    mark_assisted();
    descend(run_, catalog_);
    reset_view();
}

void Session::return_to_real_run() {
    run_ = *std::exchange(real_run_, std::nullopt);
    kind_ = Kind::Real;
    reset_view();
}

void Session::reset_view() {
    scene_ = Scene(world(), catalog_);
    hud_ = Hud(world());
    teleport_.reset();
}

} // namespace td
