#include "content/unlock.hpp"

#include "content/catalog.hpp"
#include "content/reading.hpp"

namespace td {
namespace {

std::string read_subject(const Toml& name, Feat feat, const Catalog& catalog) {
    const auto among = [&](const auto& table) { return table.name(read_id(name, table)); };
    const Prisoners& prisoners = catalog.prisoners;
    switch (feat) {
    case Feat::Kills: return among(catalog.enemies);
    case Feat::Wins: return among(catalog.heroes);
    case Feat::Prisoners:
        return prisoners.origins.find(name.text()) ? among(prisoners.origins) : among(prisoners.trades);
    default: name.fail("only 'kills', 'wins' and 'prisoners' take an 'of'");
    }
}

Unlock::Reward read_reward(const Toml& source, const Catalog& catalog) {
    if (const std::optional<HeroId> hero = read_optional_id(source, "hero", catalog.heroes)) {
        if (*hero == HeroId{}) source["hero"].report("the first hero must be open from the start");
        return *hero;
    }
    if (const auto weapon = read_optional_id(source, "weapon", catalog.weapons)) return *weapon;
    if (const auto item = read_optional_id(source, "item", catalog.items)) return *item;
    if (!source.find("name")) source.fail("an unlock needs a 'hero', a 'weapon', an 'item' or a 'name'");
    return Unlock::Passage{source["name"].text(), source["text"].text(),
                           read_pose(source["sprite"], "idle", catalog)};
}

} // namespace

std::string counter_of(Feat feat, std::string_view subject) {
    const std::string name(name_of(feat));
    return subject.empty() ? name : name + "." + std::string(subject);
}

Unlock read_unlock(const Toml& source, const Catalog& catalog) {
    constexpr int highest_count = 1'000'000;
    const auto feat = source["feat"].choice<Feat>();
    const std::optional<Toml> subject = source.find("of");
    return {.goal = source["goal"].text(),
            .counter = counter_of(feat, subject ? read_subject(*subject, feat, catalog) : ""),
            .count = source.integer_or("count", 1, highest_count, 1),
            .reward = read_reward(source, catalog)};
}

} // namespace td
