#include "core/files.hpp"
#include "screens/page.hpp"
#include "screens/screens.hpp"
#include "screens/widgets.hpp"
#include "screens/workshop/film.hpp"
#include "screens/workshop/gallery.hpp"
#include "screens/workshop/lens.hpp"
#include "screens/workshop/panel.hpp"
#include "view/floor_picture.hpp"
#include "view/keycap.hpp"
#include "view/palette.hpp"
#include "view/plan_view.hpp"

#include <fmt/core.h>

namespace td {
namespace {

constexpr Rect panel_box{3, 29, 108, 180};
constexpr Rect window{panel_box.right() + 5, 2, screen_size.x - panel_box.right() - 7, 173};
constexpr Rect timeline{window.x, window.bottom() + 2, window.w, 6};
constexpr std::array speeds{1, 2, 4, 8, 15, 30, 60, 240};

/// A digit adds to the end of the seed, and Backspace takes from it.
Seed retyped(Seed seed, const Controls& controls) {
    std::uint64_t number = number_of(seed);
    if (controls.typed(Button::Backspace)) number /= 10;
    for (const int digit : controls.typed_digits()) {
        if (number <= (UINT64_MAX - digit) / 10) number = (number * 10) + digit;
    }
    return Seed{number};
}

class WorkshopScreen final : public Screen {
public:
    WorkshopScreen(Shell& shell, Bench bench) : shell_(shell), bench_(std::move(bench)) {
        rebuild_and_run();
        rows_ = rows();
    }

    std::string_view name() const override { return workshop_name; }

    Opener reopened_with(const Catalog& fresh) const override {
        return [bench = Bench(fresh, bench_)](Shell& shell) {
            return std::make_unique<WorkshopScreen>(shell, bench);
        };
    }

    void update(Shell& shell) override {
        const Controls& controls = shell.controls;
        shell.speaker.play_title();
        if (controls.any_pressed()) notice_.clear();
        if (controls.pressed(Command::Back)) gallery_ ? toggle_gallery() : go_to_title(shell);
        if (const Seed seed = retyped(bench_.seed, controls); seed != bench_.seed) choose(seed);
        gallery_ ? update_gallery(controls) : update_film(controls);
        panel_.update(shell, rows_);
        rows_ = rows();
    }

    void draw(Shell& shell, Fixed /*fraction*/) const override {
        Painter& painter = shell.painter;
        painter.canvas.fill(painter.canvas.bounds(), palette::night);
        painter.box({0, 0, window.x - 2, screen_size.y}, Box::Panel);
        painter.headline.draw("Workshop", {panel_box.centre().x, 8}, palette::cream, Align::Centre);
        panel_.draw(painter, rows_);

        painter.box(window.grown(2), Box::Well);
        draw_squared_paper(painter, window, palette::stone.with_alpha(120));
        painter.canvas.clip(window);
        gallery_ ? gallery_->draw(painter, shell.controls.pointer()) : draw_film(painter);
        painter.canvas.clip(std::nullopt);
        if (!gallery_) draw_timeline(painter);
        draw_words(painter);
    }

private:
    std::vector<Panel::Row> rows() {
        std::vector<Panel::Row> all = choice_rows();
        for (const Setting& setting : bench_.settings()) {
            all.push_back(
                {std::string(setting.label), std::to_string(setting.value), [this, setting](int by) {
                     setting.value = std::clamp(setting.value + (by * setting.step), setting.limits.low,
                                                setting.limits.high);
                     rebuild();
                 }});
        }
        all.push_back({"Steps a second", std::to_string(speeds[speed_]),
                       [this](int by) { speed_ = turned(speed_, by, speeds.size()); }});

        const auto offer = [&](std::string label, Button key, std::function<void()> act) {
            all.push_back({std::move(label), shell_.controls.by_pad() ? "" : label_of(key), nullptr,
                           std::move(act), key});
        };
        offer(film_->is_running() ? "Pause" : "Watch", Button::Space, [this] { toggle_running(); });
        offer("Next failure", Button::F, [this] { find_setback(); });
        offer("Random seed", Button::R, [this] { choose(shell_.fresh_seed()); });
        offer(gallery_ ? "One seed" : "Twelve seeds", Button::C, [this] { toggle_gallery(); });
        offer("Save settings", Button::E, [this] { save_settings(); });
        offer("Play this floor", Button::P, [this] { play(); });
        return all;
    }

    std::vector<Panel::Row> choice_rows() {
        const auto turning = [this](void (Bench::*turn)(int)) {
            return [this, turn](int by) {
                (bench_.*turn)(by);
                rebuild_and_run();
            };
        };
        std::vector<Panel::Row> all{
            {"Floor", std::to_string(bench_.floor_number()), turning(&Bench::turn_floor)}};
        if (bench_.has_flows())
            all.push_back({"Flow", bench_.flow() ? bench_.flow()->name : "any", turning(&Bench::turn_flow)});
        all.push_back({"Seed", std::to_string(number_of(bench_.seed)), [this](int by) {
                           choose(bench_.seed +
                                  (static_cast<std::uint64_t>(by) * (gallery_ ? Gallery::count : 1)));
                       }});
        return all;
    }

    void rebuild() {
        film_.emplace(bench_);
        picture_.reset();
        if (film_->result()) picture_.emplace(shell_.catalog, *film_->result());
        if (gallery_) gallery_.emplace(bench_, window);
    }

    void rebuild_and_run() {
        rebuild();
        lens_.reset();
        film_->run();
    }

    void choose(Seed seed) {
        bench_.seed = seed;
        rebuild();
    }

    void toggle_running() {
        const bool pause = film_->is_running() && !gallery_;
        gallery_.reset();
        pause ? step_by(0) : film_->run();
    }

