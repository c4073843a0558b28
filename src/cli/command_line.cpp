#include "cli/command_line.hpp"

#include "dungeon/content_check.hpp"
#include "platform/paths.hpp"

#include <CLI/CLI.hpp>
#include <fmt/core.h>

#include <random>
#include <thread>

namespace td {
namespace {

constexpr Count max_count = 1'000'000'000;
constexpr Count max_runs = 1'000'000;
constexpr unsigned max_jobs = 256;
constexpr int max_scale = 16;
constexpr int max_frames = 240;
constexpr int max_tick = 60 * 60 * ticks_per_second;

/// CLI11 by itself reads 010 as octal and lets -1 wrap round, so numbers reach it checked and in plain
/// decimal.
CLI::Validator number_from(Count low, Count high) {
    const auto clean = [=](std::string& text) {
        const std::optional<Count> value = number_in(trimmed(text));
        if (!value || *value < low || *value > high)
            return fmt::format("'{}' is not a whole number within the limits of {} and {}", text, low, high);
        text = std::to_string(*value);
        return std::string();
    };
    return {clean, ""};
}

template <class Number>
CLI::Option* add_number(CLI::App& command, const char* name, Number& value, Count low, Count high,
                        const char* help) {
    return command.add_option(name, value, help)->type_name("N")->transform(number_from(low, high));
}

template <class Enum, class Value>
void add_choice(CLI::App& command, const char* option, Value& value, const char* help) {
    static constexpr auto names = names_of(Enum{});
    const auto choose = [&value](const std::string& name) {
        value = static_cast<Enum>(std::ranges::find(names, name) - names.begin());
    };
    command.add_option_function<std::string>(option, choose, help)
        ->transform(CLI::IsMember(std::vector<std::string>(names.begin(), names.end()), CLI::ignore_case));
}

void add_jobs(CLI::App& command, unsigned& jobs) {
    jobs = std::max(std::thread::hardware_concurrency(), 1U);
    add_number(command, "--jobs", jobs, 1, max_jobs, "Threads; one a core, unless given");
}

CLI::Option* add_floor_choice(CLI::App& command, FloorChoice& choice) {
    choice.seed = Seed{std::random_device()() % max_count};
    command
        .add_option_function<std::string>(
            "--seed", [&](const std::string& text) { choice.seed = parse_seed(text); },
            "A number or any text; a fresh one if left out")
        ->type_name("S");
    add_number(command, "--floor", choice.number, 1, max_floor, "Which floor, from 1");
    return command
        .add_option("--flow", choice.flow_file, "A flow file to lay out, in place of the floor's own")
        ->type_name("FILE");
}

void add_floors(CLI::App& command, FloorChoice& choice, Count& count) {
    CLI::Option* flow = add_floor_choice(command, choice);
    command.add_flag("--bare", choice.bare, "The flow as written: no injection, extra links or pacing rules")
        ->needs(flow);
    add_number(command, "--count", count, 1, max_count, "This many seeds in a row")->capture_default_str();
}

/// With any of these the game skips the title.
constexpr std::array practice_options{"--seed", "--floor", "--flow", "--hero",
                                      "--room", "--boss",  "--foe",  "--give"};

void add_run_choice(CLI::App& command, RunChoice& choice) {
    CLI::Option* flow = add_floor_choice(command, choice.floor);
    const auto add_id = [&](const char* name, auto& value, const char* help) {
        return command.add_option(name, value, help)->type_name("ID");
    };
    add_id("--hero", choice.hero, "Who to play as");
    add_id("--room", choice.room, "Start in this room template")->excludes(flow);
    CLI::Option* boss = add_id("--boss", choice.boss, "Start before this boss or guardian")->excludes(flow);
    add_id("--foe", choice.foes, "Start in a fight with these enemies")->excludes(flow, boss)->delimiter(',');
    add_id("--give", choice.gifts, "Start with these weapons, items or supplies")->delimiter(',');
}

/// The heading in the help of those that no command takes.
constexpr const char* game_options = "Options of the game";

void add_play(CLI::App& app, PlayOptions& options) {
    const std::string usual_group = app.option_defaults()->get_group();
    app.option_defaults()->group(game_options);
    add_run_choice(app, options.run);
    app.add_flag("--workshop", options.workshop, "Watch that floor being built, rather than play it");
    add_number(app, "--scale", options.scale, 1, max_scale, "Screen pixels to one of the game's");
    app.add_flag("--fullscreen", options.full_screen, "Fill the screen");
    app.add_option("--data-dir", options.data_folder, "Where the game keeps your files")->type_name("DIR");
    app.option_defaults()->group(usual_group);
    app.footer("With any option from --seed to --give, a practice run starts at once.");
    app.final_callback([&] {
        options.practice =
            std::ranges::any_of(practice_options, [&](const char* name) { return app.count(name) > 0; });
    });
}

CLI::App& add_command(CLI::App& app, const char* name, const char* help) {
    CLI::App& command = *app.add_subcommand(name, help)->footer("");
    // Given before the command, the game's options would go unused.
    for (CLI::Option* option : app.get_options()) {
        if (option->get_group() == game_options) command.excludes(option);
    }
    return command;
}

CLI::App& add_generate(CLI::App& app, GenerateOptions& options) {
    CLI::App& command = add_command(app, "generate", "Print or draw floors");
    add_floors(command, options.floor, options.count);
    add_choice<Format>(command, "--format", options.format,
                       "Unless given, what the ending of -o says, or text");
    command.add_option("-o,--output", options.output, "A file to write; for png and tiled, also a folder")
        ->type_name("PATH");
    return command;
}

CLI::App& add_survey(CLI::App& app, SurveyOptions& options) {
    CLI::App& command =
        add_command(app, "survey", "Generate many floors, and report failures, times and statistics");
    add_floors(command, options.floor, options.count);
    add_jobs(command, options.jobs);
    command.add_flag("--json", options.json, "Print one JSON object");
    return command;
}

CLI::App& add_autoplay(CLI::App& app, AutoplayOptions& options) {
    CLI::App& command =
        add_command(app, "autoplay", "Let the bot play whole runs, and report on the balance");
    add_run_choice(command, options.run);
    add_number(command, "--count", options.count, 1, max_runs, "This many seeds in a row")
        ->capture_default_str();
    add_choice<Skill>(command, "--skill", options.skill, "Expert, unless given");
    add_choice<Style>(command, "--style", options.style, "How it moves in a fight; it dodges, unless given");
    command.add_flag("--invulnerable", options.invulnerable, "Blows land, and cost nothing");
    command.add_flag("--hard", options.hard, "The harder mode");
    command.add_option("--trace", options.trace, "Write the inputs to this file, for retrace")
        ->type_name("FILE")
        ->excludes("--flow");
    add_jobs(command, options.jobs);
    command.add_flag("--json", options.json, "Print one JSON line a run, in place of the tables");
    return command;
}

CLI::App& add_retrace(CLI::App& app, RetraceOptions& options) {
    CLI::App& command =
        add_command(app, "retrace", "Play a trace again, and check that it goes the same way");
    command.add_option("file", options.file, "What autoplay --trace wrote")->type_name("FILE")->required();
    command.add_flag("--json", options.json, "Print one JSON line a run");
    return command;
}

CLI::App& add_shot(CLI::App& app, ShotOptions& options) {
    CLI::App& command = add_command(app, "shot", "Save one frame of the game, without a window");
    add_run_choice(command, options.run);
    add_number(command, "--frames", options.exposure.frames, 1, max_frames,
               "Lay out this many frames as one sheet");
    add_number(command, "--every", options.exposure.every, 1, max_tick / max_frames,
               "Ticks between those frames");
    add_number(command, "--tick", options.exposure.wait, 0, max_tick,
               "Let the bot play for so many sixtieths of a second first");
    command.add_option("--screen", options.exposure.screen, "Play, unless given")
        ->transform(CLI::IsMember(screen_names(), CLI::ignore_case));
    command.add_option("-o,--output", options.output, "The PNG file to write")->type_name("FILE")->required();
    return command;
}

/// It may stand before the command or after it, and the mods lie over each other in the order given.
void add_mods(CLI::App& command, std::vector<std::filesystem::path>& mods) {
    command.add_option("--mod", "A folder like assets/ that adds or replaces content; may be repeated")
        ->type_name("DIR")
        ->each([&mods](const std::string& folder) { mods.emplace_back(folder); })
        ->take_all()
        ->trigger_on_parse();
}

Catalog load_for_command(ContentFiles files, const Console& console) {
    Content content = load_playable(std::move(files));
    // Something that is never met in play is the commonest puzzle of a first mod.
    for (const Flaw& warning : content.warnings) {
        if (!warning.file.starts_with(content.catalog.root.string() + "/"))
            console.messages << "warning: " << warning.text() << '\n';
    }
    return std::move(content.catalog);
}

Status parse_and_run(std::span<const char* const> arguments, const Console& console) {
    CLI::App app("Tallowdeep, a top-down action roguelike. Without a command, it opens the game.",
                 "tallowdeep");
    app.set_version_flag("--version", "Tallowdeep " TALLOWDEEP_VERSION);
    app.require_subcommand(0, 1);

    PlayOptions play_options;
    GenerateOptions generate_options;
    SurveyOptions survey_options{.program = arguments.front()};
    AutoplayOptions autoplay_options;
    RetraceOptions retrace_options;
    ShotOptions shot_options;
    add_play(app, play_options);
    const CLI::App& generating = add_generate(app, generate_options);
    const CLI::App& surveying = add_survey(app, survey_options);
    const CLI::App& autoplaying = add_autoplay(app, autoplay_options);
    const CLI::App& retracing = add_retrace(app, retrace_options);
    const CLI::App& shooting = add_shot(app, shot_options);
    CLI::App& checking = add_command(app, "check", "Load all content, count it and report its faults");
    bool as_json = false;
    checking.add_flag("--json", as_json, "Print one JSON object");
    std::vector<std::filesystem::path> mods;
    add_mods(app, mods);
    for (CLI::App* command : app.get_subcommands({})) add_mods(*command, mods);
    try {
        app.parse(static_cast<int>(arguments.size()), arguments.data());
    } catch (const CLI::ParseError& error) {
        return app.exit(error, console.results, console.messages) == 0 ? Status::Success : Status::BadInput;
    }

    ContentFiles files(assets_folder(), mods);
    if (checking) return check(std::move(files), as_json, console);
    const Catalog catalog = load_for_command(std::move(files), console);
    if (generating) return generate(catalog, generate_options, console);
    if (surveying) return survey(catalog, survey_options, console);
    if (autoplaying) return autoplay(catalog, autoplay_options, console);
    if (retracing) return retrace(catalog, retrace_options, console);
    if (shooting) return shot(catalog, shot_options);
    return play(catalog, play_options, console);
}

} // namespace

Status run_command_line(std::span<const char* const> arguments, const Console& console) {
    const auto report = [&](const std::exception& error, Status status) {
        console.messages << "tallowdeep: " << error.what() << '\n';
        return status;
    };
    try {
        const Status status = parse_and_run(arguments, console);
        if (!console.results.flush()) throw std::runtime_error("the results could not be written");
        return status;
    } catch (const NoFloor& error) {
        return report(error, Status::WorkFailed);
    } catch (const InputError& error) {
        return report(error, Status::BadInput);
    } catch (const std::filesystem::filesystem_error& error) {
        return report(error, Status::BadInput);
    } catch (const std::exception& error) {
        return report(error, Status::WorkFailed);
    }
}

} // namespace td
