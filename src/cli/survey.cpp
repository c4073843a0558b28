#include "report/survey.hpp"

#include "cli/commands.hpp"
#include "cli/progress.hpp"

#include <fmt/core.h>

#include <ostream>

namespace td {
namespace {

/// So that a shell takes it as one word, whatever it holds.
std::string shell_word(std::string_view text) {
    constexpr std::string_view plain = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_-./";
    if (text.find_first_not_of(plain) == std::string_view::npos) return std::string(text);
    std::string word = "'";
    for (const char letter : text) word += letter == '\'' ? std::string(R"('\'')") : std::string(1, letter);
    return word + "'";
}

std::string command_for(Seed seed, const SurveyOptions& options, const Catalog& catalog) {
    const FloorChoice& floor = options.floor;
    std::string command = fmt::format("{} generate --seed {} --floor {}", shell_word(options.program),
                                      number_of(seed), floor.number);
    for (const Mod& mod : catalog.files.mods()) command += " --mod " + shell_word(mod.folder.string());
    if (floor.flow_file) command += " --flow " + shell_word(floor.flow_file->string());
    return floor.bare ? command + " --bare" : command;
}

} // namespace

Status survey(const Catalog& catalog, const SurveyOptions& options, const Console& console) {
    const std::optional<Flow> flow = options.floor.checked_flow(catalog);
    const Survey result = with_progress(console, options.count, "floors", [&](const Progress& progress) {
        return take_survey(catalog, options.floor.request(flow), options.count, options.jobs, progress);
    });

    console.results << (options.json ? survey_json(result) : survey_text(result)) << std::flush;
    for (const auto& [seed, cause] : result.failures)
        console.messages << fmt::format("seed {}: {}\n    {}\n", number_of(seed), cause,
                                        command_for(seed, options, catalog));
    return result.failures.empty() ? Status::Success : Status::WorkFailed;
}

} // namespace td
