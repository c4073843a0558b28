#include "store/store.hpp"

#include "store/mods_format.hpp"
#include "store/profile_format.hpp"
#include "store/run_format.hpp"
#include "store/settings_format.hpp"
#include "store/unlocks.hpp"

#include <fmt/core.h>

namespace td {
namespace {

/// The name of something that the run holds, and the new content lacks.
std::optional<std::string> gear_lost(const Run& run, const Catalog& before, const Catalog& now) {
    const Kit& kit = run.world.hero.kit;
    for (const HeldWeapon& held : kit.weapons) {
        if (!now.weapons.find(before.weapons.name(held.kind))) return before.weapons.name(held.kind);
    }
    for (const ItemId item : kit.items) {
        if (!now.items.find(before.items.name(item))) return before.items.name(item);
    }
    return std::nullopt;
}

} // namespace

void Store::open(const std::filesystem::path& folder) {
    opened_ = true;
    try {
        claim_ = std::make_unique<FolderClaim>(folder);
    } catch (const std::system_error& error) {
        news_.push_back(fmt::format("{} cannot be opened ({}). Nothing will be saved.", folder.string(),
                                    error.code().message()));
        return;
    }
    if (!claim_->is_held())
        news_.emplace_back("Another copy of the game is running. This one saves nothing.");
    settings_file_ = {folder / "settings.json", claim_->is_held()};
    profile_file_ = {folder / "profile.json", claim_->is_held()};
    run_file_ = {folder / "run.json", claim_->is_held()};

    // People remove a settings file to get the defaults back, so its copy must not bring it back.
    if (!settings_file_.was_removed())
        settings_file_.read([&](std::string_view text) { settings_ = read_settings(text); }, news_);
    profile_file_.read([&](std::string_view text) { profile_ = read_profile(text); }, news_);
    run_file_.read([&](std::string_view text) { read_saved_run(text); }, news_);
    // The game was stopped between recording its end and removing it.
    if (run_ && profile_.has_ended(run_->setup.id)) forget_run();
    // A release may add goals that have been reached already.
    earn_unlocks(profile_, catalog_);
    profile_on_disk_ = profile_text(profile_);
}

void Store::read_saved_run(std::string_view text) {
    const Field file = parse_run(text);
    const std::vector<Mod> missing = td::missing_mods(file, catalog_);
    try {
        run_ = read_run(file, catalog_);
    } catch (const InputError&) {
        // It may stand on a floor that only the mod has.
        if (!missing.empty()) throw NotForNow("needs " + mods_text(missing));
        throw;
    }
    missing_mods_ = missing;
    if (!missing.empty())
        news_.push_back(fmt::format("Your saved run needs {}. It is kept.", mods_text(missing)));
}

void Store::take_over(Store& old) {
    old.finish_saving();
    try {
        if (old.run_) run_ = read_run(parse_run(run_text(*old.run_, old.catalog_)), catalog_);
    } catch (const InputError& error) {
        throw InputError(std::string("the saved run would not open with this content: ") + error.what());
    }
    if (const std::optional<std::string> lost =
            run_ ? gear_lost(*old.run_, old.catalog_, catalog_) : std::nullopt)
        throw InputError(fmt::format("the saved run holds '{}', and would lose it with this content", *lost));
    missing_mods_ = old.missing_mods_;
    settings_ = old.settings_;
    profile_ = old.profile_;
    profile_on_disk_ = old.profile_on_disk_;
    claim_ = std::move(old.claim_);
    settings_file_ = std::exchange(old.settings_file_, {});
    profile_file_ = std::exchange(old.profile_file_, {});
    run_file_ = std::exchange(old.run_file_, {});
    news_ = old.take_news();
    opened_ = old.opened_;
}

bool Store::fails_to_save() const {
    if (saving_.valid()) saving_.wait();
    return opened_ && !run_file_.is_sound();
}

void Store::save(Run run) {
    begin_saving(std::move(run));
    finish_saving();
}

void Store::begin_saving(Run run) {
    finish_saving();
    if (run_ && run_->setup.id != run.setup.id) end(*run_);
    run_ = std::move(run);
    missing_mods_.clear();
    saving_ = std::async(std::launch::async, [this, profile = profile_] {
        News news;
        run_file_.write(run_text(*run_, catalog_), news);
        write_profile(profile_text(profile), news);
        return news;
    });
}

void Store::finish_saving() {
    if (saving_.valid()) std::ranges::move(saving_.get(), std::back_inserter(news_));
}

News Store::take_news() {
    if (saving_.valid() && saving_.wait_for(std::chrono::seconds(0)) == std::future_status::ready)
        finish_saving();
    return std::exchange(news_, {});
}

std::vector<UnlockId> Store::end(const Run& run) {
    finish_saving();
    add_record(profile_, record_of(run, catalog_));
    std::vector<UnlockId> earned = earn_unlocks(profile_, catalog_);
    save_profile();
    forget_run();
    // On a full disk, that may have made room.
    if (!profile_file_.is_sound()) save_profile();
    return earned;
}

void Store::save_settings() {
    settings_file_.write(settings_text(settings_), news_);
}

void Store::save_profile() {
    write_profile(profile_text(profile_), news_);
}

void Store::write_profile(std::string text, News& news) {
    profile_file_.write(text, news);
    if (profile_file_.is_sound()) profile_on_disk_ = std::move(text);
}

void Store::save_profile_if_changed() {
    finish_saving();
    if (profile_text(profile_) != profile_on_disk_) save_profile();
}

void Store::forget_run() {
    run_.reset();
    missing_mods_.clear();
    run_file_.remove(news_);
}

} // namespace td
