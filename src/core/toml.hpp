#pragma once

#include "core/findings.hpp"
#include "core/grid.hpp"
#include "core/names.hpp"
#include "core/units.hpp"

#include <filesystem>
#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace td {

/// A value in a TOML file. Asking it for what it does not hold throws an InputError with the file and line,
/// except within examine(). Keys of more than one letter ignore ASCII case.
class Toml {
public:
    static Toml load(const std::filesystem::path& file);
    static Toml parse(std::string_view text, const std::string& file_name);

    /// Hands this value to `read`, and finds all that is wrong with it, unknown keys included. A bad or
    /// missing value is noted and answered with a stand-in, so that reading goes on. Only fail() ends it
    /// early.
    Findings examine(const std::function<void(const Toml&)>& read) const;
    /// This table laid over another: what it lacks comes from there, and tables that both have are merged.
    Toml over(const Toml& earlier) const;
    /// Whether the table says `name = true`. The key is removed, so that no reader meets it.
    bool take_flag(std::string_view name) const;

    std::filesystem::path file() const;
    Flaw flaw(std::string cause) const;
    /// "file:line".
    std::string where() const;
    /// The key that this value stands under; for an item of a list, the list's key.
    const std::string& key() const;
    /// For a broken rule that leaves nothing more to read.
    [[noreturn]] void fail(std::string_view cause) const;
    /// For one that reading can go on from. Outside examine() it fails.
    void report(std::string_view cause) const;
    /// The same two, for one row of grid().
    [[noreturn]] void fail_at_row(int row, std::string_view cause) const;
    void report_at_row(int row, std::string_view cause) const;
    /// This value names a definition of that kind.
    void mention(std::string_view kind, std::string_view name) const;
    /// It should, but there is none. The caller goes on with a stand-in.
    void dangle(std::string_view kind, std::string_view cause) const;
    /// Nothing more can be said of this value: a stand-in takes its place, and its keys are not unknown.
    void give_up() const;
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
    /// The same, but where examine() would be given a stand-in, nothing.
    std::optional<std::size_t> surely_one_of(std::span<const std::string_view> names) const;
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
    struct Reading;
    Toml(Place place, std::shared_ptr<Reading> reading);

    Toml child(Place place) const;
    /// Null if it is something else, or is missing.
    template <class T>
    const auto* as(std::string_view kind) const;
    template <class T>
    T clamped(T value, T low, T high) const;
    Flaw flaw_above_end(std::size_t lines, std::string_view cause) const;
    void report(const Flaw& broken_rule) const;
    [[noreturn]] static void stop();

    std::shared_ptr<const Place> place_;
    /// Shared with all values that are reached from this one.
    std::shared_ptr<Reading> reading_;
};

} // namespace td
