#include "runtime/kernels/Kernels.h"

#include <QtEndian>

namespace netloupe::interpreter {
namespace {

const std::map<QString, const Kernel*>& kernelsByName()
{
    static const auto all = [] {
        std::map<QString, const Kernel*> byName;
        for (const KernelList list :
             {activationKernels(),    arithmeticKernels(), comparisonKernels(), controlKernels(),
              conversionKernels(),    layerKernels(),      mathKernels(),       poolKernels(),
              rearrangingKernels(),   reductionKernels(),  sliceKernels(),      softmaxKernels(),
              generatorKernels(),     detectionKernels(),  gatherKernels(),     lstmKernels(),
              normalizationKernels(), recurrentKernels(),  resizeKernels(),     scatterKernels(),
              searchKernels(),        spectrumKernels(),   stableHloKernels(),  volumeKernels(),
              hashTableKernels(),     signalBandKernels(), signalFrameKernels()}) {
            for (const Kernel& kernel : list)
                byName[QString::fromLatin1(kernel.name)] = &kernel;
        }
        return byName;
    }();
    return all;
}

} // namespace

const Kernel* findKernel(const Operator& op)
{
    const auto found = kernelsByName().find(op.name);
    // A custom operator may take a builtin's name, which is in capitals, and mean something else.
    if (found == kernelsByName().end() || (op.family == OperatorFamily::Custom && op.name.isUpper()))
        return nullptr;
    return found->second;
}

std::vector<const Kernel*> allKernels()
{
    std::vector<const Kernel*> kernels;
    for (const auto& [name, kernel] : kernelsByName())
        kernels.push_back(kernel);
    return kernels;
}

Shape rawOptions(const Call& call, std::int64_t count)
{
    const auto* stored = call.attribute<BytesPtr>("custom_options");
    if (!stored || (*stored)->size() < count * 4)
        fail(Tr::tr("The custom options must have at least %1 bytes."), count * 4);
    const QByteArray bytes = (*stored)->read(0, count * 4);
    Shape fields;
    for (std::int64_t field = 0; field < count; ++field)
        fields.push_back(qFromLittleEndian<std::int32_t>(bytes.constData() + field * 4));
    return fields;
}

} // namespace netloupe::interpreter
