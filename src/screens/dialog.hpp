#pragma once

#include "screens/menu.hpp"

namespace td {

/// An overlay that is a framed box: a heading, some lines of text, and a menu.
class Dialog : public Screen {
public:
    struct Content {
        std::string heading;
        Colour colour;
        std::vector<std::string> lines;
        std::vector<Menu::Choice> choices;
        /// Above the heading.
        std::optional<ClipId> portrait;
        int least_width = 140;
    };

    explicit Dialog(const Content& content);

    bool is_overlay() const override { return true; }
    void update(Shell& shell) override { menu_.update(shell); }
    void draw(Shell& shell, Fixed fraction) const override;

protected:
    /// The part of the box that the menu stands in the middle of.
    Rect menu_area(const Painter& painter) const;

private:
    Rect box(const Painter& painter) const;

    Content content_;
    int top_;
    Menu menu_;
};

/// A dialog that Back closes.
class Question final : public Dialog {
public:
    Question(std::string_view name, const Content& content) : Dialog(content), name_(name) {}

    std::string_view name() const override { return name_; }
    void update(Shell& shell) override {
        shell.controls.pressed(Command::Back) ? shell.close_top() : Dialog::update(shell);
    }

private:
    std::string_view name_;
};

/// The choice that closes a dialog.
Menu::Choice going_back(std::string label);

/// The choice that leaves a practice copy, for a dialog that lies right on the play screen.
Menu::Choice back_to_real_run(Session& session);

/// The choice that leaves a run, if the run was started in the workshop.
std::optional<Menu::Choice> back_to_workshop(const Shell& shell);

} // namespace td
