#pragma once

#include "dungeon/tunnel/mine.hpp"

namespace td::tunnel {

/// Which of the free places beside a room is best for the next.
struct Leaning {
    enum class Way : std::uint8_t { Toward, AwayFrom };
    Way way{};
    Point cell;
};

struct SiteRequest {
    /// The room to build beside.
    RoomId host{};
    Point size;
    /// The least rock to any room. The site lies this far from the host, and `further` cells more.
    int gap = 0;
    int further = 0;
    Leaning leaning;
};

/// A box that faces the host, or nothing if a few tries on each side find no space.
std::optional<Rect> find_site(const Mine& mine, const SiteRequest& request, Rng& rng);

} // namespace td::tunnel
