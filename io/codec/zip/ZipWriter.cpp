#include "io/codec/zip/ZipWriter.h"

#include "io/codec/zip/ZipRecords.h"
#include "io/core/Deflater.h"
#include "io/core/LittleEndian.h"
#include "model/core/Error.h"

#include <zlib.h>

namespace netloupe {
namespace {

constexpr std::uint16_t zip64Version = 45;

/// The fields that a member's local header and its directory entry have in common.
QByteArray memberFields(const ZipArchive::Member& member, const QByteArray& name, const QByteArray& extra)
{
    constexpr std::uint16_t nameIsUtf8 = 1 << 11;
    return littleBytes(zip64Version, nameIsUtf8, member.method, member.date, member.checksum, zip::seeZip64,
                       zip::seeZip64, std::uint16_t(name.size()), std::uint16_t(extra.size()));
}

QByteArray localHeader(const QByteArray& name, const ZipArchive::Member& member)
{
    const QByteArray extra =
        littleBytes(zip::zip64ExtraId, std::uint16_t(16), member.size, member.packedSize);
    return littleBytes(zip::localHeaderMark) + memberFields(member, name, extra) + name + extra;
}

QByteArray directoryEntry(const QByteArray& name, const ZipArchive::Member& member)
{
    const QByteArray extra = littleBytes(zip::zip64ExtraId, std::uint16_t(24), member.size, member.packedSize,
                                         member.headerOffset);
    const QByteArray noCommentOrDisk(6, 0);
    return littleBytes(zip::directoryEntryMark, std::uint16_t(member.system << 8 | zip64Version)) +
           memberFields(member, name, extra) + noCommentOrDisk +
           littleBytes(member.attributes, zip::seeZip64) + name + extra;
}

QByteArray encodedMemberName(const QString& name)
{
    const QByteArray encoded = name.toUtf8();
    if (encoded.size() > 0xFFFF)
        fail(Tr::tr("The name \"%1…\" is too long for a zip archive."), name.left(40));
    return encoded;
}

} // namespace

ZipWriter::ZipWriter(OutputFile& file) : m_file(file), m_directory(file.scratchFolder() + "/XXXXXX")
{
    checkWritten(m_directory.open(), m_directory);
}

void ZipWriter::add(const QString& name, const std::function<void(const Sink&)>& produce, bool deflates,
                    std::uint32_t date)
{
    const QByteArray encodedName = encodedMemberName(name);
    ZipArchive::Member member{
        .headerOffset = m_file.position(), .method = deflates ? zip::deflated : zip::stored, .date = date};
    m_file.write(localHeader(encodedName, member));
    const std::int64_t start = m_file.position();
    const auto deflater = deflates ? std::make_unique<Deflater>(m_file, DeflateFraming::Raw) : nullptr;
    produce([&](QByteArrayView piece) {
        if (piece.empty())
            return;
        member.checksum = std::uint32_t(
            crc32_z(member.checksum, reinterpret_cast<const Bytef*>(piece.data()), piece.size()));
        member.size += piece.size();
        if (deflater)
            deflater->write(piece);
        else
            m_file.write(piece);
    });
    if (deflater)
        deflater->finish();
    member.packedSize = m_file.position() - start;
    m_file.patch(member.headerOffset, localHeader(encodedName, member));
    list(encodedName, member);
}

void ZipWriter::copy(const QString& name, const ZipArchive& archive, qsizetype index,
                     const Progress& progress)
{
    const QByteArray encodedName = encodedMemberName(name);
    ZipArchive::Member member = archive.description(index);
    member.headerOffset = m_file.position();
    m_file.write(localHeader(encodedName, member));
    m_file.write(*archive.packedMember(index), progress);
    list(encodedName, member);
}

void ZipWriter::list(const QByteArray& name, const ZipArchive::Member& member)
{
    const QByteArray entry = directoryEntry(name, member);
    checkWritten(m_directory.write(entry) == entry.size(), m_directory);
    ++m_count;
}

void ZipWriter::finish()
{
    const std::int64_t offset = m_file.position();
    const std::int64_t size = m_directory.pos();
    checkWritten(m_directory.seek(0), m_directory);
    while (m_file.position() < offset + size) {
        const QByteArray piece = m_directory.read(1 << 16);
        checkWritten(!piece.isEmpty(), m_directory);
        m_file.write(piece);
    }
    constexpr std::uint32_t onlyDisk = 0;
    // numpy knows an empty archive by its starting with the plain end record.
    if (m_count > 0) {
        m_file.write(littleBytes(zip::end64Mark, zip::end64Size - 12, zip64Version, zip64Version, onlyDisk,
                                 onlyDisk, m_count, m_count, size, offset));
        m_file.write(littleBytes(zip::end64LocatorMark, onlyDisk, offset + size, std::uint32_t(1)));
    }
    const auto count = std::uint16_t(std::min<std::int64_t>(m_count, 0xFFFF));
    const auto clamped = [](std::int64_t number) {
        return std::uint32_t(std::min<std::int64_t>(number, zip::seeZip64));
    };
    m_file.write(
        littleBytes(zip::endMark, onlyDisk, count, count, clamped(size), clamped(offset), std::uint16_t(0)));
}

} // namespace netloupe
