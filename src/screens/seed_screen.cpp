#include "screens/page.hpp"
#include "screens/picker.hpp"
#include "screens/screens.hpp"
#include "store/unlocks.hpp"
#include "view/palette.hpp"

namespace td {
namespace {

/// The keys on the screen, for a mouse or a pad. After the letters come these three.
constexpr std::string_view key_letters = "1234567890ABCDEFGHIJKLMNOPQRSTUVWXYZ-";
constexpr std::array key_words{"Space", "Erase", "Begin"};
constexpr int key_count = key_letters.size() + key_words.size();
constexpr int erase_key = key_count - 2;
constexpr int begin_key = key_count - 1;

/// Room for any number below 2^64.
constexpr std::size_t longest_seed = 24;

class SeedScreen final : public Screen {
public:
    std::string_view name() const override { return "seed"; }
    bool is_overlay() const override { return true; }

    void update(Shell& shell) override {
        if (page::leave_if_asked(shell)) return;
        const std::string before = text_;
        const std::string typed = shell.controls.typed_text();
        if (!typed.empty()) {
            // W, A, S and D are letters here, and Enter after typing begins.
            text_ += typed;
            keys_.choose(begin_key);
        } else if (shell.controls.typed(Command::Erase)) {
            press(shell, erase_key);
        } else if (shell.controls.pressed(Button::PadStart)) {
            press(shell, begin_key);
        } else if (keys_.update(shell)) {
            press(shell, keys_.chosen());
        }
        text_.resize(std::min(text_.size(), longest_seed));
        if (text_ != before) shell.speaker.play(Cue::MenuMove);
    }

    void draw(Shell& shell, Fixed /*fraction*/) const override {
        constexpr Rect field{page::middle - 90, page::body.y + 26, 180, 19};
        Painter& painter = shell.painter;
        page::draw(painter, "Seeded run");
        painter.font.draw("Type a number or some words. A seed is the same deep for everyone.",
                          {page::middle, page::body.y + 6}, palette::silver, Align::Centre);
        painter.box(field.grown(3), Box::Parchment);
        for (const int x : {field.x - 14, field.right() + 13})
            painter.portrait({.clip = painter.looks.candle_lit, .age = shell.clock + x, .large = true},
                             {x, field.centre().y});
        painter.font.print(text_, {page::middle, field.y + 6}, palette::ink, Align::Centre);
        if (text_.empty())
            painter.font.print("1234, or MOTH NIGHT", {page::middle, field.y + 6}, palette::tan,
                               Align::Centre);
        if (!text_.empty() && shell.clock / 24 % 2 == 0)
            painter.canvas.fill({page::middle + (painter.font.width(text_) / 2) + 2, field.y + 4, 1, 11},
                                palette::blood);

        keys_.draw(shell, [&](int key, Rect slot) {
            const auto place = static_cast<std::size_t>(key);
            if (key == begin_key) {
                painter.box(slot, Box::Button);
                painter.font.print(key_words.back(), slot.centre() - Point{0, 5}, palette::ink,
                                   Align::Centre);
                return;
            }
            const std::string_view label = place < key_letters.size() ? key_letters.substr(place, 1)
                                                                      : key_words[place - key_letters.size()];
            painter.font.draw(label, slot.centre() - Point{0, 4},
                              key == keys_.chosen() ? palette::gold : palette::wax, Align::Centre);
        });
        const HeroId hero = chosen_hero(shell.store.profile(), shell.catalog);
        const Controls& controls = shell.controls;
        const std::string hint = controls.by_pad() ? controls.label(Command::Erase) + " erases, " +
                                                         controls.label(Button::PadStart) + " begins."
                                                   : "All gear can be found.";
        page::draw_foot(shell, "As " + shell.catalog.heroes[hero].name + ". " + hint);
    }

private:
    void press(Shell& shell, int key) {
        if (key == erase_key) {
            if (!text_.empty()) text_.pop_back();
        } else if (key != begin_key) {
            text_ += static_cast<std::size_t>(key) < key_letters.size() ? key_letters[key] : ' ';
        } else if (trimmed(text_).empty()) {
            shell.speaker.play(Cue::Denied);
        } else {
            shell.speaker.play(Cue::MenuConfirm);
            begin_run(shell, seeded_setup(shell.store.profile(), shell.catalog, parse_seed(text_)));
        }
    }

    std::string text_;
    Picker keys_{{page::body.x + 1, page::body.y + 58, 350, 96}, {35, 24}, key_count, begin_key};
};

} // namespace

std::unique_ptr<Screen> seed_screen() {
    return std::make_unique<SeedScreen>();
}

} // namespace td
