#include "io/formats/tflite/saving/OperatorCodes.h"

#include "io/formats/tflite/saving/Options.h"

namespace netloupe {
namespace {

template <class Visit>
void forEachStoredNode(FlatNode& model, const Visit& visit)
{
    for (FlatNode& graph : model.list("subgraphs"))
        std::ranges::for_each(graph.list("operators"), visit);
}

} // namespace

std::int64_t operatorCodeIndex(FlatNode& model, Flavour format, const Operator& op)
{
    FlatNode wanted = operatorCodeNode(model, format, op.name);
    if (op.version != 1)
        wanted.set("version", std::int64_t(op.version));
    FlatNode::Nodes& codes = model.list("operator_codes");
    const auto same = std::ranges::find_if(codes, [&](FlatNode& code) {
        return std::ranges::all_of(
            std::array{"builtin_code", "deprecated_builtin_code", "version"},
            [&](const char* field) { return code.integer(field) == wanted.integer(field); });
    });
    const std::int64_t index = same - codes.begin();
    if (same == codes.end())
        codes.push_back(std::move(wanted));
    return index;
}

std::set<std::int64_t> usedOperatorCodes(FlatNode& model)
{
    std::set<std::int64_t> used;
    forEachStoredNode(model, [&](FlatNode& node) { used.insert(node.integer("opcode_index")); });
    return used;
}

void dropOperatorCodesLeftUnused(FlatNode& model, const std::set<std::int64_t>& usedBefore)
{
    const std::set<std::int64_t> used = usedOperatorCodes(model);
    if (std::ranges::includes(used, usedBefore))
        return;
    FlatNode::Nodes& codes = model.list("operator_codes");
    FlatNode::Nodes kept;
    std::map<std::int64_t, std::int64_t> moved;
    for (std::int64_t index = 0; index < std::ssize(codes); ++index) {
        if (index != std::ssize(kept))
            moved[index] = std::ssize(kept);
        if (used.contains(index) || !usedBefore.contains(index))
            kept.push_back(std::move(codes[index]));
    }
    codes = std::move(kept);
    forEachStoredNode(model, [&](FlatNode& node) {
        if (const auto found = moved.find(node.integer("opcode_index")); found != moved.end())
            node.set("opcode_index", found->second);
    });
}

} // namespace netloupe
