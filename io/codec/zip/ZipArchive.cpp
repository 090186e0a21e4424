#include "io/codec/zip/ZipArchive.h"

#include "io/codec/zip/ZipRecords.h"
#include "io/core/FileBytes.h"
#include "io/core/FileFormat.h"
#include "io/core/InflatedBytes.h"
#include "io/core/LittleEndian.h"
#include "model/core/Error.h"

#include <QDir>

#include <mutex>
#include <optional>
#include <zlib.h>

namespace netloupe {
namespace {

[[noreturn]] void failAsDamagedZip()
{
    fail(Tr::tr("The zip archive is damaged or cut short."));
}

struct ZipDirectory {
    std::int64_t offset;
    std::int64_t size;
    /// How much data was put before the archive without correcting its offsets.
    std::int64_t shift;
};

std::optional<ZipDirectory> findDirectory(const ByteSource& bytes)
{
    constexpr std::int64_t longestComment = 0xFFFF;
    const std::int64_t tailSize =
        std::min(bytes.size(), zip::end64Size + zip::end64LocatorSize + zip::endSize + longestComment);
    const QByteArray tail = bytes.read(bytes.size() - tailSize, tailSize);
    const char* data = tail.data();
    std::int64_t end =
        tailSize < zip::endSize ? -1 : tail.lastIndexOf(littleBytes(zip::endMark), tailSize - zip::endSize);
    if (end < 0)
        return std::nullopt;
    std::int64_t size = loadLittle<std::uint32_t>(data, end + 12);
    std::int64_t claimedOffset = loadLittle<std::uint32_t>(data, end + 16);
    if (const std::int64_t end64 = end - zip::end64LocatorSize - zip::end64Size;
        end64 >= 0 && loadLittle<std::uint32_t>(data, end64) == zip::end64Mark) {
        end = end64;
        size = loadLittle<std::int64_t>(data, end + 40);
        claimedOffset = loadLittle<std::int64_t>(data, end + 48);
    }
    end += bytes.size() - tailSize;
    if (size < 0 || size > end || claimedOffset < 0 || claimedOffset > end - size)
        return std::nullopt;
    if (size > 0 && bytes.read(end - size, 4) != littleBytes(zip::directoryEntryMark))
        return std::nullopt;
    return ZipDirectory{end - size, size, end - size - claimedOffset};
}

/// Replaces those of `fields` that overflowed 32 bits, in the order in which the extra field lists them.
void readZip64Fields(QByteArrayView extra, std::initializer_list<std::int64_t*> fields)
{
    while (extra.size() >= 4) {
        const qsizetype size =
            std::min<qsizetype>(loadLittle<std::uint16_t>(extra.data(), 2), extra.size() - 4);
        if (loadLittle<std::uint16_t>(extra.data()) == zip::zip64ExtraId) {
            qsizetype used = 0;
            for (std::int64_t* field : fields) {
                if (*field != zip::seeZip64 || used + 8 > size)
                    continue;
                *field = loadLittle<std::int64_t>(extra.data(), 4 + used);
                used += 8;
            }
        }
        extra = extra.sliced(4 + size);
    }
}

class ChecksummedBytes final : public ByteSource {
public:
    ChecksummedBytes(BytesPtr bytes, std::uint32_t expected, QString name)
        : m_bytes(std::move(bytes)), m_expected(expected), m_name(std::move(name))
    {
    }

    std::int64_t size() const override { return m_bytes->size(); }
    View view() const override { return m_bytes->view(); }

private:
    void readChecked(std::int64_t offset, std::span<std::byte> out) const override
    {
        m_bytes->read(offset, out);
        const std::scoped_lock lock(m_mutex);
        if (offset <= m_summed && m_summed < offset + std::ssize(out)) {
            const std::span<std::byte> fresh = out.subspan(m_summed - offset);
            m_sum = crc32_z(m_sum, reinterpret_cast<const Bytef*>(fresh.data()), fresh.size());
            m_summed += std::ssize(fresh);
        }
        if (m_summed == size() && m_sum != m_expected)
            fail(Tr::tr("The member \"%1\" is damaged: its checksum is wrong."), m_name);
    }

