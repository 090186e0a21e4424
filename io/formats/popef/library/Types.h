#pragma once

#include <cstdint>
#include <optional>
#include <stdexcept>
#include <string>
#include <tuple>
#include <vector>

// What the blobs of a PopEF file say about themselves.
namespace popef {

/// Every failure of this library.
class Exception : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

/// Gives an English sentence, with %1, %2... for its details, in the user's language.
using Translator = std::string (*)(const char* english);
/// For the messages of all later exceptions. Without one they are English.
void setTranslator(Translator translator);

// A file may hold numbers that these three do not list. They are kept.
enum class BlobType : std::uint16_t { POPLAR_EXECUTABLE, METADATA, DATA_TENSOR, DATA_FEED, OPAQUE };
enum class TensorType : std::uint16_t { UNKNOWN, INPUT, OUTPUT };
enum class DataType : std::uint16_t {
    BOOL,
    F8,
    F16,
    F32,
    F64,
    S8,
    U8,
    S16,
    U16,
    S32,
    U32,
    S64,
    U64,
    F8143,
    F8152
};

// Records compare by their fields(). These headers are C++17, which has no default for that.
template <class Record, class = decltype(std::declval<Record>().fields())>
bool operator==(const Record& a, const Record& b)
{
    return a.fields() == b.fields();
}

template <class Record, class = decltype(std::declval<Record>().fields())>
bool operator!=(const Record& a, const Record& b)
{
    return !(a == b);
}

class TensorInfo {
public:
    TensorInfo() = default;
    TensorInfo(DataType dataType, std::vector<std::int64_t> shape)
        : m_dataType(dataType), m_shape(std::move(shape))
    {
    }

    void setDataType(DataType dataType) { m_dataType = dataType; }
    void setShape(std::vector<std::int64_t> shape) { m_shape = std::move(shape); }
    DataType dataType() const { return m_dataType; }
    /// Empty for a scalar.
    const std::vector<std::int64_t>& shape() const { return m_shape; }
    /// Throws for an unknown type, a negative dimension, or a size past 63 bits.
    std::int64_t sizeInBytes() const;

    auto fields() const { return std::tie(m_dataType, m_shape); }

private:
    DataType m_dataType = DataType::BOOL;
    std::vector<std::int64_t> m_shape;
};

class TensorDataInfo {
public:
    TensorDataInfo() = default;
    TensorDataInfo(std::string name, TensorInfo tensorInfo)
        : m_name(std::move(name)), m_tensorInfo(std::move(tensorInfo))
    {
    }

    void setName(std::string name) { m_name = std::move(name); }
    void setTensorInfo(TensorInfo tensorInfo) { m_tensorInfo = std::move(tensorInfo); }
    const std::string& name() const { return m_name; }
    const TensorInfo& tensorInfo() const { return m_tensorInfo; }

    auto fields() const { return std::tie(m_name, m_tensorInfo); }

private:
    std::string m_name;
    TensorInfo m_tensorInfo;
};

/// Its tensorInfo() describes one item.
class FeedDataInfo : public TensorDataInfo {
public:
    FeedDataInfo() = default;
    FeedDataInfo(std::string name, TensorInfo tensorInfo, std::uint32_t numTensors)
        : TensorDataInfo(std::move(name), std::move(tensorInfo)), m_numTensors(numTensors)
    {
    }

    void setNumTensors(std::uint32_t numTensors) { m_numTensors = numTensors; }
    std::uint32_t numTensors() const { return m_numTensors; }
    /// Of all items.
    std::int64_t sizeInBytes() const;

    auto fields() const { return std::tie(name(), tensorInfo(), m_numTensors); }

private:
    std::uint32_t m_numTensors = 0;
};

struct ExecutableInfo {
    std::string name;
    /// Set when the payload is compressed.
    std::optional<std::uint64_t> uncompressedSize;
};

struct OpaqueInfo {
    std::string name;
    std::string executable;
};

/// Where data enters or leaves an executable. Its name links it to the tensor or feed of that name.
struct Anchor {
    std::string name;
    TensorType type = TensorType::UNKNOWN;
    TensorInfo tensorInfo;
    std::string handle;
    std::vector<std::uint32_t> programs;
    bool isPerReplica = false;
    bool useRemoteBuffers = false;
    std::uint32_t repeats = 0;

    auto fields() const
    {
        return std::tie(name, type, tensorInfo, handle, programs, isPerReplica, useRemoteBuffers, repeats);
    }
};

struct Option {
    std::string name;
    std::string value;

    auto fields() const { return std::tie(name, value); }
};

/// The programs that load weights, compute, and save state.
struct ProgramFlow {
    std::vector<std::uint32_t> load;
    std::vector<std::uint32_t> main;
    std::vector<std::uint32_t> save;

    auto fields() const { return std::tie(load, main, save); }
};

struct ProgramInfo {
    std::uint32_t index = 0;
    std::string name;

    auto fields() const { return std::tie(index, name); }
};

struct Metadata {
    std::string executable;
    std::vector<Anchor> anchors;
    ProgramFlow programFlow;
    std::vector<ProgramInfo> programsMap;
    std::vector<Option> engineOptions;
    std::vector<Option> deviceOptions;
    std::string seedHandle;
    std::uint32_t replicationFactor = 0;
    std::uint32_t numIpus = 0;
    std::uint32_t numProcesses = 0;
    std::uint32_t ipuVersion = 0;
    std::uint32_t deviceIterations = 0;
    bool isPOD = false;
    bool isInference = false;

    auto fields() const
    {
        return std::tie(executable, anchors, programFlow, programsMap, engineOptions, deviceOptions,
                        seedHandle, replicationFactor, numIpus, numProcesses, ipuVersion, deviceIterations,
                        isPOD, isInference);
    }
};

} // namespace popef
