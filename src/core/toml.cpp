#include "core/toml.hpp"

#include "core/misspelling.hpp"
#include "core/text.hpp"
#include "core/toml_text.hpp"

// People write [épée], and spread an inline table over several lines.
#define TOML_ENABLE_UNRELEASED_FEATURES 1
#define TOML_MAX_NESTED_VALUES 32
#include <fmt/format.h>
#include <toml++/toml.h>

#include <map>
#include <unordered_set>

namespace td {

static_assert(TOML_MAX_NESTED_VALUES == max_toml_nesting);

struct TomlDocument {
    std::string file;
    toml::table root;

    Flaw flaw(const toml::source_region& at, std::string cause) const {
        return {file, std::max<std::size_t>(at.begin.line, 1), std::move(cause)};
    }
};

namespace {

/// Ends an examination whose cause has been noted.
struct ReadingStopped : std::exception {};

/// A key of one letter is a legend's or a palette's, where case matters.
std::string folded_key(std::string_view key) {
    return key.size() == 1 ? std::string(key) : lower_case(key);
}

const toml::node* value_under(const toml::table& table, std::string_view key) {
    if (const toml::node* value = table.get(key)) return value;
    for (const auto& [name, value] : table) {
        if (name.length() == key.size() && folded_key(name) == folded_key(key)) return &value;
    }
    return nullptr;
}

} // namespace

struct Toml::Place {
    std::shared_ptr<TomlDocument> document;
    const toml::node* node;
    std::string key;
    /// The table that this one amends.
    std::shared_ptr<const Place> under;
    /// The key is not there, and `node` is the table that lacks it.
    bool missing = false;

    Place laid_over(const Place& earlier) const {
        if (!node->is_table() || !earlier.node->is_table()) return *this;
        return {document, node, key, std::make_shared<const Place>(earlier)};
    }

    std::optional<Place> at(std::string_view name) const {
        std::optional<Place> earlier = under ? under->at(name) : std::nullopt;
        const toml::node* value = value_under(*node->as_table(), name);
        if (!value) return earlier;
        const Place own{document, value, std::string(name)};
        return earlier ? own.laid_over(*earlier) : own;
    }

    std::vector<Place> entries() const {
        std::vector<Place> own;
        for (const auto& [name, value] : *node->as_table())
            own.push_back({document, &value, std::string(name)});
        std::stable_sort(own.begin(), own.end(), [](const Place& a, const Place& b) {
            return a.node->source().begin < b.node->source().begin;
        });
        if (!under) return own;

        std::vector<Place> all = under->entries();
        std::map<std::string, std::size_t> positions;
        for (std::size_t index = 0; index < all.size(); ++index)
            positions[folded_key(all[index].key)] = index;
        for (const Place& place : own) {
            if (const auto same = positions.extract(folded_key(place.key))) {
                all[same.mapped()] = place.laid_over(all[same.mapped()]);
            } else {
                all.push_back(place);
            }
        }
        return all;
    }
};

struct Toml::Reading {
    using KeyOf = std::pair<const toml::node*, std::string>;

    /// Only within examine().
    std::optional<Findings> findings;
    /// A stand-in has been handed out, so a rule that now seems broken may not be.
    bool in_doubt = false;
    std::size_t flaws_met = 0;
    std::unordered_set<const toml::node*> read;
    std::unordered_set<const toml::node*> given_up;
    /// The keys that each table was asked for: what an unknown one may have been meant for.
    std::map<const toml::node*, std::vector<std::string>> asked;
    /// Those of them that are required, and are not there.
    std::map<KeyOf, Flaw> missing;

    /// Throws the flaw, unless there are findings to add it to.
    Findings& findings_for(const Flaw& flaw) {
        constexpr std::size_t most_flaws = 100;
        if (!findings) throw FlawedFile(flaw);
        if (++flaws_met > most_flaws) throw ReadingStopped();
        return *findings;
    }

    void note(const Flaw& flaw) { findings_for(flaw).flaws.insert(flaw); }

