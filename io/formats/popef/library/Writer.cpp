#include "io/formats/popef/library/Writer.h"

#include "io/formats/popef/library/Messages.h"
#include "io/formats/popef/library/Spool.h"
#include "io/formats/popef/library/Wording.h"

#include <system_error>
#include <unordered_map>
#include <utility>
#include <zlib.h>

namespace popef {
namespace {

void checkOutput(const std::ostream& out)
{
    if (!out)
        throw failure(Tr::tr("The output cannot be written: %1."), {std::generic_category().message(errno)});
}

void put(std::ostream& out, std::string_view bytes)
{
    checkOutput(out << bytes);
}

template <class Record>
void putHeader(std::ostream& out, BlobType type, const Record& record, std::int64_t payloadSize)
{
    const std::string descriptor = encodeMessage(record);
    BlobHeader header{"1.0.0", type};
    header.size = encodeMessage(header).size() + descriptor.size() + payloadSize;
    put(out, encodeMessage(header) + descriptor);
}

/// Holds a tensor or a feed to the size that its header promised.
struct ByteCount {
    std::string name;
    std::int64_t expected = 0;
    std::int64_t given = 0;

    void add(std::int64_t count)
    {
        if (count < 0 || count > expected - given)
            failWith(given + count);
        given += count;
    }

    void checkComplete() const
    {
        if (given != expected)
            failWith(given);
    }

    [[noreturn]] void failWith(std::int64_t count) const
    {
        throw failure(Tr::tr("\"%1\" takes %2 bytes, but was given %3."),
                      {name, std::to_string(expected), std::to_string(count)});
    }
};

class SizedBlobWriter final : public BlobWriter {
public:
    template <class Info>
    SizedBlobWriter(std::ostream& out, BlobType type, const Info& info, std::int64_t size)
        : m_out(out), m_count{info.name(), size}
    {
        putHeader(out, type, info, size);
    }

private:
    void append(std::string_view bytes) override
    {
        m_count.add(std::ssize(bytes));
        put(m_out, bytes);
    }
    void finish() override { m_count.checkComplete(); }

    std::ostream& m_out;
    ByteCount m_count;
};

/// The header comes first and holds the size, so a payload of unknown size waits until it is complete.
template <class Info>
class SpooledBlobWriter : public BlobWriter {
public:
    SpooledBlobWriter(std::ostream& out, BlobType type, Info info)
        : m_info(std::move(info)), m_out(out), m_type(type)
    {
    }

protected:
    void append(std::string_view bytes) override
    {
        m_spool.write(m_size, bytes);
        m_size += std::ssize(bytes);
    }

    void finish() override
    {
        putHeader(m_out, m_type, m_info, m_size);
        m_spool.copy(0, m_size, [&](std::string_view piece) { put(m_out, piece); });
    }

    Info m_info;

private:
    std::ostream& m_out;
    BlobType m_type;
    Spool m_spool;
    std::int64_t m_size = 0;
};

class CompressingBlobWriter final : public SpooledBlobWriter<ExecutableInfo> {
public:
    CompressingBlobWriter(std::ostream& out, const std::string& name)
        : SpooledBlobWriter(out, BlobType::POPLAR_EXECUTABLE, {name})
    {
        if (deflateInit(&m_zlib, Z_DEFAULT_COMPRESSION) != Z_OK)
            throw std::bad_alloc();
    }
    ~CompressingBlobWriter() override { deflateEnd(&m_zlib); }

private:
    static constexpr std::size_t pieceSize = 1 << 16;

    void append(std::string_view bytes) override
    {
        for (std::size_t done = 0; done < bytes.size(); done += pieceSize)
            compress(bytes.substr(done, pieceSize), Z_NO_FLUSH);
    }

    void finish() override
    {
        compress({}, Z_FINISH);
        m_info.uncompressedSize = m_zlib.total_in;
        SpooledBlobWriter::finish();
    }

    void compress(std::string_view bytes, int flush)
    {
        m_zlib.next_in = reinterpret_cast<Bytef*>(const_cast<char*>(bytes.data()));
        m_zlib.avail_in = uInt(bytes.size());
        do {
            m_zlib.next_out = reinterpret_cast<Bytef*>(m_piece.data());
            m_zlib.avail_out = pieceSize;
            deflate(&m_zlib, flush);
            SpooledBlobWriter::append({m_piece.data(), pieceSize - m_zlib.avail_out});
        } while (m_zlib.avail_out == 0);
    }

    z_stream m_zlib{};
    std::string m_piece = std::string(pieceSize, 0);
};

/// The first unfinished feed goes straight to the output, and the later ones wait.
class InterleavedFeeds final : public MultiFeedWriter {
public:
    explicit InterleavedFeeds(std::ostream& out) : m_out(out) {}

    void addFeed(const FeedDataInfo& info) override
    {
        checkLive();
        const ByteCount count{info.name(), info.sizeInBytes()};
        if (!m_indexOfName.emplace(info.name(), m_feeds.size()).second)
            throw failure(Tr::tr("There is a feed \"%1\" already."), {info.name()});
        m_feeds.push_back(
            {info, count, m_feeds.empty() ? 0 : m_feeds.back().spoolOffset + m_feeds.back().count.expected});
        startReadyFeeds();
    }

