#include "view/looks.hpp"

namespace td {

Looks::Looks(const Catalog& catalog) {
    const auto clip = [&](const std::string& name) {
        if (const std::optional<ClipId> id = catalog.clips.find(name)) return *id;
        throw InputError((catalog.root / "graphics" / "sprites").string() + ": " +
                         catalog.clips.missing(name));
    };
    const auto walls = [&](const std::string& sprite, const std::string& pose) {
        return Walls{clip(sprite + "_front." + pose), clip(sprite + "_side." + pose)};
    };
    const auto gate = [&](const std::string& sprite) {
        return GateLook{walls(sprite, "shut"), walls(sprite, "opening")};
    };

    arch = walls("arch", "idle");
    crack = walls("crack", "idle");
    bars = gate("bars");
    shortcut = gate("shortcut");
    lock = gate("lock");
    sector_gates = {gate("sector_a"), gate("sector_b"), gate("sector_c")};
    sector_keys = {clip("sector_key.a"), clip("sector_key.b"), clip("sector_key.c")};

    const auto chest = [&](const std::string& sprite) {
        return ChestLook{clip(sprite + ".idle"), clip(sprite + ".locked"), clip(sprite + ".open")};
    };
    chests = {chest("chest"), chest("chest_fine"), chest("chest_grand")};
    pillar = clip("pillar.idle");
    stand = clip("stand.idle");
    teleporter_off = clip("teleporter.off");
    teleporter_on = clip("teleporter.on");
    switch_up = clip("floor_switch.up");
    switch_down = clip("floor_switch.down");
    stairs = clip("stairs.idle");
    spawn_mark = clip("spawn_mark.idle");
    muzzle = clip("muzzle.idle");
    shot_bud = clip("hostile_bud.idle");
    soot = clip("soot.idle");
    armour = clip("hud_armour.idle");
    for (const Ailment ailment : all_of_enum<Ailment>())
        ailments[ailment] =
            clip(ailment == Ailment::Burning ? "fire.idle" : "status." + std::string(name_of(ailment)));

    hearts = {clip("hud_heart.empty"), clip("hud_heart.half"), clip("hud_heart.full")};
    new_heart = clip("heart.idle");
    coin = clip("hud_icon.coin");
    key = clip("hud_icon.key");
    flare = clip("hud_icon.flare");
    crosshair = clip("crosshair.idle");
    for (const Box box : all_of_enum<Box>()) boxes[box] = clip("box." + std::string(name_of(box)));
    logo = clip("logo.idle");
    menu_flame = clip("menu_flame.idle");
    flourish = clip("flourish.idle");
    boss_cap = clip("boss_cap.idle");
    vista = clip("vista.city");
    vista_ledge = clip("vista.ledge");
    vista_moth = clip("vista.moth");
    vista_ember = clip("vista.ember");
    hall_cold = clip("hall.cold");
    hall_lit = clip("hall.lit");
    flue_cold = clip("flue.cold");
    flue_lit = clip("flue.lit");
    reload = clip("help_icon.reload");
    charm = clip("help_icon.charm");
    satchel = clip("help_icon.satchel");
    picture = clip("help_icon.picture");
    script = clip("script.idle");
    seal = clip("wax_seal.idle");
    vacancy = clip("vacancy.idle");
    compass = clip("chart_compass.idle");
    candle_lit = clip("toggle.on");
    candle_out = clip("toggle.off");
    crypt = clip("crypt.idle");
    wisp = clip("crypt.wisp");
    niche = clip("niche.idle");
    furnace_cold = clip("great_furnace.cold");
    furnace_lit = clip("great_furnace.lit");
    for (const MapIcon icon : all_of_enum<MapIcon>())
        map_icons[icon] = clip("map_icon." + std::string(name_of(icon)));
    constexpr std::string_view prefix = "command_icon.";
    for (const ClipId id : catalog.clips.ids()) {
        const std::string name = folded(catalog.clips.name(id));
        if (name.starts_with(prefix)) command_icons_.emplace(name.substr(prefix.size()), id);
    }
}

std::optional<ClipId> Looks::command_icon(std::string_view command) const {
    const auto found = command_icons_.find(command);
    return found == command_icons_.end() ? std::nullopt : std::optional(found->second);
}

} // namespace td
