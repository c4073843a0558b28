#pragma once

#include "content/ids.hpp"
#include "content/table.hpp"
#include "core/conditional.hpp"

namespace td {

enum class OriginId : std::uint8_t {};
enum class TradeId : std::uint8_t {};
enum class VoiceId : std::uint8_t {};

struct Prisoner {
    OriginId origin{};
    TradeId trade{};
    ClipId look{};
    VoiceId voice{};
    LootId gift{};

    bool operator==(const Prisoner&) const = default;
};

/// Who sits in a jail: the origin first, the trade given the origin, and all else given both.
struct Prisoners {
    /// Each has its words for the screen.
    Table<OriginId, std::string> origins{"origin"};
    Table<TradeId, std::string> trades{"trade"};
    Table<VoiceId, std::string> voices{"voice"};

    Weighted<OriginId> origin;
    Conditional<TradeId, OriginId> trade;
    Conditional<ClipId, OriginId, TradeId> look;
    Conditional<VoiceId, OriginId, TradeId> voice;
    Conditional<LootId, OriginId, TradeId> gift;

    Prisoner draw(Rng& rng) const;
    /// Such as "A miner of the Deep Seams".
    std::string title_of(const Prisoner& prisoner) const {
        return trades[prisoner.trade] + " " + origins[prisoner.origin];
    }
};

Prisoners read_prisoners(const Toml& source, const Catalog& catalog);

} // namespace td
