#pragma once

#include <cstdint>

namespace td {

// Positions in the Catalog's tables. They last only as long as that Catalog; files use names.
enum class AttackId : std::uint16_t {};
enum class BargainId : std::uint16_t {};
enum class ClipId : std::uint16_t {};
enum class EliteId : std::uint16_t {};
enum class EnemyId : std::uint16_t {};
enum class FloorId : std::uint16_t {};
enum class FlowId : std::uint16_t {};
enum class HeroId : std::uint16_t {};
enum class InjectionId : std::uint16_t {};
enum class ItemId : std::uint16_t {};
enum class LegendId : std::uint16_t {};
enum class LootId : std::uint16_t {};
enum class SupplyId : std::uint16_t {};
enum class ProjectileId : std::uint16_t {};
enum class PropId : std::uint16_t {};
enum class SoundId : std::uint16_t {};
enum class SynergyId : std::uint16_t {};
enum class TemplateId : std::uint16_t {};
enum class ThemeId : std::uint16_t {};
enum class UnlockId : std::uint16_t {};
enum class WeaponId : std::uint16_t {};

struct Catalog;
class Toml;

} // namespace td
