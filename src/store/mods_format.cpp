#include "store/mods_format.hpp"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

namespace td {

Json json_of_mods(const Catalog& catalog) {
    return json_list(catalog.files.mods(), [](const Mod& mod) {
        return Json{{"name", mod.name},
                    {"folder", std::filesystem::absolute(mod.folder).lexically_normal().string()}};
    });
}

std::vector<Mod> missing_mods(const Field& file, const Catalog& catalog) {
    std::vector<Mod> missing;
    const std::optional<Field> mods = file.find("mods");
    if (!mods) return missing;
    for (const Field& mod : mods->items()) {
        const std::string name = mod["name"].text();
        const auto is_it = [&](const Mod& loaded) {
            return lower_case(as_stored(loaded.name)) == lower_case(name);
        };
        if (std::ranges::none_of(catalog.files.mods(), is_it))
            missing.push_back({name, mod["folder"].text()});
    }
    return missing;
}

std::string mods_text(const std::vector<Mod>& mods) {
    std::string text = mods.size() == 1 ? "the mod" : "the mods";
    for (const Mod& mod : mods)
        text +=
            fmt::format("{} '{}' ({})", &mod == &mods.front() ? "" : " and", mod.name, mod.folder.string());
    return text;
}

} // namespace td
