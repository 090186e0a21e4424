#pragma once

#include "io/formats/popef/library/Input.h"
#include "io/formats/popef/library/Records.h"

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
    std::unique_ptr<std::istream> stream() const;
    std::string data() const;
};

struct ExecutableBlob : Blob, ExecutableInfo {
    /// Whether the payload is compressed and starts as a zlib stream does.
    bool isZlib() const;
    /// Decompressed. Reading throws if the codec is unknown.
    std::unique_ptr<std::istream> executableStream() const;
    std::string executable() const;
};

struct OpaqueBlob : Blob, OpaqueInfo {};
struct MetadataBlob : Blob, Metadata {};

struct TensorBlob : Blob {
    TensorDataInfo info;
};

struct FeedBlob : Blob {
    FeedDataInfo info;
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

    const std::vector<ExecutableBlob>& executables() const { return m_executables; }
    const std::vector<MetadataBlob>& metadata() const { return m_metadata; }
    const std::vector<TensorBlob>& tensors() const { return m_tensors; }
    const std::vector<FeedBlob>& feeds() const { return m_feeds; }
    const std::vector<OpaqueBlob>& opaqueBlobs() const { return m_opaqueBlobs; }
    /// Of types newer than this library. All that follows the header is their payload.
    const std::vector<Blob>& unknownBlobs() const { return m_unknownBlobs; }

private:
    /// Returns where the next blob starts.
    std::int64_t parseBlob(const InputPtr& input, std::int64_t offset);

    std::vector<ExecutableBlob> m_executables;
    std::vector<MetadataBlob> m_metadata;
    std::vector<TensorBlob> m_tensors;
    std::vector<FeedBlob> m_feeds;
    std::vector<OpaqueBlob> m_opaqueBlobs;
    std::vector<Blob> m_unknownBlobs;
};

} // namespace popef
