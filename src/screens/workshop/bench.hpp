#pragma once

#include "dungeon/generate.hpp"
#include "dungeon/observer.hpp"
#include "sim/run.hpp"

namespace td {

/// One of the chosen floor's generator settings, whichever generator that is.
struct Setting {
    std::string_view key;
    std::string_view label;
    int& value;
    Range limits;
    int step;
};

/// What the workshop is asked to build: a floor, its settings as changed so far, a flow and a seed.
class Bench {
public:
    /// A designer's flow in `start` joins each floor's own. Its hero and gifts are kept for the runs.
    Bench(const Catalog& catalog, const RunSetup& start);
    /// The same choices, as far as content that has been read again allows. Throws an InputError if the
    /// designer's flow no longer loads.
    Bench(const Catalog& fresh, const Bench& old);

    int floor_number() const { return specs_[floor_].number; }
    /// These go round at either end. A floor keeps its settings while another is chosen.
    void turn_floor(int by);
    void turn_flow(int by);
    bool has_flows() const { return !flows().empty(); }
    /// Null if the seed is to choose, as in a run.
    const Flow* flow() const { return flow_ == 0 ? nullptr : flows()[flow_ - 1]; }

    /// They refer into the bench.
    std::vector<Setting> settings();
    std::string settings_toml();

    Result<Floor> build(Seed from, BuildObserver* observer = nullptr) const;
    /// For a run that starts on the very floor that build(seed) gives.
    RunSetup run_setup() const;

    Seed seed{};

private:
    std::vector<const Flow*> flows() const;

    const Catalog& catalog_;
    HeroId hero_;
    std::vector<Loot> gifts_;
    std::optional<Flow> designers_flow_;
    /// From the top down.
    std::vector<FloorSpec> specs_;
    std::size_t floor_ = 0;
    std::size_t flow_ = 0;
};

} // namespace td
