#include "store/profile_format.hpp"

#include "store/run_format.hpp"

#include <nlohmann/json.hpp>

namespace td {
namespace {

constexpr int profile_format = 1;

Json json_of_record(const Record& record) {
    return {{"id", record.id},
            {"date", record.date},
            {"mode", name_of(record.mode)},
            {"seed", std::to_string(number_of(record.seed))},
            {"hero", record.hero},
            {"hard", record.hard},
            {"assisted", record.assisted},
            {"fate", name_of(record.fate)},
            {"killer", record.killer},
            {"floor", record.floor},
            {"tally", json_of(record.tally)},
            {"gear", record.gear}};
}

Record read_record(const Field& source) {
    return {.id = source["id"].text(),
            .date = source["date"].text(),
            .mode = source["mode"].choice<RunMode>(),
            .seed = Seed{source["seed"].wide()},
            .hero = source["hero"].text(),
            .hard = source["hard"].flag(),
            .assisted = source["assisted"].flag(),
            .fate = source["fate"].choice<Fate>(),
            .killer = source["killer"].text(),
            .floor = source["floor"].integer(),
            .tally = read_tally(source["tally"]),
            .gear = source["gear"].texts()};
}

Names read_names(const Field& source) {
    const std::vector<std::string> names = source.texts();
    return {names.begin(), names.end()};
}

} // namespace

std::string profile_text(const Profile& profile) {
    return stored_text(profile_format, {{"hero", profile.hero},
                                        {"hard", profile.hard},
                                        {"feats", profile.feats},
                                        {"unlocks", profile.unlocks},
                                        {"enemies", profile.enemies},
                                        {"gear", profile.gear},
                                        {"synergies", profile.synergies},
                                        {"lessons", profile.lessons},
                                        {"history", json_list(profile.history, json_of_record)}});
}

Profile read_profile(std::string_view text) {
    const Field file = Field::parse(text, profile_format);
    Profile profile{.unlocks = read_names(file["unlocks"]),
                    .enemies = read_names(file["enemies"]),
                    .gear = read_names(file["gear"]),
                    .synergies = read_names(file["synergies"]),
                    .lessons = read_names(file["lessons"]),
                    .hero = file["hero"].text(),
                    .hard = file["hard"].flag()};
    for (const Field& feat : file["feats"].items()) profile.feats[feat.key()] = feat.integer();
    for (const Field& record : file["history"].items()) profile.history.push_back(read_record(record));
    return profile;
}

} // namespace td
