#pragma once

#include "screens/entry.hpp"
#include "screens/picker.hpp"
#include "screens/tabs.hpp"

namespace td {

/// A page with entries to pick from on the left, and the chosen one in full on the right.
class Browser : public Screen {
public:
    enum class Layout : std::uint8_t { Icons, Portraits, Rows, Pairs, Weapons, Items };

    /// Several shelves show as tabs.
    struct Shelf {
        std::string title;
        Layout layout{};
        std::vector<Entry> entries;
        /// For the foot of the page.
        std::string note;
        /// In place of a note: icons, each with a number.
        std::vector<std::pair<ClipId, int>> counts;
    };

    Browser(std::string_view name, std::vector<Shelf> shelves);

    std::string_view name() const override { return name_; }
    bool is_overlay() const override { return true; }
    void update(Shell& shell) override;
    void draw(Shell& shell, Fixed fraction) const override;

    void open_shelf(std::size_t shelf) { tabs_.choose(shelf); }

private:
    std::string_view name_;
    std::vector<Shelf> shelves_;
    /// One for each shelf, so that each keeps its place.
    std::vector<Picker> pickers_;
    Tabs tabs_;
};

} // namespace td
