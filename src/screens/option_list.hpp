#pragma once

#include "screens/screen.hpp"

namespace td {

/// A page's worth of settings to turn, and under them a row that resets them. Each change is saved at once.
class OptionList {
public:
    struct Option {
        std::string_view label;
        std::variant<bool UserSettings::*, Percent UserSettings::*> value;
        /// Shown while it is chosen.
        std::string_view help;
        /// For a switch: when off, and when on.
        std::array<std::string_view, 2> words{"Off", "On"};
    };

    explicit OptionList(std::vector<Option> options) : options_(std::move(options)) {}

    void update(Shell& shell);
    void draw(Shell& shell) const;

private:
    std::size_t row_count() const { return options_.size() + 1; }
    /// True on a click in a row.
    bool follow_pointer(const Controls& controls);
    void work(const Controls& controls, bool confirmed, UserSettings& settings) const;

    std::vector<Option> options_;
    std::size_t chosen_ = 0;
    /// The mouse went down on the chosen row's meter, and is still down.
    bool dragging_ = false;
};

} // namespace td
