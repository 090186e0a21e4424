#include "io/formats/popef/library/Messages.h"

#include "io/formats/popef/library/OldCapnp.h"
#include "io/formats/popef/library/Wording.h"

#include <capnp/any.h>
#include <capnp/message.h>
#include <capnp/serialize-packed.h>
#include <kj/debug.h>
#include <popef.capnp.h>

#include <cstring>

namespace popef {
namespace {

constexpr std::uint64_t notCompressed = ~std::uint64_t(0);

/// Pairs a record with its message, and copies each way.
template <class Record>
struct Codec;

std::string textOf(capnp::Text::Reader text)
{
    return {text.begin(), text.size()};
}

template <class Number>
std::vector<Number> numbersOf(typename capnp::List<Number>::Reader list)
{
    std::vector<Number> numbers;
    for (const Number number : list)
        numbers.push_back(number);
    return numbers;
}

template <class Number>
kj::ArrayPtr<const Number> listOf(const std::vector<Number>& numbers)
{
    return {numbers.data(), numbers.size()};
}

template <class Record, class List>
std::vector<Record> decodeAll(List list)
{
    std::vector<Record> records;
    for (const auto message : list)
        records.push_back(Codec<Record>::decode(message));
    return records;
}

template <class Record, class List>
void encodeAll(const std::vector<Record>& records, List list)
{
    for (unsigned i = 0; i < records.size(); ++i)
        Codec<Record>::encode(records[i], list[i]);
}

template <>
struct Codec<BlobHeader> {
    using Wire = wire::BlobHeader;
    static BlobHeader decode(Wire::Reader in)
    {
        return {textOf(in.getVersion()), BlobType(in.getType()), in.getSize()};
    }
    static void encode(const BlobHeader& header, Wire::Builder out)
    {
        out.setVersion(header.version);
        out.setType(std::uint16_t(header.type));
        out.setSize(header.size);
    }
};

template <>
struct Codec<ExecutableInfo> {
    using Wire = wire::Executable;
    static ExecutableInfo decode(Wire::Reader in)
    {
        // Files from before compression have no such field, which then reads as 0.
        const bool hasSize = capnp::AnyStruct::Reader(in).getDataSection().size() > 0;
        const bool isCompressed = hasSize && in.getUncompressedSize() != notCompressed;
        return {textOf(in.getName()), isCompressed ? std::optional(in.getUncompressedSize()) : std::nullopt};
    }
    static void encode(const ExecutableInfo& info, Wire::Builder out)
    {
        out.setName(info.name);
        out.setUncompressedSize(info.uncompressedSize.value_or(notCompressed));
    }
};

template <>
struct Codec<OpaqueInfo> {
    using Wire = wire::Opaque;
    static OpaqueInfo decode(Wire::Reader in) { return {textOf(in.getName()), textOf(in.getExecutable())}; }
    static void encode(const OpaqueInfo& info, Wire::Builder out)
    {
        out.setName(info.name);
        out.setExecutable(info.executable);
    }
};

template <>
struct Codec<TensorInfo> {
    using Wire = wire::TensorInfo;
    static TensorInfo decode(Wire::Reader in)
    {
        return {DataType(in.getDataType()), numbersOf<std::int64_t>(in.getShape())};
    }
    static void encode(const TensorInfo& info, Wire::Builder out)
    {
        out.setDataType(std::uint16_t(info.dataType()));
        out.setShape(listOf(info.shape()));
    }
};

template <>
struct Codec<TensorDataInfo> {
    using Wire = wire::TensorDataInfo;
    static TensorDataInfo decode(Wire::Reader in)
    {
        return {textOf(in.getName()), Codec<TensorInfo>::decode(in.getTensorInfo())};
    }
    static void encode(const TensorDataInfo& info, Wire::Builder out)
    {
        out.setName(info.name());
        Codec<TensorInfo>::encode(info.tensorInfo(), out.initTensorInfo());
    }
};

template <>
struct Codec<FeedDataInfo> {
    using Wire = wire::FeedDataInfo;
    static FeedDataInfo decode(Wire::Reader in)
    {
        return {textOf(in.getName()), Codec<TensorInfo>::decode(in.getTensorInfo()), in.getNumTensors()};
    }
    static void encode(const FeedDataInfo& info, Wire::Builder out)
    {
        out.setName(info.name());
        Codec<TensorInfo>::encode(info.tensorInfo(), out.initTensorInfo());
        out.setNumTensors(info.numTensors());
    }
};

template <>
struct Codec<Option> {
    using Wire = wire::Option;
    static Option decode(Wire::Reader in) { return {textOf(in.getName()), textOf(in.getValue())}; }
    static void encode(const Option& option, Wire::Builder out)
    {
        out.setName(option.name);
        out.setValue(option.value);
    }
};

template <>
struct Codec<ProgramInfo> {
    using Wire = wire::ProgramInfo;
    static ProgramInfo decode(Wire::Reader in) { return {in.getIndex(), textOf(in.getName())}; }
    static void encode(const ProgramInfo& program, Wire::Builder out)
    {
        out.setIndex(program.index);
        out.setName(program.name);
    }
};

template <>
struct Codec<Anchor> {
    using Wire = wire::Anchor;
    static Anchor decode(Wire::Reader in)
    {
        return {.name = textOf(in.getName()),
                .type = TensorType(in.getType()),
                .tensorInfo = Codec<TensorInfo>::decode(in.getTensorInfo()),
                .handle = textOf(in.getHandle()),
                .programs = numbersOf<std::uint32_t>(in.getPrograms()),
                .isPerReplica = in.getIsPerReplica(),
                .useRemoteBuffers = in.getUseRemoteBuffers(),
                .repeats = in.getRepeats()};
    }
    static void encode(const Anchor& anchor, Wire::Builder out)
    {
        out.setName(anchor.name);
        out.setType(std::uint16_t(anchor.type));
        Codec<TensorInfo>::encode(anchor.tensorInfo, out.initTensorInfo());
        out.setHandle(anchor.handle);
        out.setPrograms(listOf(anchor.programs));
        out.setIsPerReplica(anchor.isPerReplica);
        out.setUseRemoteBuffers(anchor.useRemoteBuffers);
        out.setRepeats(anchor.repeats);
    }
};

template <>
struct Codec<Metadata> {
    using Wire = wire::Metadata;
    static Metadata decode(Wire::Reader in)
    {
        const wire::ProgramFlow::Reader flow = in.getProgramFlow();
        return {.executable = textOf(in.getExecutable()),
                .anchors = decodeAll<Anchor>(in.getAnchors()),
                .programFlow = {numbersOf<std::uint32_t>(flow.getLoad()),
                                numbersOf<std::uint32_t>(flow.getMain()),
                                numbersOf<std::uint32_t>(flow.getSave())},
                .programsMap = decodeAll<ProgramInfo>(in.getProgramsMap()),
                .engineOptions = decodeAll<Option>(in.getEngineOptions()),
                .deviceOptions = decodeAll<Option>(in.getDeviceOptions()),
                .seedHandle = textOf(in.getSeedHandle()),
                .replicationFactor = in.getReplicationFactor(),
                .numIpus = in.getNumIpus(),
                .numProcesses = in.getNumProcesses(),
                .ipuVersion = in.getIpuVersion(),
                .deviceIterations = in.getDeviceIterations(),
                .isPOD = in.getIsPod(),
                .isInference = in.getIsInference()};
    }
    static void encode(const Metadata& metadata, Wire::Builder out)
    {
        out.setExecutable(metadata.executable);
        encodeAll(metadata.anchors, out.initAnchors(metadata.anchors.size()));
        wire::ProgramFlow::Builder flow = out.initProgramFlow();
        flow.setLoad(listOf(metadata.programFlow.load));
        flow.setMain(listOf(metadata.programFlow.main));
        flow.setSave(listOf(metadata.programFlow.save));
        encodeAll(metadata.programsMap, out.initProgramsMap(metadata.programsMap.size()));
        encodeAll(metadata.engineOptions, out.initEngineOptions(metadata.engineOptions.size()));
        encodeAll(metadata.deviceOptions, out.initDeviceOptions(metadata.deviceOptions.size()));
        out.setSeedHandle(metadata.seedHandle);
        out.setReplicationFactor(metadata.replicationFactor);
        out.setNumIpus(metadata.numIpus);
        out.setNumProcesses(metadata.numProcesses);
        out.setIpuVersion(metadata.ipuVersion);
        out.setDeviceIterations(metadata.deviceIterations);
        out.setIsPod(metadata.isPOD);
        out.setIsInference(metadata.isInference);
    }
};

bool holdsMore(capnp::AnyStruct::Reader stored, capnp::AnyStruct::Reader kept);

bool holdsMore(capnp::AnyPointer::Reader stored, capnp::AnyPointer::Reader kept)
{
    if (stored.isStruct())
        return holdsMore(stored.getAs<capnp::AnyStruct>(), kept.getAs<capnp::AnyStruct>());
    if (stored.isNull() || kept.isNull())
        return !stored.isNull();
    if (kept.getAs<capnp::AnyList>().getElementSize() != capnp::ElementSize::INLINE_COMPOSITE)
        return false;
    const auto storedList = stored.getAs<capnp::AnyList>().as<capnp::List<capnp::AnyStruct>>();
    const auto keptList = kept.getAs<capnp::AnyList>().as<capnp::List<capnp::AnyStruct>>();
    for (unsigned i = 0; i < storedList.size(); ++i) {
        if (holdsMore(storedList[i], keptList[i]))
            return true;
    }
    return false;
}

bool holdsMore(capnp::AnyStruct::Reader stored, capnp::AnyStruct::Reader kept)
{
    const auto storedData = stored.getDataSection();
    const auto keptData = kept.getDataSection();
    for (std::size_t i = 0; i < storedData.size(); ++i) {
        if (storedData[i] != (i < keptData.size() ? keptData[i] : 0))
            return true;
    }
    const auto storedPointers = stored.getPointerSection();
    const auto keptPointers = kept.getPointerSection();
    for (unsigned i = 0; i < storedPointers.size(); ++i) {
        if (holdsMore(storedPointers[i],
                      i < keptPointers.size() ? keptPointers[i] : capnp::AnyPointer::Reader()))
            return true;
    }
    return false;
}

} // namespace

class MessageCursor::Stream final : public kj::BufferedInputStream {
public:
    explicit Stream(MessageCursor& cursor) : m_cursor(cursor) {}

