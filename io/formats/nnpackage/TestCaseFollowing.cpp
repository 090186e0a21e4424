#include "io/formats/nnpackage/TestCaseFollowing.h"

#include "io/formats/hdf5/Hdf5.h"
#include "model/edit/PackageEdits.h"
#include "model/tensor/Conversions.h"

namespace netloupe {
namespace {

/// The original package's port that this one stands for. A replaced model keeps the ports of the old one.
PackagePort originalPortOf(const Revision& revision, const PackagePort& port, bool isInput)
{
    const ModelOrigin& origin = revision.models[port.model];
    if (origin.document != revision.original)
        return port;
    const ModelOrigin::GraphOrigin& graph = origin.graphs[port.graph];
    return {origin.model, port.graph, (isInput ? graph.inputs : graph.outputs)[port.position]};
}

} // namespace

FollowedTestCase followTestCase(const Revision& revision, const BytesPtr& file, bool areInputs)
{
    const Document& now = *revision.document;
    const Document& old = *revision.original;
    const auto side = areInputs ? &Package::inputs : &Package::outputs;
    const std::vector<PackagePort>& oldPorts = *old.package.*side;
    std::vector<std::ptrdiff_t> positions;
    bool isSame = (*now.package.*side).size() == oldPorts.size();
    const auto declared = [&](const Document& package, const PackagePort& port) -> const Tensor& {
        return package.valueAt(valueAtPort(package, port, areInputs)).tensor;
    };
    for (const PackagePort& port : *now.package.*side) {
        const auto oldPort = std::ranges::find(oldPorts, originalPortOf(revision, port, areInputs));
        if (oldPort == oldPorts.end() || declared(now, port).shape != declared(old, *oldPort).shape ||
            declared(now, port).type != declared(old, *oldPort).type)
            return {.isLost = true};
        isSame = isSame && oldPort - oldPorts.begin() == std::ssize(positions) &&
                 declared(now, port).quantization == declared(old, *oldPort).quantization;
        positions.push_back(oldPort - oldPorts.begin());
    }
    if (isSame)
        return {};

    Document stored;
    hdf5Format().read({file}, stored);
    FollowedTestCase followed;
    for (std::size_t i = 0; i < positions.size(); ++i) {
        const auto entry = std::ranges::find(stored.bundle, positions[i], &Entry::position);
        if (entry == stored.bundle.end() || (*entry)->isRawBytes || (*entry)->feed)
            return {.isLost = true};
        Tensor tensor = (*entry)->tensor;
        const Tensor& port = declared(now, (*now.package.*side)[i]);
        tensor.quantization =
            isInteger(tensor.type) ? declared(old, oldPorts[positions[i]]).quantization : Quantization();
        const bool hasNewScale = isQuantized(tensor) && tensor.quantization != port.quantization;
        followed.tensors.push_back(hasNewScale ? quantized(realValues(tensor), tensor.type, port.quantization)
                                               : tensor);
    }
    return followed;
}

} // namespace netloupe
