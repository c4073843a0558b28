#include "content/loader.hpp"

#include "core/toml_text.hpp"

#include <fmt/core.h>

namespace td {
namespace {

/// Ids have 16 bits.
constexpr std::size_t max_definitions = 50'000;
constexpr std::uintmax_t max_total_bytes = 20'000'000;
constexpr std::size_t max_errors = 500;

} // namespace

void Loader::add_folder(const std::string& kind, const std::string& folder, Layout layout,
                        const Declare& declare) {
    places_.push_back(folder + "/");
    for (const ContentFiles::File& file : catalog_.files.all(folder + "/", ".toml"))
        scan(kind, file, layout, declare);
}

void Loader::add_file(const std::string& name, const Declare& declare) {
    places_.push_back(name);
    for (const ContentFiles::File& file : catalog_.files.all(name, name))
        scan("file", file, Layout::OneAFile, declare);
}

void Loader::scan(const std::string& kind, const ContentFiles::File& file, Layout layout,
                  const Declare& declare) {
    if (has_had_enough()) return;
    const auto tables_in = [](const Toml& parent) {
        std::vector<Toml> tables = parent.entries();
        for (const Toml& table : tables) {
            if (!table.is_table())
                table.fail(fmt::format("'{}' belongs to no definition: put a line such as [my_name] above it",
                                       table.key()));
        }
        return tables;
    };
    try {
        const std::string text = read_toml_text(file.path);
        bytes_ += text.size();
        if (bytes_ > max_total_bytes) {
            stopped_ = true;
            throw FlawedFile({file.path.string(), 0,
                              fmt::format("with this file the content is past the limit of {} bytes of text",
                                          max_total_bytes)});
        }
        const Toml whole = Toml::parse(text, file.path.string());
        if (layout == Layout::OneAFile) {
            define({kind, folded(whole.key())}, whole, file.layer, declare);
            return;
        }
        for (const Toml& table : tables_in(whole)) {
            const std::string name = folded(table.key());
            if (layout == Layout::Tables) {
                define({kind, name}, table, file.layer, declare);
                continue;
            }
            for (const Toml& entry : table.entries())
                define({kind, name + "." + folded(entry.key())}, entry, file.layer, declare);
        }
    } catch (const FlawedFile& error) {
        content_.errors.insert(error.flaw);
        incomplete_.insert(kind);
    }
}

void Loader::define(const Findings::Mention& name, const Toml& source, std::size_t layer,
                    const Declare& declare) {
    if (has_had_enough()) return;
    const bool amends = source.take_flag("amend");
    const auto earlier = definitions_.find(name);
    if (earlier == definitions_.end() && amends) {
        Misspelling meant(name.name);
        for (const auto& [known, definition] : definitions_) {
            if (known.kind == name.kind) meant.consider(known.name);
        }
        content_.errors.insert(source.flaw(
            fmt::format("there is no {} named '{}' to amend{}", name.kind, name.name, meant.hint())));
    } else if (earlier == definitions_.end()) {
        Definition definition{.versions = {source}, .layer = layer, .new_in_a_mod = layer > 0};
        declare(name.name, source, definition);
        in_order_.push_back(&(definitions_[name] = std::move(definition)));
    } else if (Definition& definition = earlier->second; definition.layer == layer) {
        content_.errors.insert(source.flaw(fmt::format("there is already a {} named '{}', at {}", name.kind,
                                                       name.name, definition.versions.back().where())));
    } else {
        const Toml version = amends ? source.over(definition.versions.back()) : source;
        if (!amends || definition.layer == 0) definition.versions.clear();
        definition.versions.push_back(version);
        definition.layer = layer;
        declare(name.name, source, definition);
        content_.replacements.insert(
            source.flaw(fmt::format("{} the {} '{}'", amends ? "amends" : "replaces", name.kind, name.name)));
    }
}

void Loader::check_new(const std::string& kind, std::size_t count, bool taken, const Toml& source) {
    if (taken) source.fail(fmt::format("there is already a {} of this name", kind));
    if (count == max_definitions)
        source.fail(fmt::format("this {} is past the limit of {}", kind, max_definitions));
}

void Loader::note_empty(const std::string& kind, const std::string& folder) {
    const std::filesystem::path path = catalog_.root / folder;
    if (!stopped_ && !incomplete_.contains(kind))
        content_.errors.insert(
            {path.string(), 0, std::filesystem::is_directory(path) ? "holds no " + kind : "no such folder"});
    // The first definition of each kind stands in for a name that is not found, so there must be one.
    stopped_ = true;
}

void Loader::read_all() {
    for (Definition* definition : in_order_) {
        if (!has_had_enough()) read_one(*definition);
    }
}

void Loader::read_one(Definition& definition) {
    for (const Toml& version : definition.versions) weigh(version.examine(definition.read), definition);
    if (!definition.usable) definition.blank();
}

void Loader::weigh(const Findings& findings, Definition& definition) {
    std::set<Flaw>& errors = content_.errors;
    errors.insert(findings.flaws.begin(), findings.flaws.end());
    for (const Findings::Dangling& name : findings.dangling) {
        if (!incomplete_.contains(name.kind)) errors.insert(name.flaw);
    }
    const bool rests_on_a_blank = std::ranges::any_of(findings.mentions, [&](const Findings::Mention& name) {
        const auto other = definitions_.find(name);
        return other != definitions_.end() && !other->second.usable;
    });
    if (!rests_on_a_blank) errors.insert(findings.broken_rules.begin(), findings.broken_rules.end());
    if (rests_on_a_blank || !findings.usable) definition.usable = false;
    definition.mentions = findings.mentions;
}

bool Loader::has_had_enough() {
    if (!stopped_ && content_.errors.size() >= max_errors) {
        stopped_ = true;
        content_.errors.insert({content_.errors.rbegin()->file, content_.errors.rbegin()->line + 1,
                                fmt::format("reading stopped at the limit of {} errors", max_errors)});
    }
    return stopped_;
}

} // namespace td
