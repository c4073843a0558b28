#pragma once

#include "dungeon/tunnel/mine.hpp"

namespace td::tunnel {

/// Which of the free places beside a room is best for the next.
struct Leaning {
    enum class Way : std::uint8_t { Toward, AwayFrom };
    Way way{};
    Point cell;
};

/// A box of that size that faces `host` across exactly the gap, or nothing if a few tries find no space.
std::optional<Rect> find_site(const Mine& mine, RoomId host, Point size, int gap, Leaning leaning, Rng& rng);

} // namespace td::tunnel
