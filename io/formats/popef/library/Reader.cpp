#include "io/formats/popef/library/Reader.h"

#include "io/formats/popef/library/Messages.h"
#include "io/formats/popef/library/Wording.h"

#include <fstream>

namespace popef {

std::unique_ptr<std::istream> Blob::getStandaloneDataStream() const
{
    return rangeStream(input, payloadOffset, payloadSize());
}

std::string Blob::readData() const
{
    std::string bytes(payloadSize(), 0);
    input->read(payloadOffset, bytes.data(), payloadSize());
    return bytes;
}

BlobStream::BlobStream(Blob blob, bool isCompressed) : std::istream(nullptr)
{
    m_buffer.blob = std::move(blob);
    m_buffer.isCompressed = isCompressed;
    rdbuf(&m_buffer);
    exceptions(badbit);
}

BlobStream& BlobStream::operator=(const BlobStream& other)
{
    if (this == &other)
        return *this;
    m_buffer.blob = other.m_buffer.blob;
    m_buffer.isCompressed = other.m_buffer.isCompressed;
    m_buffer.stream.reset();
    clear();
    return *this;
}

std::streambuf& BlobStream::Buffer::opened()
{
    if (!stream)
        stream =
            isCompressed ? inflatingStream(blob.getStandaloneDataStream()) : blob.getStandaloneDataStream();
    return *stream->rdbuf();
}

bool ExecutableReader::isZlib() const
{
    if (!uncompressedSize || payloadSize() < 2)
        return false;
    unsigned char header[2] = {};
    input->read(payloadOffset, reinterpret_cast<char*>(header), 2);
    constexpr int deflateMethod = 8;
    return (header[0] & 0x8F) == deflateMethod && (header[0] * 256 + header[1]) % 31 == 0;
}

std::unique_ptr<std::istream> ExecutableReader::getStandaloneExecutableStream() const
{
    return uncompressedSize ? inflatingStream(getStandaloneDataStream()) : getStandaloneDataStream();
}

std::string ExecutableReader::readExecutable() const
{
    const std::unique_ptr<std::istream> bytes = getStandaloneExecutableStream();
    return {std::istreambuf_iterator<char>(*bytes), {}};
}

bool Reader::recognises(std::string_view head)
{
    using namespace std::string_view_literals;
    const bool isUnpacked =
        head.size() >= 16 && head.starts_with("\0\0\0\0"sv) && head.substr(8, 8) == "\0\0\0\0\2\0\1\0"sv;
    const bool isPacked = head.size() >= 5 && head[0] == '\x10' && head.substr(2, 3) == "\x50\2\1"sv;
    return isUnpacked || isPacked;
}

void Reader::parseFile(const std::string& path)
{
    try {
        parseStream(std::make_shared<std::ifstream>(path, std::ios::binary));
    } catch (const Exception& exception) {
        throw Exception(path + ": " + exception.what());
    }
}

void Reader::parseStream(std::shared_ptr<std::istream> stream)
{
    parse(streamInput(std::move(stream)));
}

void Reader::parse(const InputPtr& input)
{
    for (std::int64_t offset = 0; offset < input->size();)
        offset = parseBlob(input, offset);
}

std::int64_t Reader::parseBlob(const InputPtr& input, std::int64_t offset)
{
    MessageCursor cursor(*input, offset);
    const auto header = cursor.read<BlobHeader>();
    if (header.size < std::uint64_t(cursor.position() - offset))
        throw failure(Tr::tr("The blob at byte %1 is damaged: its size does not cover its header."),
                      {std::to_string(offset)});
    if (header.size > std::uint64_t(input->size() - offset))
        throw failure(
            Tr::tr("The blob at byte %1 is cut short: %2 of its %3 bytes are there."),
            {std::to_string(offset), std::to_string(input->size() - offset), std::to_string(header.size)});
    const auto size = std::int64_t(header.size);
    cursor.limitTo(offset + size);

    const auto blobUpToHere = [&] {
        return Blob{input, header.type, header.version, offset, size, cursor.position()};
    };
    const auto add = [&](auto& list, auto descriptor) {
        list.push_back({blobUpToHere(), std::move(descriptor)});
    };
    switch (header.type) {
    case BlobType::POPLAR_EXECUTABLE:
        add(m_executables, cursor.read<ExecutableInfo>());
        break;
    case BlobType::METADATA:
        add(m_metadata, cursor.read<Metadata>());
        break;
    case BlobType::DATA_TENSOR:
        add(m_tensors, cursor.read<TensorDataInfo>());
        break;
    case BlobType::DATA_FEED:
        add(m_feeds, cursor.read<FeedDataInfo>());
        break;
    case BlobType::OPAQUE:
        add(m_opaqueBlobs, cursor.read<OpaqueInfo>());
        break;
    default:
        m_unknownBlobs.push_back(blobUpToHere());
    }
    return offset + size;
}

} // namespace popef
