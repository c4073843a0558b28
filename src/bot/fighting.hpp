#pragma once

#include "bot/dodging.hpp"
#include "bot/gear_sense.hpp"
#include "bot/skill.hpp"
#include "bot/vantage.hpp"
#include "sim/trail.hpp"

namespace td {

/// The bot's mind for the length of one fight.
class Fighter {
public:
    Fighter(const World& world, const Catalog& catalog, RoomId room, Limits limits, Style style,
            Armoury armoury);

    Input think(const World& world, const Catalog& catalog, const Eyes& eyes);

private:
    void place_foes(const World& world, const Glimpse& seen);
    std::optional<Engagement> engage(const World& world, const Handling& handling);
    void choose_weapon(const World& world, const Catalog& catalog, Input& input);
    void shoot(const World& world, const Catalog& catalog, const Foe& target, const Handling& handling,
               Input& input);
    Vec way_to_go(const World& world, const std::optional<Engagement>& engagement);
    void move_naively(const World& world, const Foe& target, Input& input);

    /// How many spells of patience have run out since a foe was last seen hurt.
    int frustration(const World& world) const;

    Limits limits_;
    Style style_;
    Armoury armoury_;
    Rect room_;
    bool against_boss_;
    Vantage vantage_;
    Forecast forecast_;
    /// The bot's own, for the shake of its hand.
    Rng whim_;

    /// Where it expects them to be by now.
    std::vector<Foe> foes_;
    std::optional<EntityId> target_;
    Ticks progress_at_;
    int kills_ = 0;
    std::size_t weapon_;
    std::optional<Vec> firing_spot_;
    std::optional<Trail> trail_;
    Ticks trail_until_ = 0;
    bool clockwise_ = true;
};

} // namespace td