    kj::ArrayPtr<const kj::byte> tryGetReadBuffer() override
    {
        constexpr std::int64_t readAhead = 256;
        std::string& ahead = m_cursor.m_ahead;
        const std::int64_t left = m_cursor.m_end - m_cursor.m_position;
        if (left <= 0)
            return nullptr;
        if (m_cursor.m_position >= m_cursor.m_aheadOffset + std::ssize(ahead)) {
            ahead.resize(std::min(readAhead, left));
            m_cursor.m_aheadOffset = m_cursor.m_position;
            m_cursor.m_input.read(m_cursor.m_position, ahead.data(), std::ssize(ahead));
        }
        const std::int64_t used = m_cursor.m_position - m_cursor.m_aheadOffset;
        return {reinterpret_cast<const kj::byte*>(ahead.data()) + used,
                std::size_t(std::min(std::ssize(ahead) - used, left))};
    }

    std::size_t tryRead(void* out, std::size_t, std::size_t most) override
    {
        const std::int64_t count = std::min(std::int64_t(most), m_cursor.m_end - m_cursor.m_position);
        const kj::ArrayPtr<const kj::byte> ready = tryGetReadBuffer();
        if (count > std::int64_t(ready.size()))
            m_cursor.m_input.read(m_cursor.m_position, static_cast<char*>(out), count);
        else if (count > 0)
            std::memcpy(out, ready.begin(), count);
        m_cursor.m_position += count;
        return count;
    }

