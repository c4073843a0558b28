#include "screens/browser.hpp"
#include "screens/screens.hpp"

#include <fmt/core.h>

namespace td {
namespace {

Browser::Shelf belongings(const Shell& shell, const Kit& kit) {
    const Catalog& catalog = shell.catalog;
    Browser::Shelf shelf{"Inventory", Browser::Layout::Rows};
    for (const HeldWeapon& held : kit.weapons) {
        Entry& entry = shelf.entries.emplace_back(entry_of(catalog, held.kind));
        if (catalog.weapons[held.kind].ammo) entry.facts.back() += fmt::format(", {} left", held.ammo);
        if (&held == &kit.weapon()) entry.kind += ", in hand";
    }
    for (const ItemId item : kit.items) {
        Entry& entry = shelf.entries.emplace_back(entry_of(catalog, item));
        if (!catalog.items[item].active) continue;
        entry.facts.push_back(kit.kills_owed > 0 ? fmt::format("{} to go", kit.kills_owed)
                                                 : "Ready: press " + shell.controls.label(Command::Item));
    }
    for (const SynergyId id : catalog.synergies.ids()) {
        if (completes(kit, catalog.synergies[id])) shelf.entries.push_back(entry_of(catalog, id));
    }
    shelf.entries.push_back(entry_of(catalog, kit.hero));
    const Looks& looks = shell.painter.looks;
    shelf.counts = {{looks.coin, kit.coins},
                    {looks.key, kit.keys},
                    {looks.flare, kit.flares},
                    {looks.armour, kit.armour}};
    return shelf;
}

class InventoryScreen final : public Browser {
public:
    InventoryScreen(const Shell& opener, const Kit& kit) : Browser("inventory", {belongings(opener, kit)}) {}

    void update(Shell& shell) override {
        if (shell.controls.pressed_in_menu(Command::Inventory)) {
            shell.close_top();
        } else {
            Browser::update(shell);
        }
    }
};

} // namespace

std::unique_ptr<Screen> inventory_screen(const Shell& shell, const Session& session) {
    return std::make_unique<InventoryScreen>(shell, session.world().hero.kit);
}

} // namespace td
