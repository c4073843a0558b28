#include "screens/workshop/bench.hpp"

#include "store/carrying.hpp"

#include <fmt/core.h>

namespace td {

Bench::Bench(const Catalog& catalog, const RunSetup& start)
    : seed(start.seed), catalog_(catalog), hero_(start.hero), gifts_(start.gifts),
      designers_flow_(start.flow), flow_(start.flow ? 1 : 0) {
    for (const int number : catalog.floor_numbers()) specs_.push_back(*catalog.floor(number));
    floor_ = (std::ranges::find(specs_, start.floor, &FloorSpec::number) - specs_.begin()) % specs_.size();
}

Bench::Bench(const Catalog& fresh, const Bench& old)
    : Bench(fresh, carried_over({.seed = old.seed,
                                 .floor = old.floor_number(),
                                 .hero = old.hero_,
                                 .flow = old.designers_flow_,
                                 .gifts = old.gifts_},
                                old.catalog_, fresh)) {
    if (old.designers_flow_ && old.flow_ == 1) return;
    const std::vector<const Flow*> all = flows();
    flow_ = 0;
    for (std::size_t index = 0; old.flow() && index < all.size(); ++index) {
        if (all[index]->name == old.flow()->name) flow_ = index + 1;
    }
}

void Bench::turn_floor(int by) {
    floor_ = turned(floor_, by, specs_.size());
    flow_ = 0;
}

void Bench::turn_flow(int by) {
    flow_ = turned(flow_, by, flows().size() + 1);
}

std::vector<const Flow*> Bench::flows() const {
    std::vector<const Flow*> flows;
    if (designers_flow_) flows.push_back(&*designers_flow_);
    for (const Flow& flow : catalog_.flows) {
        if (std::ranges::count(flow.floors, floor_number()) > 0) flows.push_back(&flow);
    }
    return flows;
}

std::vector<Setting> Bench::settings() {
    std::vector<Setting> all;
    std::visit(
        [&](auto& generator) {
            for (const auto& dial : dials_of(generator))
                all.push_back({dial.key, dial.label, generator.*dial.value, dial.limits, dial.step});
        },
        specs_[floor_].generator);
    return all;
}

std::string Bench::settings_toml() {
    const auto table =
        std::visit([](const auto& generator) { return table_of(generator); }, specs_[floor_].generator);
    std::string text =
        fmt::format("# To keep these values, make this floors/{}.toml in a mod.\namend = true\n\n[{}]\n",
                    floor_number(), table);
    for (const Setting& setting : settings()) text += fmt::format("{} = {}\n", setting.key, setting.value);
    return text;
}

Result<Floor> Bench::build(Seed from, BuildObserver* observer) const {
    return generate_floor(catalog_, {.seed = from,
                                     .number = floor_number(),
                                     .flow = flow(),
                                     .spec = &specs_[floor_],
                                     .observer = observer});
}

RunSetup Bench::run_setup() const {
    return {.seed = seed,
            .floor = floor_number(),
            .hero = hero_,
            .flow = flow() ? std::optional(*flow()) : std::nullopt,
            .spec = specs_[floor_],
            .gifts = gifts_};
}

} // namespace td
