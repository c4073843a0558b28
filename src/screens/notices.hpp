#pragma once

#include "view/painter.hpp"

#include <deque>

namespace td {

/// Messages that drop in over any screen, one at a time, each for as long as it takes to read.
class Notices {
public:
    struct Notice {
        std::string text;
        Colour colour;
        std::optional<ClipId> icon;
    };

    void post(Notice notice) { waiting_.push_back(std::move(notice)); }
    void tick();
    void draw(Painter& painter) const;

private:
    Ticks length() const;

    /// The first is on show.
    std::deque<Notice> waiting_;
    Ticks age_ = 0;
};

} // namespace td
