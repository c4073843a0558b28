#pragma once

#include "content/ids.hpp"
#include "core/names.hpp"

#include <optional>

namespace td {

/// The most that the screen ever shakes, in pixels.
constexpr int max_shake = 4;

/// The rules know only the ground. Shots are drawn this far above it, at the height of a hand.
constexpr int shot_height = 6;

/// What the player sees and hears of one moment. It changes nothing in the rules.
struct Show {
    std::optional<ClipId> clip;
    std::optional<SoundId> sound;
    int shake = 0;
    int sparks = 0;
    /// The radius of a short light.
    int flash = 0;
    /// Of the clip and the sparks, above the ground.
    int height = shot_height;
};

/// The moments that the rules and the screens announce. Content gives each one its Show, under this name.
enum class Cue : std::uint8_t {
    Step,
    Roll,
    Land,
    Fall,
    Hurt,
    Death,
    Flare,
    Reload,
    Reloaded,
    DryFire,
    Swap,
    Charge,
    Charged,
    Hit,
    Kill,
    Deflect,
    WallHit,
    Ricochet,
    Cut,
    Fade,
    Blast,
    Burn,
    Critical,
    Zap,
    Mend,
    Graze,
    ItemUsed,
    ItemReady,
    Flawless,
    Bargain,
    SpawnMark,
    Spawn,
    BossWakes,
    BarsShut,
    RoomCleared,
    Unlock,
    Denied,
    Switch,
    GateOpen,
    WallBreak,
    Chest,
    Lift,
    Flip,
    Gear,
    Buy,
    TeleporterLit,
    Teleport,
    Arrive,
    Descend,
    MenuMove,
    MenuConfirm,
    MenuBack,
    Map,
    Victory,
    Defeat,
    /// The view adds it to RoomCleared.
    BarsOpen,
};
constexpr auto names_of(Cue /*tag*/) {
    return name_list(
        "step", "roll", "land", "fall", "hurt", "death", "flare", "reload", "reloaded", "dry_fire", "swap",
        "charge", "charged", "hit", "kill", "deflect", "wall_hit", "ricochet", "cut", "fade", "blast", "burn",
        "critical", "zap", "mend", "graze", "item_used", "item_ready", "flawless", "bargain", "spawn_mark",
        "spawn", "boss_wakes", "bars_shut", "room_cleared", "unlock", "denied", "switch", "gate_open",
        "wall_break", "chest", "lift", "flip", "gear", "buy", "teleporter_lit", "teleport", "arrive",
        "descend", "menu_move", "menu_confirm", "menu_back", "map", "victory", "defeat", "bars_open");
}

using Cues = EnumArray<Cue, Show>;

Show read_show(const Toml& source, const Catalog& catalog);
Cues read_cues(const Toml& source, const Catalog& catalog);

} // namespace td
