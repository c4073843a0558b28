#include "screens/dialog.hpp"
#include "screens/screens.hpp"
#include "view/palette.hpp"

#include <fmt/core.h>

namespace td {
namespace {

std::string fate_of(const Session& session, Outcome outcome) {
    if (outcome == Outcome::Won) return "The furnace takes your flame.";
    const World& world = session.world();
    const std::optional<EnemyId> killer = world.hero.last_hurt_by;
    const std::string cause = killer ? session.catalog().enemies[*killer].name : "a false step";
    return fmt::format("Put out on floor {} by: {}", world.floor.number, cause);
}

Dialog::Content content_for(const Shell& opener, Session& session, Outcome outcome) {
    const bool won = outcome == Outcome::Won;
    const Tally& tally = session.world().tally;
    const int seconds = tally.ticks / ticks_per_second;
    Dialog::Content content{won ? "The deep is lit" : "Snuffed out",
                            won ? palette::gold : palette::orange,
                            {fate_of(session, outcome),
                             fmt::format("Time {}:{:02}    Rooms {}    Foes {}", seconds / 60, seconds % 60,
                                         tally.fights_won, tally.kills),
                             fmt::format("Seed {}{}", number_of(session.run().setup.seed),
                                         session.is_assisted() ? " (assisted)" : "")}};
    if (session.real_run_waits()) {
        content.choices = {back_to_real_run(session)};
    } else if (const std::optional<Menu::Choice> back = back_to_workshop(opener)) {
        content.choices = {*back};
    } else {
        content.choices = {{"Again", start_new_run}, {"Title", go_to_title}};
    }
    return content;
}

/// Death or victory.
class EndingScreen final : public Dialog {
public:
    EndingScreen(const Shell& opener, Session& session, Outcome outcome)
        : Dialog(content_for(opener, session, outcome)), won_(outcome == Outcome::Won) {}

    std::string_view name() const override { return won_ ? "victory" : "death"; }

    void update(Shell& shell) override {
        // Keys and clicks from the fight's last moment are not meant for this menu.
        constexpr Ticks deaf = 30;
        if (age_++ == 0) shell.speaker.play(won_ ? Cue::Victory : Cue::Defeat);
        if (age_ > deaf || shell.controls.pressed(Command::Confirm)) Dialog::update(shell);
    }

private:
    bool won_;
    Ticks age_ = 0;
};

} // namespace

std::unique_ptr<Screen> ending_screen(const Shell& shell, Session& session, Outcome outcome) {
    return std::make_unique<EndingScreen>(shell, session, outcome);
}

} // namespace td