    BytesPtr m_bytes;
    std::uint32_t m_expected;
    QString m_name;
    mutable std::mutex m_mutex;
    mutable std::int64_t m_summed = 0;
    mutable uLong m_sum = 0;
};

} // namespace

ZipArchive::ZipArchive(BytesPtr bytes) : m_bytes(std::move(bytes))
{
    const std::optional<ZipDirectory> directory = findDirectory(*m_bytes);
    if (!directory)
        failAsDamagedZip();
    // The end record is last unless a comment follows it.
    m_hasComments = m_bytes->read(m_bytes->size() - 22, 4) != littleBytes(zip::endMark);
    const QByteArray entries = m_bytes->read(directory->offset, directory->size);
    for (QByteArrayView rest = entries; !rest.empty();) {
        const char* entry = rest.data();
        if (rest.size() < zip::directoryEntrySize ||
            loadLittle<std::uint32_t>(entry) != zip::directoryEntryMark)
            failAsDamagedZip();
        const auto half = [&](int offset) { return loadLittle<std::uint16_t>(entry, offset); };
        const auto word = [&](int offset) { return loadLittle<std::uint32_t>(entry, offset); };
        const qsizetype size = zip::directoryEntrySize + half(28) + half(30) + half(32);
        if (size > rest.size())
            failAsDamagedZip();
        const QString name = QString::fromUtf8(rest.sliced(zip::directoryEntrySize, half(28)));
        Member member{word(42), word(20),           word(24), word(16),
                      half(10), (half(8) & 1) != 0, word(12), std::uint8_t(half(4) >> 8),
                      word(38)};
        m_hasComments = m_hasComments || half(32) > 0;
        readZip64Fields(rest.sliced(zip::directoryEntrySize + half(28), half(30)),
                        {&member.size, &member.packedSize, &member.headerOffset});
        rest = rest.sliced(size);
        if (member.headerOffset < 0 || member.headerOffset > directory->offset)
            failAsDamagedZip();
        member.headerOffset += directory->shift;
        // Some Windows tools separate folders with backslashes.
        const QString path = QString(name).replace('\\', '/');
        if (path.endsWith('/')) {
            m_folderNames << path;
            continue;
        }
        m_indexOfName.insert(QDir::cleanPath(path), m_names.size());
        m_names << name;
        m_members.push_back(member);
    }
}

bool ZipArchive::startsAsZip(const QByteArray& head)
{
    return head.startsWith(littleBytes(zip::localHeaderMark)) || head.startsWith(littleBytes(zip::endMark));
}

bool ZipArchive::endsAsZip(const ByteSource& bytes)
{
    return findDirectory(bytes).has_value();
}

BytesPtr ZipArchive::packedMember(qsizetype index) const
{
    const Member& member = m_members[index];
    if (member.encrypted)
        fail(Tr::tr("The member \"%1\" is encrypted."), m_names[index]);
    const QByteArray header = m_bytes->read(member.headerOffset, zip::localHeaderSize);
    if (loadLittle<std::uint32_t>(header.data()) != zip::localHeaderMark)
        failAsDamagedZip();
    const std::int64_t start = member.headerOffset + zip::localHeaderSize +
                               loadLittle<std::uint16_t>(header.data(), 26) +
                               loadLittle<std::uint16_t>(header.data(), 28);
    return mappableRange(m_bytes, start, member.packedSize);
}

BytesPtr ZipArchive::member(qsizetype index) const
{
    const Member& member = m_members[index];
    if (member.method != zip::stored && member.method != zip::deflated)
        fail(Tr::tr(
                 "The member \"%1\" is compressed by method %2; only stored and deflated members are read."),
             m_names[index], member.method);
    BytesPtr bytes = packedMember(index);
    if (member.method == zip::deflated)
        bytes = inflatedBytes(bytes, member.size, DeflateFraming::Raw);
    return std::make_shared<ChecksummedBytes>(std::move(bytes), member.checksum, m_names[index]);
}

QStringList ZipArchive::files() const
{
    QStringList paths = m_indexOfName.keys();
    paths.sort();
    return paths;
}

BytesPtr ZipArchive::findInside(const QString& path) const
{
    const qsizetype index = m_indexOfName.value(path, -1);
    return index < 0 ? nullptr : member(index);
}

bool isZip(const ReadRequest& request)
{
    return ZipArchive::startsAsZip(request.head(4));
}

std::shared_ptr<const ZipArchive> archiveOf(const ReadRequest& request)
{
    if (!request.knownMembers)
        request.knownMembers = std::make_shared<const ZipArchive>(request.bytes);
    return std::static_pointer_cast<const ZipArchive>(request.knownMembers);
}

} // namespace netloupe
