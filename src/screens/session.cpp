#include "screens/session.hpp"

namespace td {
namespace {

/// Whether a practice copy has come to a part of the real run that the player has yet to see.
bool looks_ahead(const World& copy, const World& real) {
    if (copy.floor.seed != real.floor.seed) return false;
    if (copy.floor.number != real.floor.number) return true;
    // After a reload the floor may have other rooms.
    return index_of(copy.area) >= real.seen.size() || !real.seen[copy.area];
}

} // namespace

Session::Session(Run run, const Catalog& catalog)
    : catalog_(catalog), run_(std::move(run)), scene_(run_.world, catalog), hud_(run_.world) {}

Session::Session(Run run, Store& store) : Session(std::move(run), store.catalog()) {
    journal_.emplace(store, run_);
}

void Session::advance(Input input, Painter& painter, Speaker* speaker) {
    if (run_.won) return;
    if (teleport_) input.teleport = std::exchange(teleport_, std::nullopt);
    const int floor = world().floor.number;
    step(run_, catalog_, input);
    if (kind() == Kind::Real) journal_->follow(run_);
    if (real_run_ && looks_ahead(world(), real_run_->world)) mark_assisted();
    if (world().floor.number != floor) reset_view();
    scene_.follow(world(), painter, speaker);
    hud_.follow(world(), catalog_);
}

void Session::save() const {
    if (journal_) journal_->save(real_run());
}

std::span<const UnlockId> Session::earned() const {
    if (!journal_) return {};
    return journal_->earned();
}

void Session::mark_assisted() {
    if (is_assisted()) return;
    run_.assisted = true;
    if (real_run_) real_run_->assisted = true;
    save();
}

void Session::obey(const UserSettings& settings) {
    run_.setup.terms.damage = run_.world.terms.damage = settings.damage;
    if (settings.assists() && kind() == Kind::Real) mark_assisted();
}

void Session::begin_practice() {
    if (kind() != Kind::Real) return;
    save();
    real_run_ = run_;
}

void Session::regenerate(Seed seed) {
    Run copy = run_;
    td::regenerate(copy, catalog_, seed);
    practise(std::move(copy));
}

void Session::skip_floor() {
    Run copy = run_;
    descend(copy, catalog_);
    practise(std::move(copy));
    mark_assisted();
}

void Session::practise(Run copy) {
    begin_practice();
    run_ = std::move(copy);
    reset_view();
}

void Session::keep_waiting(Store& store) {
    real_run_ = store.saved_run();
    journal_.emplace(store, *real_run_);
}

void Session::return_to_real_run() {
    run_ = *std::exchange(real_run_, std::nullopt);
    reset_view();
}

void Session::reset_view() {
    scene_ = Scene(world(), catalog_);
    hud_ = Hud(world());
    teleport_.reset();
}

} // namespace td
