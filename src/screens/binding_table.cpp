#include "screens/binding_table.hpp"

#include "screens/page.hpp"
#include "view/keycap.hpp"
#include "view/palette.hpp"

#include <fmt/core.h>

namespace td {
namespace {

constexpr int slot_count = std::tuple_size_v<Bindings::Slots>;
constexpr Point binding_cell{78, 14};
constexpr Rect binding_cells{page::body.right() - 8 - (slot_count * binding_cell.x), page::body.y + 14,
                             slot_count* binding_cell.x, 10 * binding_cell.y};
/// It follows the last command's.
constexpr int reset_cell = Bindings::rebindable * slot_count;

Command command_in(int cell) {
    return static_cast<Command>(cell / slot_count);
}

bool is_for_pad(int cell) {
    return cell % slot_count == Bindings::pad_slot;
}

/// What gives the command whatever is bound, for a slot that is empty.
std::string standby_for(const Controls& controls, int cell) {
    const Command command = command_in(cell);
    if (command <= Command::AimRight && is_for_pad(cell)) return controls.stick_label(command);
    if (command != Command::Pause || cell % slot_count == 1) return "";
    return controls.label(is_for_pad(cell) ? Button::PadStart : Button::Escape);
}

} // namespace

BindingTable::BindingTable(const Controls& controls)
    : cells_(binding_cells, binding_cell, reset_cell + 1, controls.by_pad() ? Bindings::pad_slot : 0) {}

void BindingTable::update(Shell& shell) {
    // It gives up by itself, for a player who has no such device.
    constexpr Ticks patience = 5 * ticks_per_second;
    if (shell.controls.any_pressed()) side_effect_.clear();
    if (is_listening()) {
        listen(shell);
    } else if (cells_.update(shell)) {
        shell.speaker.play(Cue::MenuConfirm);
        if (cells_.chosen() != reset_cell) {
            listens_for_ = patience;
            return;
        }
        shell.controls.rebind({}, shell.store.settings());
        shell.store.save_settings();
        side_effect_ = "Every control has its default again.";
    } else if (shell.controls.pressed(Command::Erase) && cells_.chosen() != reset_cell) {
        bind(shell, std::nullopt);
    }
}

void BindingTable::listen(Shell& shell) {
    --listens_for_;
    const std::optional<Button> button = shell.controls.any_pressed();
    if (!button || *button >= Button::StickUp) return;
    if (button == Button::Escape || button == Button::PadStart ||
        is_on_pad(*button) != is_for_pad(cells_.chosen())) {
        listens_for_ = 0;
        shell.speaker.play(Cue::MenuBack);
    } else if (Bindings::can_bind(*button)) {
        listens_for_ = 0;
        bind(shell, button);
    } else {
        side_effect_ = "That one cannot be bound.";
        shell.speaker.play(Cue::Denied);
    }
}

void BindingTable::bind(Shell& shell, std::optional<Button> button) {
    const Command command = command_in(cells_.chosen());
    const int slot = cells_.chosen() % slot_count;
    Bindings bindings = shell.controls.bindings();
    const std::optional<Button> former = bindings.slots(command)[slot];
    if (const std::optional<Command> loser = bindings.bind(command, slot, button)) {
        side_effect_ = fmt::format("{} {} {}.", Bindings::title_of(*loser), former ? "is now on" : "has lost",
                                   shell.controls.label(former ? *former : *button));
    }
    shell.controls.rebind(bindings, shell.store.settings());
    shell.store.save_settings();
    shell.speaker.play(Cue::MenuConfirm);
}

std::string BindingTable::hint(const Controls& controls) const {
    if (!side_effect_.empty()) return side_effect_;
    if (is_listening())
        return controls.label(controls.by_pad() ? Button::PadStart : Button::Escape) + " cancels";
    if (cells_.chosen() == reset_cell) return "";
    return fmt::format("{} rebinds, {} clears", controls.label(Command::Confirm),
                       controls.label(Command::Erase));
}

void BindingTable::draw(Shell& shell) const {
    constexpr std::array<const char*, slot_count> headings{"Key or mouse", "Another", "Pad"};
    Point at{binding_cells.x + (binding_cell.x / 2), page::body.y + 2};
    for (const char* heading : headings) {
        shell.painter.font.draw(heading, at, palette::tan, Align::Centre);
        at.x += binding_cell.x;
    }
    cells_.draw(shell, [&](int cell, Rect box) { draw_cell(shell, cell, box); });
}

void BindingTable::draw_cell(Shell& shell, int cell, Rect box) const {
    Font& font = shell.painter.font;
    const Controls& controls = shell.controls;
    const auto say = [&](const std::string& text, Colour colour) {
        font.draw(font.shortened(text, box.w - 2), {box.centre().x, box.y + 2}, colour, Align::Centre);
    };
    if (cell == reset_cell) {
        say("Reset all", palette::gold);
        return;
    }
    const Command command = command_in(cell);
    if (is_listening() && cell == cells_.chosen()) {
        say(is_for_pad(cell) ? "Press a button" : "Press a key", palette::orange);
    } else if (const std::optional<Button> button = controls.bindings().slots(command)[cell % slot_count]) {
        const std::string label = font.shortened(controls.label(*button), box.w - 6);
        draw_key(shell.painter, label, {box.centre().x - (key_width(shell.painter, label) / 2), box.y + 3},
                 is_for_pad(cell) ? palette::sky : palette::wax);
    } else {
        say(standby_for(controls, cell), palette::silver);
    }
    if (cell % slot_count != 0) return;
    shell.painter.canvas.clip(std::nullopt);
    const Rect label = Rect::between({page::body.x, box.y}, {box.x - 2, box.bottom()});
    shell.painter.canvas.fill(label,
                              palette::slate.with_alpha(command == command_in(cells_.chosen()) ? 255 : 90));
    if (const auto icon = shell.painter.looks.command_icon(Bindings::key_of(command)))
        shell.painter.icon(*icon, {label.x + 8, label.centre().y});
    font.draw(Bindings::title_of(command), {label.x + 17, box.y + 2},
              command == command_in(cells_.chosen()) ? palette::gold : palette::silver);
}

} // namespace td
