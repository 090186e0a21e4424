#include "model/fit/OfflinePlan.h"

#include "model/core/Error.h"

#include <QtEndian>

namespace netloupe {
namespace {

/// A version, the number of graphs, and that of all tensors.
constexpr std::int64_t planHeaderWords = 3;

/// By graph, and then for the end.
std::vector<std::int64_t> firstTensorsOf(const Model& model)
{
    std::vector<std::int64_t> firsts{0};
    for (const Graph& graph : model.graphs)
        firsts.push_back(firsts.back() + std::ssize(graph.values));
    return firsts;
}

} // namespace

BytesPtr offlinePlanOf(const Document& document)
{
    for (const EntryPtr& group : document.models.size() == 1 ? document.entries : Entries()) {
        for (const EntryPtr& entry : group->children ? group->children() : Entries()) {
            if (entry->kind == "metadata" && entry->name == offlinePlanName)
                return entry->bytes;
        }
    }
    return nullptr;
}

std::vector<std::int32_t> offsetsIn(const ByteSource& plan, const Model& model)
{
    const std::int64_t count = firstTensorsOf(model).back();
    std::vector<std::int32_t> words(planHeaderWords + count);
    const QByteArray bytes = plan.read(0, std::min(plan.size(), 4 * std::ssize(words)));
    qFromLittleEndian<std::int32_t>(bytes.data(), bytes.size() / 4, words.data());
    if (bytes.size() < 4 * std::ssize(words) || words[2] != count ||
        std::ranges::any_of(std::span(words).subspan(planHeaderWords),
                            [](std::int32_t offset) { return offset < -1; }))
        fail(Tr::tr("The metadata %1 does not hold an offset for each of the model's %2 tensors, so TFLite "
                    "Micro refuses the model. Remove that metadata."),
             QString(offlinePlanName), count);
    return {words.begin() + planHeaderWords, words.end()};
}

BytesPtr offlinePlanFor(const Arena& arena, const Model& model)
{
    const std::vector<std::int64_t> firsts = firstTensorsOf(model);
    std::vector<std::int32_t> words{0, std::int32_t(model.graphs.size()), std::int32_t(firsts.back())};
    words.resize(planHeaderWords + firsts.back(), -1);
    for (const ArenaBlock& block : arena.blocks) {
        if (block.isFixed)
            words[planHeaderWords + firsts[block.place.graph] + block.place.value] =
                std::int32_t(block.offset);
    }
    QByteArray bytes(4 * std::ssize(words), 0);
    qToLittleEndian<std::int32_t>(words.data(), std::ssize(words), bytes.data());
    return memoryBytes(bytes);
}

} // namespace netloupe