    void write(const std::string& name, const char* bytes, std::int64_t count) override
    {
        checkLive();
        const auto found = m_indexOfName.find(name);
        if (found == m_indexOfName.end())
            throw failure(Tr::tr("No feed \"%1\" was added."), {name});
        Feed& feed = m_feeds[found->second];
        feed.count.add(count);
        if (found->second < m_started)
            put(m_out, {bytes, std::size_t(count)});
        else
            m_spool.write(feed.spoolOffset + feed.count.given - count, {bytes, std::size_t(count)});
        startReadyFeeds();
    }

private:
    struct Feed {
        FeedDataInfo info;
        ByteCount count;
        std::int64_t spoolOffset;
    };

    void startReadyFeeds()
    {
        const auto isComplete = [](const Feed& feed) { return feed.count.given == feed.count.expected; };
        while (m_started < m_feeds.size() && (m_started == 0 || isComplete(m_feeds[m_started - 1]))) {
            const Feed& feed = m_feeds[m_started++];
            putHeader(m_out, BlobType::DATA_FEED, feed.info, feed.count.expected);
            m_spool.copy(feed.spoolOffset, feed.count.given,
                         [&](std::string_view piece) { put(m_out, piece); });
        }
    }

    void finish() override
    {
        for (const Feed& feed : m_feeds)
            feed.count.checkComplete();
    }

    std::ostream& m_out;
    std::vector<Feed> m_feeds;
    std::unordered_map<std::string, std::size_t> m_indexOfName;
    std::size_t m_started = 0;
    Spool m_spool;
};

} // namespace

void OpenBlob::close()
{
    if (!std::exchange(m_isClosed, true))
        finish();
}

void OpenBlob::checkLive() const
{
    if (m_isClosed)
        throw failure(
            Tr::tr("This blob is closed: a later blob has taken its place, or its Writer is closed."));
}

BlobWriter::BlobWriter()
{
    stream.exceptions(std::ios::badbit);
}

void BlobWriter::write(const char* bytes, std::int64_t count)
{
    checkLive();
    append({bytes, std::size_t(count)});
}

std::streamsize BlobWriter::xsputn(const char* bytes, std::streamsize count)
{
    write(bytes, count);
    return count;
}

BlobWriter::int_type BlobWriter::overflow(int_type character)
{
    const char byte = traits_type::to_char_type(character);
    write(&byte, character == traits_type::eof() ? 0 : 1);
    return traits_type::not_eof(character);
}

Writer::~Writer()
{
    try {
        close();
    } catch (const std::exception&) {
        m_isClosed = true; // A destructor has nobody to tell.
    }
}

void Writer::finishOpenBlob()
{
    if (m_isClosed)
        throw failure(Tr::tr("The Writer is closed."));
    // Whatever followed an incomplete blob would be read as part of it, so a failure closes the Writer.
    m_isClosed = true;
    if (const std::shared_ptr<OpenBlob> blob = std::exchange(m_open, nullptr))
        blob->close();
    m_isClosed = false;
}

template <class Kind, class... Arguments>
std::shared_ptr<Kind> Writer::open(Arguments&&... arguments)
{
    finishOpenBlob();
    auto blob = std::make_shared<Kind>(m_out, std::forward<Arguments>(arguments)...);
    m_open = blob;
    return blob;
}

std::shared_ptr<BlobWriter> Writer::createExecutable(const std::string& name, bool compress)
{
    if (compress)
        return open<CompressingBlobWriter>(name);
    return open<SpooledBlobWriter<ExecutableInfo>>(BlobType::POPLAR_EXECUTABLE, ExecutableInfo{name});
}

std::shared_ptr<BlobWriter> Writer::createOpaqueBlob(const std::string& name, const std::string& executable)
{
    return open<SpooledBlobWriter<OpaqueInfo>>(BlobType::OPAQUE, OpaqueInfo{name, executable});
}

std::shared_ptr<BlobWriter> Writer::createTensorData(const TensorDataInfo& info)
{
    return open<SizedBlobWriter>(BlobType::DATA_TENSOR, info, info.tensorInfo().sizeInBytes());
}

std::shared_ptr<BlobWriter> Writer::createFeedData(const FeedDataInfo& info)
{
    return open<SizedBlobWriter>(BlobType::DATA_FEED, info, info.sizeInBytes());
}

std::shared_ptr<MultiFeedWriter> Writer::createMultiFeedData()
{
    return open<InterleavedFeeds>();
}

void Writer::write(const Metadata& metadata)
{
    finishOpenBlob();
    putHeader(m_out, BlobType::METADATA, metadata, 0);
}

void Writer::copy(const Blob& blob)
{
    finishOpenBlob();
    std::string piece;
    for (std::int64_t done = 0; done < blob.size; done += std::ssize(piece)) {
        piece.resize(std::min<std::int64_t>(blob.size - done, 1 << 20));
        blob.input->read(blob.offset + done, piece.data(), std::ssize(piece));
        put(m_out, piece);
    }
}

void Writer::close()
{
    if (m_isClosed)
        return;
    finishOpenBlob();
    m_isClosed = true;
    checkOutput(m_out.flush());
}

FileWriter::FileWriter(const std::string& path, Mode mode)
    : OpenedFile{std::ofstream(path,
                               std::ios::binary | (mode == Mode::Append ? std::ios::app : std::ios::trunc))},
      Writer(file)
{
    if (!file)
        throw failure(Tr::tr("%1 cannot be written: %2."), {path, std::generic_category().message(errno)});
}

} // namespace popef
