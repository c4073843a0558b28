#include "core/toml.hpp"

#include "core/result.hpp"
#include "core/text.hpp"

#include <fmt/format.h>
#include <toml++/toml.h>

#include <sstream>
#include <unordered_set>

namespace td {

struct TomlDocument {
    std::string file;
    toml::table root;
    std::unordered_set<const toml::node*> read;
};

namespace {

[[noreturn]] void fail_in(std::string_view file, std::size_t line, std::string_view cause) {
    throw InputError(fmt::format("{}:{}: {}", file, std::max<std::size_t>(line, 1), cause));
}

template <class Parse>
std::shared_ptr<TomlDocument> read_document(const std::string& file, Parse parse) {
    try {
        return std::make_shared<TomlDocument>(TomlDocument{file, parse(), {}});
    } catch (const toml::parse_error& error) {
        fail_in(file, error.source().begin.line, error.description());
    }
}

void reject_unread(const TomlDocument& document, const toml::node& node) {
    if (const toml::array* list = node.as_array()) {
        for (const toml::node& item : *list) reject_unread(document, item);
    } else if (const toml::table* table = node.as_table()) {
        for (const auto& [name, value] : *table) {
            if (!document.read.contains(&value)) {
                fail_in(document.file, name.source().begin.line, fmt::format("unknown key '{}'", name.str()));
            }
            reject_unread(document, value);
        }
    }
}

/// The trimmed lines of a text from the first that is not blank, with any blank ones at the end.
std::vector<std::string> rows_of(const std::string& text) {
    std::vector<std::string> rows;
    std::istringstream lines(text + '\n');
    for (std::string line; std::getline(lines, line);) {
        if (!rows.empty() || !trimmed(line).empty()) rows.emplace_back(trimmed(line));
    }
    return rows;
}

} // namespace

struct Toml::Place {
    std::shared_ptr<TomlDocument> document;
    const toml::node* node;
    std::string key;

    Toml child(const toml::node& value, std::string_view name) const {
        document->read.insert(&value);
        return Toml({document, &value, std::string(name)});
    }

    template <class T>
    const auto& as(std::string_view kind) const {
        const auto* value = node->as<T>();
        if (!value) fail(fmt::format("'{}' must be {}", key, kind));
        return *value;
    }

    [[noreturn]] void fail(std::string_view cause) const {
        fail_in(document->file, node->source().begin.line, cause);
    }

