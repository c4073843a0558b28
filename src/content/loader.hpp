#pragma once

#include "content/catalog.hpp"
#include "core/toml.hpp"

namespace td {

/// Learns every name first, and reads the definitions afterwards, in the order that they were added. It notes
/// each fault and goes on, and leaves out those that may only follow from another.
class Loader {
public:
    /// Where the definitions stand in the files of a folder.
    enum class Layout : std::uint8_t {
        /// Each file is one, named as the file is.
        OneAFile,
        /// Each table at the top of a file is one.
        Tables,
        /// Each entry of each such table is one, named "table.entry".
        Entries,
    };

    struct Definition {
        /// The last is the one that counts. Those before it are what mods wrote that it amends.
        std::vector<Toml> versions;
        /// The folder that last changed it.
        std::size_t layer = 0;
        bool new_in_a_mod = false;
        std::function<void(const Toml&)> read;
        std::function<void()> blank;
        std::set<Findings::Mention> mentions;
        bool usable = true;
    };
    using Definitions = std::map<Findings::Mention, Definition>;

    explicit Loader(Content& content) : content_(content), catalog_(content.catalog) {}

    template <class Id, class T>
    void add(Table<Id, T>& table, const std::string& folder, Layout layout,
             T (*read)(const Toml&, const Catalog&)) {
        add_folder(table.kind(), folder, layout,
                   [&](const std::string& name, const Toml& source, Definition& definition) {
                       if (definition.read) {
                           table.place(table.id(name), source.flaw(""));
                           return;
                       }
                       check_new(table.kind(), table.size(), table.find(name).has_value(), source);
                       const Id id = table.add(name, T{});
                       table.place(id, source.flaw(""));
                       definition.read = [this, &table, id, read](const Toml& from) {
                           table[id] = read(from, catalog_);
                       };
                       definition.blank = [&table, id] { table[id] = T{}; };
                   });
        if (table.size() == 0) note_empty(table.kind(), folder);
    }

    /// A file at the top of a folder that is one definition. It may hold the names of some kinds of its own.
    template <class T>
    void add(T& value, const std::string& file, T (*read)(const Toml&, const Catalog&),
             const std::vector<std::string>& own_kinds = {}) {
        add_file(file, [&](const std::string&, const Toml&, Definition& definition) {
            definition.read = [this, &value, read](const Toml& from) { value = read(from, catalog_); };
            definition.blank = [this, own_kinds] { incomplete_.insert(own_kinds.begin(), own_kinds.end()); };
        });
    }

    void read_all();

    bool knows_every_name() const { return !stopped_ && incomplete_.empty(); }
    const Definitions& definitions() const { return definitions_; }
    /// The folders and files that it was told of.
    const std::vector<std::string>& places() const { return places_; }

private:
    /// Gives a definition its place in the catalog, or throws FlawedFile.
    using Declare = std::function<void(const std::string& name, const Toml& source, Definition& definition)>;

    void add_folder(const std::string& kind, const std::string& folder, Layout layout,
                    const Declare& declare);
    void add_file(const std::string& name, const Declare& declare);
    void scan(const std::string& kind, const ContentFiles::File& file, Layout layout, const Declare& declare);
    void define(const Findings::Mention& name, const Toml& source, std::size_t layer, const Declare& declare);
    static void check_new(const std::string& kind, std::size_t count, bool taken, const Toml& source);
    void note_empty(const std::string& kind, const std::string& folder);
    void read_one(Definition& definition);
    void weigh(const Findings& findings, Definition& definition);
    bool has_had_enough();

    Content& content_;
    Catalog& catalog_;
    Definitions definitions_;
    std::vector<Definition*> in_order_;
    std::vector<std::string> places_;
    /// Kinds with a file that could not be read. A name that is not found may be in it.
    std::set<std::string> incomplete_;
    std::uintmax_t bytes_ = 0;
    bool stopped_ = false;
};

} // namespace td
