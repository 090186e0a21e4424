#pragma once

#include "runtime/engine/Kernel.h"

namespace netloupe::interpreter {

using KernelList = std::span<const Kernel>;

/// Null if we cannot run the operator.
const Kernel* findKernel(const Operator& op);
/// By name.
std::vector<const Kernel*> allKernels();

/// The little-endian int32 fields of a custom operator's raw options. Throws Error if there are fewer.
Shape rawOptions(const Call& call, std::int64_t count);

// The families, a file each.
KernelList activationKernels();
KernelList arithmeticKernels();
KernelList comparisonKernels();
KernelList controlKernels();
KernelList conversionKernels();
KernelList detectionKernels();
KernelList gatherKernels();
KernelList generatorKernels();
KernelList hashTableKernels();
KernelList layerKernels();
KernelList lstmKernels();
KernelList mathKernels();
KernelList normalizationKernels();
KernelList poolKernels();
KernelList rearrangingKernels();
KernelList recurrentKernels();
KernelList reductionKernels();
KernelList resizeKernels();
KernelList scatterKernels();
KernelList searchKernels();
KernelList signalBandKernels();
KernelList signalFrameKernels();
KernelList sliceKernels();
KernelList softmaxKernels();
KernelList spectrumKernels();
KernelList stableHloKernels();
KernelList volumeKernels();

} // namespace netloupe::interpreter
