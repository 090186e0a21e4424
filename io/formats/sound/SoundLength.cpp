#include "io/formats/sound/SoundLength.h"

#include "io/core/JoinedBytes.h"
#include "io/core/LittleEndian.h"
#include "model/core/Text.h"

#include <QtEndian>

namespace netloupe {
namespace {

/// Streaming recorders leave about the largest size there is.
constexpr std::int64_t openEndedSize = 0x7FFF0000;

void checkClaim(std::int64_t claimed, std::int64_t size, QStringList& warnings)
{
    // Some writers count the header twice, or leave out the last byte of padding.
    if (claimed > size + 1 && claimed - 8 != size && (claimed < openEndedSize || claimed > 0x100000100))
        warnings << formatted(Tr::tr("The file is cut short: %1 of its %2 bytes are there."), size, claimed);
}

std::int64_t littleSizeAt(const ByteSource& bytes, std::int64_t offset)
{
    return loadLittle<std::uint32_t>(bytes.read(offset, 4).data());
}

/// Whether a chunk or a tag begins here, and not samples.
bool isChunkAt(const ByteSource& bytes, std::int64_t offset)
{
    if (bytes.size() - offset < 8)
        return true;
    const QByteArray name = bytes.read(offset, 4);
    return name.startsWith("ID3") || name.startsWith("TAG") ||
           (std::ranges::all_of(name, [](char letter) { return letter >= ' ' && letter <= '~'; }) &&
            littleSizeAt(bytes, offset + 4) <= bytes.size() - offset);
}

BytesPtr checkedWav(const BytesPtr& bytes, QStringList& warnings)
{
    const std::int64_t size = bytes->size();
    const auto chunkEnd = [&](std::int64_t chunk) {
        return chunk + 8 + (littleSizeAt(*bytes, chunk + 4) + 1) / 2 * 2;
    };
    std::int64_t data = 12;
    for (int chunks = 0; data + 8 <= size && bytes->read(data, 4) != "data"; ++chunks)
        data = chunks < 1000 ? chunkEnd(data) : size;
    if (data + 8 > size)
        return bytes;
    const std::int64_t claimed = littleSizeAt(*bytes, data + 4);
    const std::int64_t end = data + 8 + claimed;
    if (isChunkAt(*bytes, chunkEnd(data)) || isChunkAt(*bytes, end)) {
        checkClaim(std::max(end, littleSizeAt(*bytes, 4) + 8), size, warnings);
        return bytes;
    }
    if (claimed > 0) {
        warnings << formatted(Tr::tr("%1 bytes follow the samples that the header counts, and are not read."),
                              size - end);
        return bytes;
    }
    warnings << Tr::tr("Its recorder left the length at 0, so the rest of the file is taken as samples.");
    const auto sizeFrom = [&](std::int64_t offset) {
        return memoryBytes(littleBytes(std::uint32_t(std::min<std::int64_t>(size - offset, 0xFFFFFFFF))));
    };
    const auto finished = std::make_shared<JoinedBytes>();
    for (const BytesPtr& part : {byteRange(bytes, 0, 4), sizeFrom(8), byteRange(bytes, 8, data - 4),
                                 sizeFrom(data + 8), byteRange(bytes, data + 8, size - data - 8)})
        finished->append(part);
    return finished;
}

/// The last page of a stream says that it is the last.
bool endsAsOgg(const ByteSource& bytes)
{
    const std::int64_t count = std::min<std::int64_t>(bytes.size(), 1 << 16);
    const QByteArray tail = bytes.read(bytes.size() - count, count);
    const qsizetype page = tail.lastIndexOf(QByteArrayView("OggS\0", 5));
    if (page < 0 || count - page < 27 || (tail[page + 5] & 4) == 0)
        return false;
    std::int64_t end = page + 27;
    for (const char length : tail.mid(end, uchar(tail[page + 26])))
        end += 1 + uchar(length);
    return end <= count;
}

/// Where its chunks end; one of size -1 goes on to the end of the file.
std::int64_t claimOfCaf(const ByteSource& bytes)
{
    std::int64_t end = 8;
    for (int chunks = 0; chunks < 1000 && end + 12 <= bytes.size(); ++chunks) {
        const auto size = qFromBigEndian<qint64>(bytes.read(end + 4, 8).data());
        if (size < 0 || size > std::int64_t(1) << 60)
            return 0;
        end += 12 + size;
    }
    return end;
}

std::int64_t claimOfNist(const ByteSource& bytes)
{
    constexpr std::int64_t headerSize = 1024;
    const QString header = QString::fromLatin1(bytes.read(0, std::min(bytes.size(), headerSize)));
    const auto number = [&](const QString& name) {
        return double(header.section(name + " -i ", 1, 1).section('\n', 0, 0).toUInt());
    };
    const double size = number("sample_count") * number("channel_count") * number("sample_n_bytes");
    return header.contains("shorten") ? 0 : headerSize + std::int64_t(std::min(size, 1e18));
}

} // namespace

BytesPtr withCheckedLength(const BytesPtr& bytes, QStringList& warnings)
{
    if (bytes->size() < 28)
        return bytes;
    const QByteArray head = bytes->read(0, 28);
    const auto bigAt = [&](int offset) {
        return std::int64_t(qFromBigEndian<std::uint32_t>(head.data() + offset));
    };
    if (head.startsWith("RIFF"))
        return checkedWav(bytes, warnings);
    if (head.startsWith("FORM") || head.startsWith("RIFX"))
        checkClaim(bigAt(4) + 8, bytes->size(), warnings);
    else if (head.startsWith(".snd"))
        checkClaim(bigAt(4) + bigAt(8), bytes->size(), warnings);
    else if (head.startsWith("RF64") || head.startsWith("riff"))
        checkClaim(loadLittle<std::int64_t>(head.data(), head.startsWith("riff") ? 16 : 20), bytes->size(),
                   warnings);
    else if (head.startsWith("caff"))
        checkClaim(claimOfCaf(*bytes), bytes->size(), warnings);
    else if (head.startsWith("NIST"))
        checkClaim(claimOfNist(*bytes), bytes->size(), warnings);
    else if (head.startsWith("OggS") && !endsAsOgg(*bytes))
        warnings << Tr::tr("The file is cut short: its last page is missing.");
    return bytes;
}

} // namespace netloupe
