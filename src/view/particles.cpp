#include "view/particles.hpp"

#include "sim/feel.hpp"
#include "view/palette.hpp"

namespace td {

constexpr Ticks ray_ticks = 8;
constexpr Ticks downfall_ticks = 64;
constexpr Vec boss_chest{0, -18};

void Particles::show(const Show& show, Vec at, Angle direction) {
    const Vec raised = at - Vec{0, show.height};
    if (show.clip) puffs_.push_back({{*show.clip}, raised});
    if (show.flash > 0) flashes_.push_back({at, show.flash});

    // A few sparks fly on with the blow; many burst all round, and farther.
    const int spread = show.sparks < 8 ? Angle::degrees(55).steps : Angle::full / 2;
    for (int count = 0; count < show.sparks; ++count) {
        const Angle heading = direction + Angle{rng_.between(-spread, spread)};
        const Fixed speed = Fixed::ratio(rng_.between(8, 26 + show.sparks), 10);
        const Ticks life = rng_.between(7, 18);
        sparks_.push_back({raised, Vec::polar(heading, speed), life});
    }
}

void Particles::add_turned_puff(ClipId clip, Vec at, Angle heading) {
    puffs_.push_back({{.clip = clip, .heading = heading}, at - Vec{0, shot_height}});
}

void Particles::add_corpse(const EnemyKind& kind, Vec at, bool mirrored) {
    corpses_.push_back({{{kind.poses.death, 0, mirrored}, at}, kind.poses.remains});
}

void Particles::add_wave(Vec at, int reach) {
    waves_.push_back({at, 0, reach});
}

void Particles::add_ray(Vec from, Vec to, std::optional<ClipId> clip) {
    rays_.push_back({from - Vec{0, shot_height}, to - Vec{0, shot_height}, clip, 0});
}

void Particles::update_downfalls(const Catalog& catalog) {
    for (Downfall& downfall : downfalls_) {
        if (++downfall.age == downfall_ticks) {
            show(catalog.cues[Cue::Blast], downfall.at + boss_chest / 2, {});
            add_wave(downfall.at, screen_size.x);
        } else if (downfall.age % 5 == 0) {
            const Angle way{rng_.below(Angle::full)};
            show({.clip = catalog.cues[Cue::Spawn].clip, .sparks = 10},
                 downfall.at + boss_chest / 2 + Vec::polar(way, rng_.between(8, 26)), way);
        }
    }
    std::erase_if(downfalls_, [](const Downfall& downfall) { return downfall.age >= downfall_ticks; });
}

void Particles::update(const Catalog& catalog) {
    litter_.update();
    update_downfalls(catalog);
    const auto is_over = [&](const Puff& puff) {
        return puff.sprite.age >= catalog.clips[puff.sprite.clip].length();
    };
    for (Puff& puff : puffs_) ++puff.sprite.age;
    std::erase_if(puffs_, is_over);

    for (Corpse& corpse : corpses_) {
        ++corpse.puff.sprite.age;
        if (is_over(corpse.puff))
            litter_.add_remains(corpse.remains, corpse.puff.at, corpse.puff.sprite.mirrored);
    }
    std::erase_if(corpses_, [&](const Corpse& corpse) { return is_over(corpse.puff); });

    for (Spark& spark : sparks_) {
        spark.at += spark.velocity;
        spark.velocity = spark.velocity * Fixed::ratio(7, 8) + Vec{0, Fixed::ratio(1, 20)};
        --spark.left;
    }
    std::erase_if(sparks_, [](const Spark& spark) { return spark.left <= 0; });

    for (Flash& flash : flashes_) flash.radius -= 8;
    std::erase_if(flashes_, [](const Flash& flash) { return flash.radius <= 0; });
    for (Wave& wave : waves_) wave.radius += std::clamp(wave.reach / 5, 2, 14);
    std::erase_if(waves_, [](const Wave& wave) { return wave.radius > wave.reach; });
    for (Ray& ray : rays_) ++ray.age;
    std::erase_if(rays_, [](const Ray& ray) { return ray.age >= ray_ticks; });
}

void Particles::add_corpses(DrawList& list, const Frame& frame) const {
    for (const Corpse& corpse : corpses_) {
        const Point at = frame.place(corpse.puff.at);
        Figure figure{corpse.puff.sprite, at, at.y};
        if (figure.sprite.age < feel::white_ticks && frame.painter.comfort.whitens())
            figure.sprite.finish = Finish::White;
        list.add(figure);
    }
}

void Particles::draw_flashes(const Frame& frame) const {
    for (const Flash& flash : flashes_)
        frame.painter.light(frame.place(flash.at), flash.radius,
                            frame.painter.comfort.glow(Colour::hex(0xe09838)));
}

void Particles::draw_ray(const Frame& frame, const Ray& ray) {
    const Vec span = ray.to - ray.from;
    const int piece = ray.clip ? std::max(frame.catalog.clips[*ray.clip].first_frame.w - 3, 2) : 9;
    const int pieces = (span.length().round() / piece) + 1;
    const int alpha = std::min(510 * (ray_ticks - ray.age) / ray_ticks, 255);
    Rng crackle(static_cast<Seed>(ray.from.x.raw() + (ray.age / 2)));
    Point last = frame.place(ray.from);
    for (int index = 1; index <= pieces; ++index) {
        Point at = frame.place(ray.from + span * Fixed::ratio(index, pieces));
        if (ray.clip) {
            frame.painter.sprites.draw({.clip = *ray.clip,
                                        .age = ray.age + index,
                                        .heading = span.angle(),
                                        .tint = Canvas::untinted.with_alpha(alpha)},
                                       (at + last) / 2);
        } else {
            if (index < pieces)
                at += Vec::polar(span.angle() + Angle::degrees(90), crackle.between(-4, 4)).round();
            frame.painter.canvas.line(last + Point{1, 1}, at + Point{1, 1}, palette::sky.with_alpha(alpha));
            frame.painter.canvas.line(last, at, palette::white.with_alpha(alpha));
        }
        last = at;
    }
}

void Particles::draw_downfall(const Frame& frame, const Downfall& downfall) {
    constexpr int rays = 9;
    const Vec heart = downfall.at + boss_chest;
    for (int ray = 0; ray < std::min(downfall.age / 4, rays); ++ray) {
        const Angle way = Angle::degrees((ray * 160) + (downfall.age / 2));
        for (int strand = -3; strand <= 3; ++strand) {
            const Vec tip =
                Vec::polar(way + Angle{strand * 7}, 30 + (2 * downfall.age) - (std::abs(strand) * 8));
            frame.painter.canvas.line(frame.place(heart + tip / 8), frame.place(heart + tip),
                                      strand == 0 ? palette::cream : palette::gold.with_alpha(110));
        }
    }
}

void Particles::draw_sparks(const Frame& frame) const {
    for (const Downfall& downfall : downfalls_) draw_downfall(frame, downfall);
    Canvas& canvas = frame.painter.canvas;
    for (const Puff& puff : puffs_) frame.painter.sprites.draw(puff.sprite, frame.place(puff.at));
    for (const Spark& spark : sparks_) {
        constexpr std::array cooling{palette::red, palette::orange, palette::gold, palette::yellow,
                                     palette::cream};
        canvas.line(frame.place(spark.at), frame.place(spark.at - spark.velocity),
                    cooling[std::min(spark.left / 3, 4)]);
    }
    for (const Ray& ray : rays_) draw_ray(frame, ray);
    for (const Wave& wave : waves_) {
        constexpr int sides = 48;
        const auto point = [&](int index, int radius) {
            return frame.place(wave.at + Vec::polar({Angle::full * index / sides}, radius));
        };
        for (int index = 0; index < sides; ++index) {
            canvas.line(point(index, wave.radius), point(index + 1, wave.radius), palette::cream);
            canvas.line(point(index, wave.radius - 3), point(index + 1, wave.radius - 3), palette::gold);
        }
    }
}

} // namespace td
