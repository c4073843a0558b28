#include "screens/entry.hpp"
#include "screens/helm.hpp"
#include "screens/screens.hpp"
#include "screens/tutor.hpp"
#include "sim/enemy_body.hpp"
#include "store/carrying.hpp"
#include "view/palette.hpp"
#include "view/prompts.hpp"

namespace td {
namespace {

/// A stick has no pointer to show where it aims.
void draw_sight(const Frame& frame) {
    constexpr Fixed reach = 3 * tile_size;
    const Hero& hero = frame.world.hero;
    if (!hero.can_act()) return;
    frame.painter.sprites.draw({frame.painter.looks.crosshair}, frame.place(hero) - Point{0, shot_height} +
                                                                    Vec::polar(hero.aim, reach).round());
}

class PlayScreen final : public Screen {
public:
    explicit PlayScreen(std::unique_ptr<Session> session) : session_(std::move(session)) {}

    std::string_view name() const override { return "play"; }
    Pointer pointer() const override {
        return helm_.aims_by_mouse() ? Pointer::Held : Pointer::HeldAndHidden;
    }
    const Session* session() const override { return session_.get(); }

    Opener reopened_with(const Catalog& fresh) const override {
        const bool is_real = session_->kind() == Session::Kind::Real || session_->real_run_waits();
        return [run = rebuilt(session_->run(), session_->catalog(), fresh), is_real](Shell& shell) {
            auto session = std::make_unique<Session>(run, shell.catalog);
            if (is_real && shell.store.saved_run()) session->keep_waiting(shell.store);
            return play_screen(std::move(session));
        };
    }

    void update(Shell& shell) override {
        tutor_.follow(session_->world(), shell.catalog, shell.controls, lessons_learnt(shell));
        if (std::unique_ptr<Screen> overlay = overlay_due(shell)) {
            shell.stack.push(std::move(overlay));
            return;
        }
        const UserSettings& settings = shell.store.settings();
        if (session_->run().outcome() == Outcome::Playing) {
            shell.try_to_build([&] { obey_debug_keys(shell); });
            session_->obey(settings);
        }
        Input input = helm_.read(shell.controls, session_->scene(), session_->world(), settings.aim_assist);
        // While time stands still, a press waits for the next step.
        for (const Action action : all_of_enum<Action>()) input.pressed[action] |= waiting_presses_[action];
        waiting_presses_ = input.pressed;
        if (!stopped_ || shell.controls.typed(Button::F6)) {
            waiting_presses_ = {};
            // A mod may make a floor that cannot be built. The run is saved beside the exit, until it is
            // mended.
            if (!shell.try_to_build([&] { session_->advance(input, shell.painter, &shell.speaker); }))
                go_to_title(shell);
            shell.rumble.follow(session_->scene());
        }
        announce_unlocks(shell);
        choose_music(shell);
    }

    void draw(Shell& shell, Fixed fraction) const override {
        const Frame frame =
            session_->scene().frame(shell.painter, session_->world(), stopped_ ? 1 : fraction);
        const bool on_top = shell.stack.top() == this;
        session_->scene().draw(frame, [&] {
            session_->hud().draw(shell.painter, frame.world);
            if (on_top) draw_prompts(frame, shell.controls.label(Command::Use));
        });
        if (on_top && shell.controls.by_pad() && helm_.is_aiming()) draw_sight(frame);
        if (on_top) draw_notices(shell);
        if (debug_view_) draw_debug_view(frame, session_->hud().chart(), shell.times);
    }

private:
    std::unique_ptr<Screen> overlay_due(const Shell& shell) {
        constexpr Ticks mourning = 70;
        const Controls& controls = shell.controls;
        const Outcome outcome = session_->run().outcome();
        if (outcome != Outcome::Playing) {
            stopped_ = false;
            if (outcome == Outcome::Won) return ending_screen(*session_);
            // The world goes on for a moment, but the summary is of the tick that the history has.
            if (!death_) death_ = record_of(session_->run(), shell.catalog);
            if (session_->world().hero.elapsed < mourning) return nullptr;
            return summary_screen(shell, *session_, *std::exchange(death_, std::nullopt));
        }
        if (controls.pressed(Command::Pause) || controls.focus_lost() || controls.pad_lost())
            return pause_screen(shell, *session_);
        if (controls.pressed(Command::Map)) return map_screen(*session_);
        if (controls.pressed(Command::Inventory)) return inventory_screen(shell, *session_);
        return controls.pressed(Command::Help) ? help_screen() : nullptr;
    }

    void obey_debug_keys(Shell& shell) {
        const Controls& controls = shell.controls;
        if (controls.pressed(Button::F2)) session_->regenerate(shell.fresh_seed());
        if (controls.pressed(Button::F4)) session_->skip_floor();
        if (controls.pressed(Button::F3)) debug_view_ = !debug_view_;
        if (debug_view_) session_->mark_assisted();
        if (controls.pressed(Button::F6)) {
            session_->begin_practice();
            stopped_ = true;
        }
        if (controls.pressed(Button::F7) || session_->kind() == Session::Kind::Real) stopped_ = false;
    }

    void choose_music(Shell& shell) const {
        const World& world = session_->world();
        if (session_->run().outcome() != Outcome::Playing) {
            shell.speaker.stop_music();
        } else if (const Enemy* boss = find_boss(world, shell.catalog)) {
            shell.speaker.play_boss(shell.catalog.enemies[boss->kind].rank);
        } else {
            shell.speaker.play_theme(world.floor.theme);
        }
    }

    void draw_notices(Shell& shell) const {
        Font& font = shell.painter.font;
        const World& world = session_->world();
        if (session_->kind() == Session::Kind::Practice) {
            const std::string banner =
                session_->real_run_waits()
                    ? "Practice copy. " + shell.controls.label(Command::Pause) + " leads back"
                    : "Practice";
            const Point at = find_boss(world, shell.catalog) ? Point{screen_size.x - 8, 22} : Point{302, 2};
            font.draw(stopped_ ? "Stopped. F6 steps, F7 runs" : banner, at, palette::sky, Align::Right);
        }
        if (world.hero.can_act() && !session_->hud().is_busy(world, shell.catalog))
            tutor_.draw(shell.painter, shell.controls);
    }

    /// What is learnt in practice is not stored.
    Names& lessons_learnt(Shell& shell) {
        Names& stored = shell.store.profile().lessons;
        if (session_->kind() == Session::Kind::Real) return stored;
        practised_.insert(stored.begin(), stored.end());
        return practised_;
    }

    /// Those of the run's last moment are left to its summary.
    void announce_unlocks(Shell& shell) {
        if (session_->run().outcome() != Outcome::Playing) return;
        for (const UnlockId id :
             session_->earned().subspan(std::exchange(announced_, session_->earned().size()))) {
            const Entry unlock = entry_of(shell.catalog, id, shell.store.profile());
            shell.notices.post({"Unlocked for later runs: " + unlock.name, palette::green, unlock.icon});
            shell.speaker.play(Cue::ItemReady);
        }
    }

    std::unique_ptr<Session> session_;
    Helm helm_;
    Tutor tutor_;
    std::optional<Record> death_;
    Names practised_;
    std::size_t announced_ = 0;
    bool debug_view_ = false;
    bool stopped_ = false;
    EnumArray<Action, bool> waiting_presses_;
};

} // namespace

std::unique_ptr<Screen> play_screen(std::unique_ptr<Session> session) {
    return std::make_unique<PlayScreen>(std::move(session));
}

} // namespace td
