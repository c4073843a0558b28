#include "screens/option_list.hpp"

#include "core/overloaded.hpp"
#include "screens/page.hpp"
#include "view/palette.hpp"

namespace td {
namespace {

Rect option_box(std::size_t row) {
    constexpr int height = 17;
    return {page::body.x + 30, page::body.y + 6 + (static_cast<int>(row) * height), page::body.w - 60,
            height - 2};
}

Rect option_meter(std::size_t row) {
    constexpr int width = 100;
    return {option_box(row).right() - width - 46, option_box(row).y + 5, width, 5};
}

const Level& level_of(Percent UserSettings::* value) {
    return *std::ranges::find(setting_levels, value, &Level::value);
}

/// The step that is nearest to a place along a meter.
Percent level_at(const Level& level, Rect meter, int x) {
    const int steps = (level.limits.high - level.limits.low) / level.step;
    return level.limits.low + (level.step * (((x - meter.x) * steps + meter.w / 2) / meter.w));
}

} // namespace

void OptionList::update(Shell& shell) {
    const Controls& controls = shell.controls;
    const std::size_t before = chosen_;
    if (controls.typed(Command::MenuDown)) chosen_ = turned(chosen_, 1, row_count());
    if (controls.typed(Command::MenuUp)) chosen_ = turned(chosen_, -1, row_count());
    const bool confirmed = follow_pointer(controls) || controls.pressed(Command::Confirm);

    UserSettings changed = shell.settings_in_force();
    work(controls, confirmed, changed);
    if (changed != shell.settings_in_force()) {
        shell.change_settings(std::move(changed));
        shell.speaker.play(Cue::MenuConfirm);
    } else if (chosen_ != before) {
        shell.speaker.play(Cue::MenuMove);
    }
}

bool OptionList::follow_pointer(const Controls& controls) {
    const bool clicked = controls.pressed(Button::MouseLeft);
    dragging_ = dragging_ && !clicked && controls.held(Button::MouseLeft) && controls.pointer();
    if (dragging_ || !(clicked || controls.pointer_moved())) return false;
    for (std::size_t row = 0; row < row_count(); ++row) {
        if (!is_hovered(controls, option_box(row))) continue;
        chosen_ = row;
        dragging_ = is_clicked(controls, option_meter(row).grown(5));
        return clicked;
    }
    return false;
}

void OptionList::work(const Controls& controls, bool confirmed, UserSettings& settings) const {
    if (chosen_ == options_.size()) {
        if (!confirmed) return;
        const UserSettings defaults;
        for (const Option& option : options_)
            std::visit([&](auto value) { settings.*value = defaults.*value; }, option.value);
        return;
    }
    const auto flip = [&](bool UserSettings::* value) {
        if (confirmed || controls.pressed(Command::MenuLeft) || controls.pressed(Command::MenuRight))
            settings.*value = !(settings.*value);
    };
    const auto slide = [&](Percent UserSettings::* value) {
        const Level& level = level_of(value);
        Percent wanted = settings.*value;
        if (controls.typed(Command::MenuRight) || controls.pressed(Button::WheelUp)) wanted += level.step;
        if (controls.typed(Command::MenuLeft) || controls.pressed(Button::WheelDown)) wanted -= level.step;
        if (dragging_) wanted = level_at(level, option_meter(chosen_), controls.pointer()->x);
        settings.*value = std::clamp(wanted, level.limits.low, level.limits.high);
    };
    std::visit(Overloaded{flip, slide}, options_[chosen_].value);
}

void OptionList::draw(Shell& shell) const {
    Painter& painter = shell.painter;
    const UserSettings settings = shell.settings_in_force();
    for (std::size_t row = 0; row < row_count(); ++row) {
        const Rect box = option_box(row);
        const Point left{box.x + 8, box.y + 4};
        const Point right{box.right() - 8, left.y};
        const Colour colour = row == chosen_ ? palette::gold : palette::silver;
        painter.box(box, Box::Slot);
        if (row == chosen_) painter.box(box.grown(1), Box::Chosen);
        if (row == options_.size()) {
            painter.box({box.centre().x - 36, box.y + 1, 72, box.h - 2}, Box::Key,
                        row == chosen_ ? palette::gold : palette::tan);
            painter.font.print("Reset these", {box.centre().x, left.y - 1}, palette::ink, Align::Centre);
            continue;
        }
        const Option& option = options_[row];
        const auto words = [&](bool UserSettings::* value) {
            if (std::string_view(option.words.front()) == "Off")
                painter.icon(settings.*value ? painter.looks.candle_lit : painter.looks.candle_out,
                             {right.x - 32, box.centre().y - 1}, shell.clock);
            return std::string(option.words[settings.*value ? 1 : 0]);
        };
        const auto number = [&](Percent UserSettings::* value) {
            const Range limits = level_of(value).limits;
            const Rect meter = option_meter(row);
            const int filled = meter.w * (settings.*value - limits.low) / (limits.high - limits.low);
            // A taper, which burns down as the setting does.
            painter.box(meter.grown(2), Box::Well);
            painter.box({meter.x, meter.y - 1, filled, meter.h + 2}, Box::Wax);
            painter.icon(painter.looks.ailments[Ailment::Burning], {meter.x + filled + 3, meter.y},
                         shell.clock + box.y);
            return std::to_string(settings.*value) + "%";
        };
        painter.font.draw(option.label, left, colour);
        painter.font.draw(std::visit(Overloaded{words, number}, option.value), right, palette::cream,
                          Align::Right);
    }
    if (chosen_ == options_.size() || std::string_view(options_[chosen_].help).empty()) return;
    painter.box({page::body.x + 30, page::body.bottom() - 24, page::body.w - 60, 23}, Box::Parchment);
    painter.font.print(options_[chosen_].help, {page::middle, page::body.bottom() - 16}, palette::umber,
                       Align::Centre);
}

} // namespace td
