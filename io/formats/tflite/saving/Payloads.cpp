#include "io/formats/tflite/saving/Payloads.h"

#include "io/core/LittleEndian.h"
#include "io/core/StoredTensor.h"
#include "model/core/Error.h"
#include "model/tensor/Ggml.h"

#include <flatbuffers/flexbuffers.h>

namespace netloupe {
namespace {

struct AttachedZip {
    std::int64_t start;
    std::int64_t directory;
    /// The directory and the record after it.
    QByteArray records;
    /// Where in `records` there are offsets that count from the start of the file.
    std::vector<qsizetype> offsets;
};

std::optional<AttachedZip> attachedZipOf(const ByteSource& file, std::int64_t end)
{
    const std::int64_t from = std::max(end - 64, file.size() - 65'557);
    const QByteArray tail =
        file.read(std::max<std::int64_t>(from, 0), file.size() - std::max<std::int64_t>(from, 0));
    const qsizetype last = tail.lastIndexOf("PK\5\6");
    if (last < 0 || last + 22 > tail.size() ||
        last + 22 + loadLittle<std::uint16_t>(tail.data(), last + 20) != tail.size())
        return std::nullopt;
    const std::int64_t size = loadLittle<std::uint32_t>(tail.data(), last + 12);
    const std::int64_t stated = loadLittle<std::uint32_t>(tail.data(), last + 16);
    const std::int64_t directory = file.size() - (tail.size() - last) - size;
    if (directory < 0 || (size > 0 && file.read(directory, 4) != "PK\1\2"))
        fail(Tr::tr("The attached files are in a zip64 archive, which cannot be moved."));
    AttachedZip zip{directory, directory, file.read(directory, file.size() - directory), {size + 16}};
    const char* records = zip.records.data();
    for (qsizetype at = 0; at + 46 <= size; at += 46 + loadLittle<std::uint16_t>(records, at + 28) +
                                                  loadLittle<std::uint16_t>(records, at + 30) +
                                                  loadLittle<std::uint16_t>(records, at + 32)) {
        zip.offsets.push_back(at + 42);
        zip.start = std::min(zip.start, loadLittle<std::uint32_t>(records, at + 42) + directory - stated);
    }
    // An archive that was only concatenated counts from its own start.
    if (stated != directory)
        zip.offsets.clear();
    return zip;
}

/// LiteRT's DISPATCH_OP gives the place of its compiled code in its options. `visit` may change that number.
template <class Visit>
void forEachBytecodeOffset(WrittenFlatTree& written, const Visit& visit)
{
    for (const auto& [payload, offset] : written.payloads) {
        if (payload.isOutside || payload.bytes->size() > 4096 || payload.bytes->size() < 24)
            continue;
        QByteArray options = payload.bytes->read(0, payload.bytes->size());
        auto* bytes = reinterpret_cast<std::uint8_t*>(options.data());
        if (options.contains("bytecode_offset") && flexbuffers::VerifyBuffer(bytes, options.size())) {
            visit(flexbuffers::GetRoot(bytes, options.size()).AsMap()["bytecode_offset"]);
            written.bytes->replace(offset, memoryBytes(options));
        }
    }
}

void moveBytecodeOffsets(WrittenFlatTree& written,
                         const std::vector<std::pair<FlatPayload, std::int64_t>>& moved)
{
    forEachBytecodeOffset(written, [&](flexbuffers::Reference place) {
        const std::int64_t old = place.AsInt64();
        for (const auto& [code, newOffset] : moved) {
            const bool holdsIt =
                code.oldOffset >= 0 && old >= code.oldOffset && old < code.oldOffset + code.bytes->size();
            if (holdsIt && !place.MutateInt(old - code.oldOffset + newOffset))
                fail(Tr::tr("The model's compiled code cannot be moved."));
        }
    });
}

/// Skips the zeros before the first compiled code, so that padding does not pile up from save to save.
std::int64_t startOfTail(WrittenFlatTree& written, const ByteSource& oldFile, std::int64_t end)
{
    std::int64_t first = oldFile.size();
    forEachBytecodeOffset(written, [&](flexbuffers::Reference place) {
        if (place.AsInt64() >= end)
            first = std::min<std::int64_t>(first, place.AsInt64());
    });
    const bool isPadding = first < oldFile.size() && first - end <= 8192 &&
                           oldFile.read(end, first - end).count('\0') == first - end;
    return isPadding ? first : end;
}

/// Starts and ends.
using CodeRanges = std::set<std::pair<std::int64_t, std::int64_t>>;

CodeRanges compiledCodeOf(const Model& model)
{
    CodeRanges ranges;
    for (const Graph& graph : model.graphs) {
        for (const Node& node : graph.nodes) {
            const auto start = fieldOf<std::int64_t>(node.attributes, "bytecode_offset");
            const auto size = fieldOf<std::int64_t>(node.attributes, "bytecode_size");
            if (start > 0 && size >= 0 && size <= std::numeric_limits<std::int64_t>::max() - start)
                ranges.emplace(start, start + size);
        }
    }
    return ranges;
}

/// Zeros take the place of code that no node uses any more, so the rest keeps its distances.
void appendWithoutUnusedCode(JoinedBytes& out, const BytesPtr& oldFile, std::int64_t start, std::int64_t end,
                             const CodeRanges& used, const CodeRanges& usedBefore)
{
    for (const auto& old : usedBefore) {
        const auto overlaps = [&](const auto& other) {
            return other.first < old.second && old.first < other.second;
        };
        if (old.first < start || old.second > end || std::ranges::any_of(used, overlaps))
            continue;
        out.append(byteRange(oldFile, start, old.first - start));
        const BytesPtr zeros = memoryBytes(QByteArray(1 << 20, '\0'));
        for (start = old.first; start < old.second; start += zeros->size())
            out.append(byteRange(zeros, 0, std::min(zeros->size(), old.second - start)));
        start = old.second;
    }
    out.append(byteRange(oldFile, start, end - start));
}

} // namespace

BytesPtr bufferBytesOf(const Tensor& tensor)
{
    if (tensor.type == ElementType::String) {
        const std::vector<QByteArray> strings = tensor.read().strings;
        QByteArray header = littleBytes(std::int32_t(strings.size()));
        QByteArray texts;
        for (std::size_t i = 0; i <= strings.size(); ++i) {
            header += littleBytes(std::int32_t(4 * (std::ssize(strings) + 2) + texts.size()));
            texts += i < strings.size() ? strings[i] : QByteArray();
        }
        return memoryBytes(header + texts);
    }
    if (const BytesPtr blocks = isGgml(tensor.type) ? ggmlBlocksOf(tensor) : nullptr)
        return blocks;
    if (unpackedType(tensor.type) != tensor.type && !isInteger(tensor.type))
        fail(Tr::tr("Values of type %1 cannot be written."), tensor.type);
    return storedBytes(tensor);
}

BytesPtr renumberedOperatorTable(const ByteSource& table, const std::vector<int>& origins)
{
    std::map<std::int64_t, QByteArray> sources;
    for (std::int64_t at = 4; at < table.size();) {
        const QByteArray head = table.read(at, 8);
        const std::int64_t size = 4 + 4 * std::int64_t(loadLittle<std::uint32_t>(head.data(), 4));
        sources[loadLittle<std::uint32_t>(head.data())] = table.read(at + 4, size);
        at += 4 + size;
    }
    QByteArray entries;
    std::uint32_t count = 0;
    for (std::size_t position = 0; position < origins.size(); ++position) {
        if (const auto found = sources.find(origins[position]); found != sources.end()) {
            entries += littleBytes(std::uint32_t(position)) + found->second;
            ++count;
        }
    }
    return memoryBytes(littleBytes(count) + entries);
}

void appendTail(WrittenFlatTree& written, const BytesPtr& oldFile, std::int64_t end, const Model& model,
                const Model& before)
{
    std::optional<AttachedZip> zip = attachedZipOf(*oldFile, end);
    end = startOfTail(written, *oldFile, end);
    std::vector<std::pair<FlatPayload, std::int64_t>> moved = written.payloads;
    // Less than this is padding, or vtables at the FlatBuffer's end.
    const CodeRanges used = compiledCodeOf(model);
    const CodeRanges usedBefore = compiledCodeOf(before);
    const bool isAbandoned = used.empty() && !usedBefore.empty() && usedBefore.rbegin()->second > end;
    if (const std::int64_t size = (zip ? zip->start : oldFile->size()) - end; size > 64 && !isAbandoned) {
        written.bytes->pad(4096, 4096 - end % 4096);
        moved.emplace_back(FlatPayload{byteRange(oldFile, end, size), end}, written.bytes->size());
        appendWithoutUnusedCode(*written.bytes, oldFile, end, end + size, used, usedBefore);
    } else if (!zip) {
        // XNNPACK may read this far past a buffer.
        written.bytes->append(memoryBytes(QByteArray(16, '\0')));
    }
    moveBytecodeOffsets(written, moved);
    if (!zip)
        return;
    const std::int64_t shift = written.bytes->size() - zip->start;
    for (const qsizetype at : zip->offsets) {
        const std::int64_t offset = loadLittle<std::uint32_t>(zip->records.data(), at) + shift;
        if (!std::in_range<std::uint32_t>(offset))
            fail(Tr::tr("The attached files would lie past 4 GiB, where their archive cannot reach."));
        zip->records.replace(at, 4, littleBytes(std::uint32_t(offset)));
    }
    written.bytes->append(byteRange(oldFile, zip->start, zip->directory - zip->start));
    written.bytes->append(memoryBytes(zip->records));
}

} // namespace netloupe
