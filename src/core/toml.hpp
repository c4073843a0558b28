#pragma once

#include "core/grid.hpp"
#include "core/names.hpp"
#include "core/rng.hpp"

#include <filesystem>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace td {

/// A value in a TOML file. Asking it for what it does not hold throws an InputError with the file and line.
class Toml {
public:
    static Toml load(const std::filesystem::path& file);
    static Toml parse(std::string_view text, const std::string& file_name);

    std::filesystem::path file() const;
    /// "file:line".
    std::string where() const;
    /// The key that this value stands under; for an item of a list, the list's key.
    const std::string& key() const;
    [[noreturn]] void fail(std::string_view cause) const;
    /// For a fault in one row of grid().
    [[noreturn]] void fail_at_row(int row, std::string_view cause) const;
    /// Fails on the first key at or below this value that nothing has asked for: most likely a misspelling.
    void reject_unread_keys() const;

    bool is_table() const;
    bool is_list() const;
    bool is_text() const;

    Toml operator[](std::string_view name) const;
    std::optional<Toml> find(std::string_view name) const;
    /// A table's values in the order written.
    std::vector<Toml> entries() const;
    /// A list's items. Any other value counts as a list of one.
    std::vector<Toml> items() const;
    /// The items under a key, or none if it is absent.
    std::vector<Toml> items(std::string_view name) const;

    bool flag() const;
    int integer(int low, int high) const;
    double number(double low, double high) const;
    std::string text() const;
    /// [x, y].
    Point point(int low, int high) const;
    /// [low, high], or one number for both.
    Range range(int low, int high) const;
    /// A multi-line string as rows of equal length, without the blank lines and spaces round them.
    Grid<char> grid() const;

    /// The position of this text among `names`, ignoring ASCII case.
    std::size_t one_of(std::span<const std::string_view> names) const;
    template <class Enum>
    Enum choice() const {
        return static_cast<Enum>(one_of(names_of(Enum{})));
    }

    bool flag_or(std::string_view name, bool absent) const;
    int integer_or(std::string_view name, int low, int high, int absent) const;
    double number_or(std::string_view name, double low, double high, double absent) const;
    std::string text_or(std::string_view name, std::string_view absent) const;

private:
    struct Place;
    explicit Toml(Place place);

    std::shared_ptr<const Place> place_;
};

/// The files with that ending in a folder and below it, in a fixed order. A missing folder is an InputError.
std::vector<std::filesystem::path> files_in(const std::filesystem::path& folder, std::string_view ending);

} // namespace td
