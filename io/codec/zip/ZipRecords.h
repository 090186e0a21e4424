#pragma once

#include <cstdint>

// The numbers of the zip format that reading and writing share.
namespace netloupe::zip {

constexpr std::uint32_t localHeaderMark = 0x04034b50;
constexpr std::uint32_t directoryEntryMark = 0x02014b50;
constexpr std::uint32_t endMark = 0x06054b50;
constexpr std::uint32_t end64Mark = 0x06064b50;
constexpr std::uint32_t end64LocatorMark = 0x07064b50;

constexpr std::int64_t localHeaderSize = 30;
constexpr std::int64_t directoryEntrySize = 46;
constexpr std::int64_t endSize = 22;
constexpr std::int64_t end64Size = 56;
constexpr std::int64_t end64LocatorSize = 20;

/// In a 32-bit field: the number is in the zip64 extra field.
constexpr std::uint32_t seeZip64 = 0xFFFFFFFF;
constexpr std::uint16_t zip64ExtraId = 1;

constexpr std::uint16_t stored = 0;
constexpr std::uint16_t deflated = 8;

} // namespace netloupe::zip
