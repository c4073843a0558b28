#pragma once

#include "screens/picker.hpp"

namespace td {

/// Every command's buttons, to pick from and rebind. Each change is saved at once.
class BindingTable {
public:
    /// The cursor starts in the column of the device in use.
    explicit BindingTable(const Controls& controls);

    void update(Shell& shell);
    void draw(Shell& shell) const;

    /// While it waits for a button, no press may mean anything else.
    bool is_listening() const { return listens_for_ > 0; }
    /// For the foot of the page.
    std::string hint(const Controls& controls) const;

private:
    void listen(Shell& shell);
    void bind(Shell& shell, std::optional<Button> button);
    void draw_cell(Shell& shell, int cell, Rect box) const;

    Picker cells_;
    Ticks listens_for_ = 0;
    /// What the last change did to another command.
    std::string side_effect_;
};

} // namespace td
