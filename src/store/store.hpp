#pragma once

#include "core/os.hpp"
#include "store/kept_file.hpp"
#include "store/profile.hpp"
#include "store/settings.hpp"

#include <future>
#include <memory>

namespace td {

/// The settings, the profile and the saved run. They last only as long as this object, unless it is given a
/// folder. Trouble with files never throws: it becomes news for the player.
class Store {
public:
    explicit Store(const Catalog& catalog) : catalog_(catalog) {}

    /// Reads what the folder holds, and keeps it up to date from now on.
    void open(const std::filesystem::path& folder);

    /// In place of open(), for content that has been read again. Throws an InputError, and takes nothing, if
    /// the saved run cannot be had with it.
    void take_over(Store& old);

    const Catalog& catalog() const { return catalog_; }
    /// Changes go to the disk with the next save.
    Profile& profile() { return profile_; }
    const Profile& profile() const { return profile_; }
    /// Changes are in force at once, and go to the disk with save_settings.
    UserSettings& settings() { return settings_; }
    const UserSettings& settings() const { return settings_; }
    const std::optional<Run>& saved_run() const { return run_; }
    /// Those that the saved run was played with, and that are not loaded. saved_run() lacks what they gave
    /// it, but its file does not until it is saved again.
    const std::vector<Mod>& missing_mods() const { return missing_mods_; }
    /// It was given a folder, and yet a saved run cannot be expected to outlast the program.
    bool fails_to_save() const;

    /// The run is between fights. Any other that was saved goes into the history, as abandoned.
    void save(Run run);
    /// The same without waiting for the disk, which would drop a frame. Whatever next needs the files waits.
    void begin_saving(Run run);
    /// Records how a run ended, and only then removes its save, so that nothing can bring it back.
    /// Returns the unlocks that the ending earned.
    std::vector<UnlockId> end(const Run& run);
    void save_settings();
    /// For a choice made outside a run, or a write that failed earlier.
    void save_profile_if_changed();

    News take_news();

private:
    void read_saved_run(std::string_view text);
    void finish_saving();
    void save_profile();
    void write_profile(std::string text, News& news);
    void forget_run();

    const Catalog& catalog_;
    UserSettings settings_;
    Profile profile_;
    std::string profile_on_disk_;
    std::optional<Run> run_;
    std::vector<Mod> missing_mods_;
    std::unique_ptr<FolderClaim> claim_;
    KeptFile settings_file_;
    KeptFile profile_file_;
    KeptFile run_file_;
    News news_;
    bool opened_ = false;
    /// While it runs it reads `run_`, and owns the run's and the profile's files and `profile_on_disk_`.
    /// It comes last, so that it is waited for before they go.
    std::future<News> saving_;
};

} // namespace td