    void step_by(int steps) { film_->seek(static_cast<std::ptrdiff_t>(film_->position()) + steps); }

    void toggle_gallery() {
        step_by(0);
        gallery_ = gallery_ ? std::nullopt : std::optional<Gallery>(std::in_place, bench_, window);
    }

    void find_setback() {
        gallery_.reset();
        if (!film_->seek_next_setback()) notice_ = "Nothing got stuck in this build. Try another seed.";
    }

    void save_settings() {
        notice_ = shell_.save_new_file(
            "workshop", fmt::format("floor-{}", bench_.floor_number()), ".toml",
            [&](const std::filesystem::path& file) { write_file(file, bench_.settings_toml()); });
    }

    void play() {
        if (film_->result())
            shell_.stack.push(practice_screen(shell_, start_run(shell_.catalog, bench_.run_setup())));
    }

    void update_gallery(const Controls& controls) {
        if (!controls.pressed(Button::MouseLeft) || !controls.pointer()) return;
        if (const std::optional<Seed> seed = gallery_->seed_at(*controls.pointer())) {
            gallery_.reset();
            bench_.seed = *seed;
            rebuild_and_run();
        }
    }

    void update_film(const Controls& controls) {
        const auto length = static_cast<std::ptrdiff_t>(film_->length());
        film_->tick(speeds[speed_]);
        if (controls.typed(Command::StepBack)) step_by(-1);
        if (controls.typed(Command::StepOn)) step_by(1);
        if (controls.pressed(Button::Home)) film_->seek(0);
        if (controls.pressed(Button::End)) film_->seek(length);
        const std::optional<Point> pointer = controls.pointer();
        if (pointer && controls.held(Button::MouseLeft) && timeline.grown(1).contains(*pointer))
            film_->seek((pointer->x - timeline.x) * length / timeline.w);
        lens_.update(controls, film_->bounds());
    }

    void draw_film(Painter& painter) const {
        const Projection projection = lens_.projection(film_->bounds());
        if (const Sketch* sketch = film_->sketch()) {
            draw_sketch(painter, *sketch, projection);
        } else if (picture_ && projection.scale == tile_size) {
            picture_->draw(painter, Point{} - projection.of(Vec{}));
        } else if (picture_) {
            draw_plan(painter, *film_->result(), projection);
            if (projection.scale >= 1) draw_plan_legend(painter, window);
        }
    }

    void draw_timeline(Painter& painter) const {
        const auto span = [&](std::size_t first, std::size_t past) {
            const auto x_of = [&](std::size_t step) {
                return timeline.x + static_cast<int>(step * timeline.w / film_->length());
            };
            return Rect{x_of(first), timeline.y + 1, std::max(x_of(past) - x_of(first), 1), timeline.h - 2};
        };
        // A taper, which burns as far as the film has come.
        painter.box(timeline, Box::Well);
        painter.box(span(0, film_->position() + 1), Box::Wax);
        for (std::size_t step = 0; step < film_->length(); ++step) {
            if (film_->is_setback(step)) painter.canvas.fill(span(step, step + 1), palette::red);
        }
        painter.icon(painter.looks.menu_flame,
                     {std::min(span(0, film_->position() + 1).right(), timeline.right() - 2), timeline.y},
                     shell_.clock);
    }

    void draw_words(Painter& painter) const {
        constexpr std::size_t most_lines = 3;
        const std::string caption = gallery_ ? gallery_->caption() : film_->caption();
        std::vector<std::string> lines =
            painter.font.wrapped(notice_.empty() ? caption : notice_, window.w - 2);
        // A long message rises over the picture, and is never cut.
        const int over = static_cast<int>(std::max(lines.size(), most_lines) - most_lines);
        const Point top{window.x + 2, timeline.bottom() + 2 - (over * Font::line_height)};
        painter.canvas.fill(Rect::between(top - Point{0, 2}, screen_size), palette::night);
        Point at = top;
        for (const std::string& line : lines) {
            painter.font.draw(line, at, notice_.empty() ? palette::cream : palette::yellow);
            at.y += Font::line_height;
        }
        if (lines.size() < most_lines && !gallery_)
            draw_keys(painter, top + Point{0, (2 * Font::line_height) + 1});
    }

    void draw_keys(Painter& painter, Point at) const {
        const Controls& controls = shell_.controls;
        const auto explain = [&](const std::string& keys, std::string_view deed, std::string_view by_mouse) {
            at.x += draw_key(painter, keys, at, palette::silver) - 1;
            const std::string text = fmt::format("{}{}", deed, controls.by_pad() ? "" : by_mouse);
            painter.font.draw(text, at - Point{0, 1}, palette::silver);
            at.x += painter.font.width(text) + 8;
        };
        const auto both = [&](Command one, Command other) {
            return controls.label(one) + " " + controls.label(other);
        };
        explain(both(Command::StepBack, Command::StepOn), "Step", "");
        explain(controls.directions_label(Command::PanUp), "Pan", ", or drag");
        explain(both(Command::ZoomOut, Command::ZoomIn), "Zoom", ", or wheel");
    }

    Shell& shell_;
    Bench bench_;
    std::optional<Film> film_;
    std::optional<FloorStill> picture_;
    std::optional<Gallery> gallery_;
    /// It leaves the foot of the window to the legend.
    Lens lens_{{window.x, window.y, window.w, window.h - plan_legend_height}};
    Panel panel_{panel_box};
    std::vector<Panel::Row> rows_;
    std::size_t speed_ = 3;
    /// In place of the caption, until the next key.
    std::string notice_;
};

} // namespace

std::unique_ptr<Screen> workshop_screen(Shell& shell, const RunSetup& start) {
    return std::make_unique<WorkshopScreen>(shell, Bench(shell.catalog, start));
}

} // namespace td
