#pragma once

#include "screens/screen.hpp"

namespace td {

/// A row of titles in place of a page's heading, of which one is open.
class Tabs {
public:
    explicit Tabs(std::vector<std::string> titles) : titles_(std::move(titles)) {}

    void update(Shell& shell);
    void draw(Shell& shell) const;

    std::size_t open() const { return open_; }
    void choose(std::size_t tab) { open_ = tab; }

private:
    Rect box_of(std::size_t tab) const;

    std::vector<std::string> titles_;
    std::size_t open_ = 0;
};

} // namespace td