    template <class T>
    T checked(T value, T low, T high) const {
        if (value >= low && value <= high) return value;
        fail(fmt::format("'{}' is {}, but must be from {} to {}", key, value, low, high));
    }
};

Toml::Toml(Place place) : place_(std::make_shared<const Place>(std::move(place))) {}

Toml Toml::load(const std::filesystem::path& file) {
    const std::string name = file.string();
    if (!std::filesystem::is_regular_file(file)) throw InputError(name + ": no such file");
    const auto document = read_document(name, [&] { return toml::parse_file(name); });
    return Toml({document, &document->root, file.stem().string()});
}

Toml Toml::parse(std::string_view text, const std::string& file_name) {
    const auto document = read_document(file_name, [&] { return toml::parse(text); });
    return Toml({document, &document->root, std::filesystem::path(file_name).stem().string()});
}

std::filesystem::path Toml::file() const {
    return place_->document->file;
}

std::string Toml::where() const {
    return fmt::format("{}:{}", place_->document->file, place_->node->source().begin.line);
}

const std::string& Toml::key() const {
    return place_->key;
}

void Toml::fail(std::string_view cause) const {
    place_->fail(cause);
}

void Toml::fail_at_row(int row, std::string_view cause) const {
    // Counted from the closing quotes, because TOML drops a line end after the opening ones.
    const std::size_t rows_after = rows_of(text()).size() - 1 - row;
    const toml::source_region& source = place_->node->source();
    const bool on_one_line = source.begin.line == source.end.line;
    fail_in(place_->document->file, source.end.line - (on_one_line ? 0 : rows_after), cause);
}

void Toml::reject_unread_keys() const {
    reject_unread(*place_->document, *place_->node);
}

bool Toml::is_table() const {
    return place_->node->is_table();
}

bool Toml::is_list() const {
    return place_->node->is_array();
}

bool Toml::is_text() const {
    return place_->node->is_string();
}

Toml Toml::operator[](std::string_view name) const {
    if (std::optional<Toml> value = find(name)) return *std::move(value);
    fail(fmt::format("'{}' needs the key '{}'", key(), name));
}

std::optional<Toml> Toml::find(std::string_view name) const {
    const toml::node* value = place_->as<toml::table>("a table").get(name);
    if (!value) return std::nullopt;
    return place_->child(*value, name);
}

std::vector<Toml> Toml::entries() const {
    std::vector<Toml> values;
    for (const auto& [name, value] : place_->as<toml::table>("a table")) {
        values.push_back(place_->child(value, name.str()));
    }
    std::stable_sort(values.begin(), values.end(), [](const Toml& a, const Toml& b) {
        return a.place_->node->source().begin < b.place_->node->source().begin;
    });
    return values;
}

std::vector<Toml> Toml::items() const {
    if (!is_list()) return {*this};
    std::vector<Toml> values;
    for (const toml::node& item : *place_->node->as_array()) values.push_back(place_->child(item, key()));
    return values;
}

std::vector<Toml> Toml::items(std::string_view name) const {
    const std::optional<Toml> list = find(name);
    return list ? list->items() : std::vector<Toml>{};
}

bool Toml::flag() const {
    return place_->as<bool>("true or false").get();
}

int Toml::integer(int low, int high) const {
    const std::int64_t value = place_->as<std::int64_t>("a whole number").get();
    return static_cast<int>(place_->checked<std::int64_t>(value, low, high));
}

double Toml::number(double low, double high) const {
    const std::optional<double> value = place_->node->value<double>();
    if (!value) fail(fmt::format("'{}' must be a number", key()));
    return place_->checked(*value, low, high);
}

std::string Toml::text() const {
    return place_->as<std::string>("text in quotes").get();
}

Point Toml::point(int low, int high) const {
    const std::vector<Toml> parts = items();
    if (parts.size() != 2) fail(fmt::format("'{}' must be a list of two numbers", key()));
    return {parts[0].integer(low, high), parts[1].integer(low, high)};
}

Range Toml::range(int low, int high) const {
    if (!is_list()) return {integer(low, high), integer(low, high)};
    const Point ends = point(low, high);
    if (ends.x > ends.y) fail(fmt::format("'{}' must give its lower end first", key()));
    return {ends.x, ends.y};
}

Grid<char> Toml::grid() const {
    std::vector<std::string> rows = rows_of(text());
    if (rows.empty()) fail(fmt::format("'{}' has no rows", key()));
    while (rows.back().empty()) rows.pop_back();

    Grid<char> cells({static_cast<int>(rows.front().size()), static_cast<int>(rows.size())});
    for (int y = 0; y < cells.height(); ++y) {
        const std::string& row = rows[y];
        if (std::ranges::any_of(row, [](unsigned char letter) { return letter > '~'; })) {
            fail_at_row(y, "a grid holds plain ASCII characters only");
        }
        if (std::ssize(row) != cells.width()) {
            fail_at_row(y,
                        fmt::format("this row is {} wide, but the first is {}", row.size(), cells.width()));
        }
        std::ranges::copy(row, cells.row(y).begin());
    }
    return cells;
}

std::size_t Toml::one_of(std::span<const std::string_view> names) const {
    const auto found = std::ranges::find(names, lower_case(trimmed(text())));
    if (found != names.end()) return found - names.begin();
    fail(fmt::format("'{}' is '{}', but must be one of: {}", key(), text(), fmt::join(names, ", ")));
}

bool Toml::flag_or(std::string_view name, bool absent) const {
    const std::optional<Toml> value = find(name);
    return value ? value->flag() : absent;
}

int Toml::integer_or(std::string_view name, int low, int high, int absent) const {
    const std::optional<Toml> value = find(name);
    return value ? value->integer(low, high) : absent;
}

double Toml::number_or(std::string_view name, double low, double high, double absent) const {
    const std::optional<Toml> value = find(name);
    return value ? value->number(low, high) : absent;
}

std::string Toml::text_or(std::string_view name, std::string_view absent) const {
    const std::optional<Toml> value = find(name);
    return value ? value->text() : std::string(absent);
}

std::vector<std::filesystem::path> files_in(const std::filesystem::path& folder, std::string_view ending) {
    if (!std::filesystem::is_directory(folder)) throw InputError(folder.string() + ": no such folder");
    std::vector<std::filesystem::path> files;
    for (const auto& entry : std::filesystem::recursive_directory_iterator(folder)) {
        // Editors and macOS leave hidden companions beside the files that people save.
        const bool hidden = entry.path().filename().string().starts_with('.');
        if (!hidden && lower_case(entry.path().extension().string()) == ending) files.push_back(entry.path());
    }
    std::sort(files.begin(), files.end());
    return files;
}

} // namespace td
