#include "store/settings_format.hpp"

#include "store/field.hpp"

#include <nlohmann/json.hpp>

namespace td {
namespace {

constexpr int settings_format = 1;

constexpr auto setting_switches = std::to_array<std::pair<const char*, bool UserSettings::*>>({
    {"full_screen", &UserSettings::full_screen},
    {"fill_window", &UserSettings::fill_window},
    {"vsync", &UserSettings::vsync},
    {"high_contrast", &UserSettings::high_contrast},
    {"aim_assist", &UserSettings::aim_assist},
    {"swap_sticks", &UserSettings::swap_sticks},
});

} // namespace

std::string settings_text(const UserSettings& settings) {
    Json body;
    for (const auto& [key, value] : setting_switches) body[key] = settings.*value;
    for (const Level& level : setting_levels) body[std::string(level.key)] = settings.*level.value;
    body["bindings"] = settings.bindings;
    return stored_text(settings_format, body, Spacing::ForPeople);
}

UserSettings read_settings(std::string_view text) {
    const Field file = Field::parse(text, settings_format);
    UserSettings settings;
    for (const auto& [key, value] : setting_switches) {
        if (const std::optional<Field> field = file.find(key)) settings.*value = field->flag();
    }
    for (const Level& level : setting_levels) {
        if (const std::optional<Field> field = file.find(level.key))
            settings.*level.value = field->integer(level.limits.low, level.limits.high);
    }
    if (const std::optional<Field> bindings = file.find("bindings")) {
        for (const Field& command : bindings->items()) settings.bindings[command.key()] = command.texts();
    }
    return settings;
}

} // namespace td