    void skip(std::size_t count) override
    {
        if (std::int64_t(count) > m_cursor.m_end - m_cursor.m_position)
            kj::throwRecoverableException(KJ_EXCEPTION(FAILED, "cut short"));
        m_cursor.m_position += std::int64_t(count);
    }

private:
    MessageCursor& m_cursor;
};

template <class Visit>
auto MessageCursor::readMessage(const Visit& visit)
{
    const std::int64_t start = m_position;
    try {
        Stream stream(*this);
        // An unpacked message starts with its small count of segments in four bytes; packing drops the zeros.
        char first[2] = {};
        stream.read(first, sizeof(first));
        m_position = start;
        // A real message has about a word for each packed byte. A damaged one may claim a million empty
        // records.
        const capnp::ReaderOptions options{.traversalLimitInWords = std::uint64_t(
                                               std::min<std::int64_t>(4096 + 8 * (m_end - start), 8 << 20))};
        if (first[1] == 0) {
            capnp::InputStreamMessageReader message(stream, options);
            return visit(message);
        }
        capnp::PackedMessageReader message(stream, options);
        return visit(message);
    } catch (const kj::Exception&) {
        throw failure(Tr::tr("The record at byte %1 is damaged or cut short."), {std::to_string(start)});
    }
}

template <class Record>
Record MessageCursor::read()
{
    return readMessage([](capnp::MessageReader& message) {
        return Codec<Record>::decode(message.getRoot<typename Codec<Record>::Wire>());
    });
}

template <class Record>
bool MessageCursor::skipsNewerFields()
{
    return readMessage([](capnp::MessageReader& message) {
        using Wire = typename Codec<Record>::Wire;
        const auto stored = message.getRoot<Wire>();
        capnp::MallocMessageBuilder kept;
        Codec<Record>::encode(Codec<Record>::decode(stored), kept.initRoot<Wire>());
        return holdsMore(capnp::AnyStruct::Reader(stored),
                         capnp::AnyStruct::Reader(kept.getRoot<Wire>().asReader()));
    });
}

template <class Record>
std::string encodeMessage(const Record& record)
{
    capnp::MallocMessageBuilder message;
    Codec<Record>::encode(record, message.initRoot<typename Codec<Record>::Wire>());
    const kj::Array<capnp::word> words = capnp::messageToFlatArray(message);
    return {words.asChars().begin(), words.asChars().size()};
}

template BlobHeader MessageCursor::read();
template ExecutableInfo MessageCursor::read();
template OpaqueInfo MessageCursor::read();
template TensorDataInfo MessageCursor::read();
template FeedDataInfo MessageCursor::read();
template Metadata MessageCursor::read();

template bool MessageCursor::skipsNewerFields<BlobHeader>();
template bool MessageCursor::skipsNewerFields<ExecutableInfo>();
template bool MessageCursor::skipsNewerFields<OpaqueInfo>();
template bool MessageCursor::skipsNewerFields<TensorDataInfo>();
template bool MessageCursor::skipsNewerFields<FeedDataInfo>();
template bool MessageCursor::skipsNewerFields<Metadata>();

template std::string encodeMessage(const BlobHeader&);
template std::string encodeMessage(const ExecutableInfo&);
template std::string encodeMessage(const OpaqueInfo&);
template std::string encodeMessage(const TensorDataInfo&);
template std::string encodeMessage(const FeedDataInfo&);
template std::string encodeMessage(const Metadata&);

} // namespace popef
