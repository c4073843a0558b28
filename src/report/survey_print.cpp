#include "report/json.hpp"
#include "report/survey.hpp"

#include <fmt/core.h>

namespace td {
namespace {

double milliseconds(const Survey& survey, int percentile) {
    return survey.microseconds.percentile(percentile) / 1000.0;
}

std::string table_of(const EnumArray<Measure, Histogram>& measures) {
    std::string text = fmt::format("\n{:<20}{:>8}{:>8}{:>8}{:>8}\n", "", "least", "median", "mean", "most");
    for (const Measure measure : all_of_enum<Measure>()) {
        const Histogram& seen = measures[measure];
        if (seen.empty()) continue;
        text += fmt::format("{:<20}{:>8}{:>8}{:>8.1f}{:>8}\n", name_of(measure), seen.percentile(0),
                            seen.percentile(50), seen.mean(), seen.percentile(100));
    }
    return text;
}

/// The commonest first.
std::string table_of(Drawn drawn, const std::map<std::string, Count>& draws, Count floors) {
    std::multimap<Count, std::string_view, std::greater<>> ranked;
    for (const auto& [name, count] : draws) ranked.emplace(count, name);
    std::string text = fmt::format("\n{}, per 100 floors\n", name_of(drawn));
    for (const auto& [count, name] : ranked)
        text += fmt::format("{:>8.1f}  {}\n", 100 * share_of(count, floors), name);
    return text;
}

} // namespace

std::string survey_text(const Survey& survey) {
    std::string text =
        fmt::format("{} floors: {} failed, {} rebuilt ({:.2f}%)\n", survey.count, survey.failures.size(),
                    survey.rebuilt, 100 * share_of(survey.rebuilt, survey.count));
    text += fmt::format("A whole floor: median {:.3f} ms, 99th percentile {:.3f} ms, slowest {:.3f} ms\n",
                        milliseconds(survey, 50), milliseconds(survey, 99), milliseconds(survey, 100));
    const Count built = survey.count - survey.failures.size();
    if (built == 0) return text;

    text += table_of(survey.statistics.measures);
    for (const Drawn drawn : all_of_enum<Drawn>()) {
        if (!survey.statistics.draws[drawn].empty())
            text += table_of(drawn, survey.statistics.draws[drawn], built);
    }
    return text;
}

std::string survey_json(const Survey& survey) {
    Json json{{"count", survey.count},
              {"failed", survey.failures.size()},
              {"rebuilt", survey.rebuilt},
              {"median_ms", milliseconds(survey, 50)},
              {"p99_ms", milliseconds(survey, 99)},
              {"max_ms", milliseconds(survey, 100)},
              {"failures", Json::array()}};
    for (const auto& [seed, cause] : survey.failures)
        json["failures"].push_back({{"seed", std::to_string(number_of(seed))}, {"cause", cause}});
    for (const Measure measure : all_of_enum<Measure>()) {
        const Histogram& seen = survey.statistics.measures[measure];
        json[std::string(name_of(measure))] = seen.empty() ? Json()
                                                           : Json{{"min", seen.percentile(0)},
                                                                  {"median", seen.percentile(50)},
                                                                  {"mean", seen.mean()},
                                                                  {"max", seen.percentile(100)}};
    }
    for (const Drawn drawn : all_of_enum<Drawn>())
        json[std::string(name_of(drawn))] = survey.statistics.draws[drawn];
    return one_line(json);
}

} // namespace td
