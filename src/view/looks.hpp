#pragma once

#include "content/catalog.hpp"

#include <map>

namespace td {

enum class MapIcon : std::uint8_t {
    Hero,
    Shop,
    Treasure,
    Boss,
    Exit,
    Teleporter,
    TeleporterOff,
    Shortcut,
    Lock,
    Switch,
    Key,
    Shrine,
    Jail,
    Lift,
    Secret
};
constexpr auto names_of(MapIcon /*tag*/) {
    return name_list("hero", "shop", "treasure", "boss", "exit", "teleporter", "teleporter_off", "shortcut",
                     "lock", "switch", "key", "shrine", "jail", "lift", "secret");
}

/// What the interface is built from. Each stretches to any size.
enum class Box : std::uint8_t { Panel, Page, Well, Slot, Chosen, Key, Button, Parchment, Plate, Wax };
constexpr auto names_of(Box /*tag*/) {
    return name_list("panel", "page", "well", "slot", "chosen", "key", "button", "parchment", "plate", "wax");
}

/// The clips that belong to no piece of content, found once by their fixed names.
struct Looks {
    /// For a door in a north or south wall, and for one in an east wall.
    struct Walls {
        ClipId front;
        ClipId side;

        ClipId in(Side wall) const { return is_north_or_south(wall) ? front : side; }
    };
    struct GateLook {
        Walls shut;
        Walls opening;
    };
    struct ChestLook {
        ClipId shut, locked, open;
    };
    static constexpr std::size_t sectors = 3;

    /// Throws an InputError if one is missing.
    explicit Looks(const Catalog& catalog);

    /// By the command's name in settings.json. A command need not have one.
    std::optional<ClipId> command_icon(std::string_view command) const;

    Walls arch{}, crack{};
    GateLook bars{}, shortcut{}, lock{};
    std::array<GateLook, sectors> sector_gates{};
    std::array<ClipId, sectors> sector_keys{};
    /// By quality.
    std::array<ChestLook, best_quality> chests{};
    ClipId stand{}, pillar{};
    ClipId teleporter_off{}, teleporter_on{}, switch_up{}, switch_down{}, stairs{}, spawn_mark{};
    ClipId muzzle{}, shot_bud{}, soot{}, armour{};
    EnumArray<Ailment, ClipId> ailments;
    /// Empty, half and full.
    std::array<ClipId, 3> hearts{};
    ClipId new_heart{}, coin{}, key{}, flare{}, crosshair{}, logo{};
    ClipId menu_flame{}, flourish{}, boss_cap{};
    ClipId furnace_cold{}, furnace_lit{}, hall_cold{}, hall_lit{}, flue_cold{}, flue_lit{};
    ClipId reload{}, charm{}, satchel{}, picture{};
    ClipId script{}, seal{}, vacancy{}, compass{}, candle_lit{}, candle_out{};
    ClipId crypt{}, wisp{}, niche{};
    EnumArray<Box, ClipId> boxes;
    /// The title's picture, from back to front.
    ClipId vista{}, vista_ledge{}, vista_moth{}, vista_ember{};
    EnumArray<MapIcon, ClipId> map_icons;

private:
    std::map<std::string, ClipId, std::less<>> command_icons_;
};

} // namespace td
