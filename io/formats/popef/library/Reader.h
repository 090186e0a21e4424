#pragma once

#include "io/formats/popef/library/Input.h"
#include "io/formats/popef/library/Types.h"

#include <istream>
#include <string_view>

namespace popef {

/// Where a blob lies. It keeps its input open, so a copy stays valid without the Reader.
struct Blob {
    InputPtr input;
    BlobType type = BlobType::OPAQUE;
    std::string version;
    /// With its header.
    std::int64_t offset = 0;
    std::int64_t size = 0;
    std::int64_t payloadOffset = 0;

    std::int64_t payloadSize() const { return offset + size - payloadOffset; }
    /// The payload as it is stored. Each call gives an independent stream.
    std::unique_ptr<std::istream> getStandaloneDataStream() const;
    std::string readData() const;
};

/// A payload that is opened when it is first read. A copy starts from the beginning.
class BlobStream final : public std::istream {
public:
    explicit BlobStream(Blob blob = {}, bool isCompressed = false);
    BlobStream(const BlobStream& other) : BlobStream(other.m_buffer.blob, other.m_buffer.isCompressed) {}
    BlobStream& operator=(const BlobStream& other);

private:
    struct Buffer final : std::streambuf {
        std::streambuf& opened();
        int_type underflow() override { return opened().sgetc(); }
        int_type uflow() override { return opened().sbumpc(); }
        int_type pbackfail(int_type) override { return opened().sungetc(); }
        std::streamsize xsgetn(char* out, std::streamsize count) override
        {
            return opened().sgetn(out, count);
        }
        pos_type seekoff(off_type offset, seekdir from, openmode mode) override
        {
            return opened().pubseekoff(offset, from, mode);
        }
        pos_type seekpos(pos_type position, openmode mode) override
        {
            return opened().pubseekpos(position, mode);
        }

        Blob blob;
        bool isCompressed = false;
        std::unique_ptr<std::istream> stream;
    };

    Buffer m_buffer;
};

struct ExecutableReader : Blob, ExecutableInfo {
    /// Whether the payload is compressed and starts as a zlib stream does.
    bool isZlib() const;
    /// Decompressed. Reading throws if the codec is unknown.
    std::unique_ptr<std::istream> getStandaloneExecutableStream() const;
    std::string readExecutable() const;

    BlobStream executable{*this, uncompressedSize.has_value()};
};

struct OpaqueReader : Blob, OpaqueInfo {
    BlobStream data{*this};
};

struct MetadataBlob : Blob, Metadata {};

struct TensorReader : Blob {
    TensorDataInfo info;
    BlobStream data{*this};
};

struct FeedReader : Blob {
    FeedDataInfo info;
    BlobStream data{*this};
};

/// Lists the blobs of any number of inputs, in the order parsed, and reads descriptors only.
/// Parsing throws where an input is damaged or cut short; the whole blobs before that place stay listed.
class Reader {
public:
    /// Whether 16 bytes are how a PopEF file starts.
    static bool recognises(std::string_view head);

    void parseFile(const std::string& path);
    /// The stream must be able to seek. It is read again whenever a payload is.
    void parseStream(std::shared_ptr<std::istream> stream);
    void parse(const InputPtr& input);

    const std::vector<ExecutableReader>& executables() const { return m_executables; }
    const std::vector<MetadataBlob>& metadata() const { return m_metadata; }
    const std::vector<TensorReader>& tensors() const { return m_tensors; }
    const std::vector<FeedReader>& feeds() const { return m_feeds; }
    const std::vector<OpaqueReader>& opaqueBlobs() const { return m_opaqueBlobs; }
    /// Of types newer than this library. All that follows the header is their payload.
    const std::vector<Blob>& unknownBlobs() const { return m_unknownBlobs; }

private:
    /// Returns where the next blob starts.
    std::int64_t parseBlob(const InputPtr& input, std::int64_t offset);

    std::vector<ExecutableReader> m_executables;
    std::vector<MetadataBlob> m_metadata;
    std::vector<TensorReader> m_tensors;
    std::vector<FeedReader> m_feeds;
    std::vector<OpaqueReader> m_opaqueBlobs;
    std::vector<Blob> m_unknownBlobs;
};

} // namespace popef
