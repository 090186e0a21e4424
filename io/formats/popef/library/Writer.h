#pragma once

#include "io/formats/popef/library/Reader.h"

#include <fstream>

namespace popef {

/// What a Writer has handed out and not yet finished. Only the newest is live: using an older one throws.
class OpenBlob {
public:
    virtual ~OpenBlob() = default;
    /// Throws if a tensor or feed lacks bytes. The Writer calls it before the next blob, and on close().
    void close();

protected:
    void checkLive() const;
    virtual void finish() = 0;

private:
    bool m_isClosed = false;
};

/// Takes the payload of one blob, through write() or `stream`. Both throw for a byte too many.
class BlobWriter : public OpenBlob, private std::streambuf {
public:
    void write(const char* bytes, std::int64_t count);

    std::ostream stream{this};

protected:
    BlobWriter();
    virtual void append(std::string_view bytes) = 0;

private:
    std::streamsize xsputn(const char* bytes, std::streamsize count) override;
    int_type overflow(int_type character) override;
};

/// Takes several feeds at once, in any order and in pieces of any size. They land in the order added; what
/// cannot be written yet waits in a temporary file, not in memory.
class MultiFeedWriter : public OpenBlob {
public:
    /// Throws if the name is taken.
    virtual void addFeed(const FeedDataInfo& info) = 0;
    /// Throws for an unknown name, or a byte too many.
    virtual void write(const std::string& name, const char* bytes, std::int64_t count) = 0;
};

/// Writes blobs to a binary stream, which need not be able to seek and must outlive it.
class Writer {
public:
    explicit Writer(std::ostream& out) : m_out(out) {}
    /// Closes, but cannot report a failure: call close() for that.
    virtual ~Writer();
    Writer(const Writer&) = delete;
    Writer& operator=(const Writer&) = delete;

    std::shared_ptr<BlobWriter> createExecutable(const std::string& name, bool compress = false);
    std::shared_ptr<BlobWriter> createOpaqueBlob(const std::string& name, const std::string& executable);
    std::shared_ptr<BlobWriter> createTensorData(const TensorDataInfo& info);
    std::shared_ptr<BlobWriter> createFeedData(const FeedDataInfo& info);
    std::shared_ptr<MultiFeedWriter> createMultiFeedData();
    void write(const Metadata& metadata);
    /// Copies a blob of any type byte for byte.
    void copy(const Blob& blob);

    void close();

private:
    void finishOpenBlob();
    template <class Kind, class... Arguments>
    std::shared_ptr<Kind> open(Arguments&&... arguments);

    std::ostream& m_out;
    std::shared_ptr<OpenBlob> m_open;
    bool m_isClosed = false;
};

/// A base of FileWriter, so that the file opens before the Writer and closes after it.
struct OpenedFile {
    std::ofstream file;
};

class FileWriter final : private OpenedFile, public Writer {
public:
    enum class Mode : std::uint8_t { Overwrite, Append };

    explicit FileWriter(const std::string& path, Mode mode = Mode::Overwrite);
};

} // namespace popef