    void note_broken_rule(const Flaw& flaw) {
        findings_for(flaw).usable = false;
        if (!in_doubt) findings->broken_rules.insert(flaw);
    }

    /// After an early stop, unread keys may be good ones. Only the misspelling of a missing key is then
    /// certain.
    void note_unread(const TomlDocument& document, const toml::node& node, bool stopped) {
        if (given_up.contains(&node)) return;
        if (const toml::array* list = node.as_array()) {
            for (const toml::node& item : *list) note_unread(document, item, stopped);
        }
        if (!node.is_table()) return;
        for (const auto& [name, value] : *node.as_table()) {
            if (read.contains(&value)) {
                note_unread(document, value, stopped);
                continue;
            }
            const Misspelling meant(name, asked[&node]);
            const bool was_missed = meant.nearest() && missing.erase({&node, *meant.nearest()}) > 0;
            if (was_missed || !stopped)
                note(document.flaw(name.source(),
                                   fmt::format("unknown key '{}'{}", name.str(), meant.hint())));
        }
    }
};

Toml::Toml(Place place, std::shared_ptr<Reading> reading)
    : place_(std::make_shared<const Place>(std::move(place))), reading_(std::move(reading)) {}

Toml Toml::load(const std::filesystem::path& file) {
    return parse(read_toml_text(file), file.string());
}

Toml Toml::parse(std::string_view text, const std::string& file_name) {
    check_toml_text(text, file_name);
    const auto document = std::make_shared<TomlDocument>(TomlDocument{file_name});
    try {
        document->root = toml::parse(text);
    } catch (const toml::parse_error& error) {
        throw FlawedFile(document->flaw(error.source(), explain_syntax_error(error.description())));
    }
    return {{document, &document->root, std::filesystem::path(file_name).stem().string()},
            std::make_shared<Reading>()};
}

Findings Toml::examine(const std::function<void(const Toml&)>& read) const {
    const auto reading = std::make_shared<Reading>(Reading{Findings{}});
    const auto stops = [](const auto& work) {
        try {
            work();
            return false;
        } catch (const ReadingStopped&) {
            return true;
        }
    };
    const bool stopped = stops([&] { read({*place_, reading}); });
    stops([&] { reading->note_unread(*place_->document, *place_->node, stopped); });

    Findings findings = *std::move(reading->findings);
    for (const auto& [key, flaw] : reading->missing) findings.flaws.insert(flaw);
    if (stopped || reading->in_doubt) findings.usable = false;
    return findings;
}

Toml Toml::over(const Toml& earlier) const {
    return {place_->laid_over(*earlier.place_), reading_};
}

bool Toml::take_flag(std::string_view name) const {
    const bool set = flag_or(name, false);
    // The document is this value's own, and is not const.
    if (auto* table = const_cast<toml::table*>(place_->node->as_table())) {
        const toml::node* flag = value_under(*table, name);
        for (auto entry = table->begin(); entry != table->end();)
            entry = &entry->second == flag ? table->erase(entry) : std::next(entry);
    }
    return set;
}

Toml Toml::child(Place place) const {
    reading_->read.insert(place.node);
    return {std::move(place), reading_};
}

template <class T>
const auto* Toml::as(std::string_view kind) const {
    const auto* value = place_->missing ? nullptr : place_->node->as<T>();
    if (!value && !place_->missing) {
        reading_->note(flaw(fmt::format("'{}' must be {}{}", key(), kind,
                                        is_text() && !toml::is_container<T> ? ", without quotes" : "")));
        give_up();
    }
    return value;
}

template <class T>
T Toml::clamped(T value, T low, T high) const {
    if (value >= low && value <= high) return value;
    reading_->note(flaw(fmt::format("'{}' is {}, but must be from {} to {}", key(), value, low, high)));
    return value > high ? high : low;
}

std::filesystem::path Toml::file() const {
    return place_->document->file;
}

Flaw Toml::flaw(std::string cause) const {
    return place_->document->flaw(place_->node->source(), std::move(cause));
}

Flaw Toml::flaw_above_end(std::size_t lines, std::string_view cause) const {
    const toml::source_region& source = place_->node->source();
    const std::size_t up = std::min<std::size_t>(lines, source.end.line - source.begin.line);
    return {place_->document->file, source.end.line - up, std::string(cause)};
}

const std::string& Toml::key() const {
    return place_->key;
}

void Toml::stop() {
    throw ReadingStopped();
}

void Toml::report(const Flaw& broken_rule) const {
    reading_->note_broken_rule(broken_rule);
}

void Toml::mention(std::string_view kind, std::string_view name) const {
    if (reading_->findings) reading_->findings->mentions.insert({std::string(kind), std::string(name)});
}

void Toml::dangle(std::string_view kind, std::string_view cause) const {
    if (place_->missing || reading_->given_up.contains(place_->node)) return;
    const Flaw found = flaw(std::string(cause));
    reading_->findings_for(found).dangling.push_back({std::string(kind), found});
    reading_->in_doubt = true;
}

void Toml::give_up() const {
    if (!place_->missing) reading_->given_up.insert(place_->node);
    reading_->in_doubt = true;
}

void Toml::reject_unread_keys() const {
    reading_->note_unread(*place_->document, *place_->node, false);
}

bool Toml::is_table() const {
    return !place_->missing && place_->node->is_table();
}

bool Toml::is_list() const {
    return !place_->missing && place_->node->is_array();
}

bool Toml::is_text() const {
    return !place_->missing && place_->node->is_string();
}

Toml Toml::operator[](std::string_view name) const {
    if (std::optional<Toml> value = find(name)) return *std::move(value);
    if (is_table()) {
        const Flaw lack = flaw(fmt::format("'{}' needs the key '{}'", key(), name));
        reading_->findings_for(lack);
        reading_->missing.insert({{place_->node, std::string(name)}, lack});
    }
    reading_->in_doubt = true;
    return {{place_->document, place_->node, std::string(name), nullptr, true}, reading_};
}

std::optional<Toml> Toml::find(std::string_view name) const {
    if (!as<toml::table>("a table")) return std::nullopt;
    reading_->asked[place_->node].emplace_back(name);
    std::optional<Place> place = place_->at(name);
    return place ? std::optional(child(*std::move(place))) : std::nullopt;
}

std::vector<Toml> Toml::entries() const {
    std::vector<Toml> values;
    if (!as<toml::table>("a table")) return values;
    for (Place& place : place_->entries()) values.push_back(child(std::move(place)));
    return values;
}

std::vector<Toml> Toml::items() const {
    if (!is_list()) return {*this};
    std::vector<Toml> values;
    for (const toml::node& item : *place_->node->as_array())
        values.push_back(child({place_->document, &item, key()}));
    return values;
}

bool Toml::flag() const {
    const auto* value = as<bool>("true or false");
    return value && value->get();
}

int Toml::integer(int low, int high) const {
    const auto* value = as<std::int64_t>("a whole number");
    return value ? static_cast<int>(clamped<std::int64_t>(value->get(), low, high)) : low;
}

double Toml::number(double low, double high) const {
    if (!place_->node->is_number()) as<double>("a number");
    return clamped(place_->node->value_or(low), low, high);
}

std::string Toml::text() const {
    const auto* value = as<std::string>("text in quotes");
    return value ? value->get() : "";
}

std::optional<std::size_t> Toml::surely_one_of(std::span<const std::string_view> names) const {
    if (!as<std::string>("text in quotes")) return std::nullopt;
    const auto found = std::ranges::find(names, folded(text()));
    if (found != names.end()) return found - names.begin();
    reading_->note(flaw(fmt::format("'{}' is '{}', but must be one of: {}{}", key(), text(),
                                    fmt::join(names, ", "), Misspelling(text(), names).hint())));
    return std::nullopt;
}

} // namespace td
