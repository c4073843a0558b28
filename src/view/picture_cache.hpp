#pragma once

#include "platform/canvas.hpp"

#include <list>
#include <unordered_map>

namespace td {

/// The textures that are made while drawing. Those longest unused make way for new ones, so memory stays
/// flat.
class PictureCache {
public:
    enum class Kind : std::uint8_t { Sprite, Box, Shore, Ellipse, Ring, Light };

    struct Key {
        Kind kind{};
        /// Whatever tells one of its kind from another.
        std::array<int, 6> parts{};
        bool operator==(const Key&) const = default;
    };
    struct Picture {
        Texture texture;
        Point anchor;
    };

    /// Several times what one frame draws.
    static constexpr int most_pixels = 1'500'000;

    /// `make` gives the picture if it is not kept. The reference holds until the next call.
    template <class Make>
    const Picture& get(const Key& key, Make make) {
        const Picture* kept = find(key);
        return kept ? *kept : add(key, Picture{make()});
    }

private:
    struct Hash {
        std::size_t operator()(const Key& key) const;
    };
    using Kept = std::list<std::pair<Key, Picture>>;

    const Picture* find(const Key& key);
    const Picture& add(const Key& key, Picture picture);

    /// The last drawn first.
    Kept kept_;
    std::unordered_map<Key, Kept::iterator, Hash> by_key_;
    int pixels_ = 0;
};

} // namespace td
