#include "runtime/compute/Simd.h"

#include <hwy/cache_control.h>

#include <cstring>

// Vectors of unknown size cannot be held in arrays, and each further target costs build time.
#define HWY_DISABLED_TARGETS (HWY_SSSE3 | HWY_SVE | HWY_SVE2 | HWY_SVE_256 | HWY_SVE2_128 | HWY_RVV)
#define HWY_WANT_AVX3_DL
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "runtime/compute/Simd.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

// The others build on the first.
#include "runtime/compute/simd/Lanes-inl.h"

#include "runtime/compute/simd/Elements-inl.h"
#include "runtime/compute/simd/Products-inl.h"

HWY_BEFORE_NAMESPACE();
namespace netloupe::interpreter::HWY_NAMESPACE {

const SimdLoops* loops()
{
    static const SimdLoops all{hwy::TargetName(HWY_TARGET),
                               panel,
                               tile,
                               HWY_TARGET == HWY_AVX3_DL,
                               multiply<FloatWords, false>,
                               multiply<PairWords, false>,
                               multiply<QuadWords, false>,
                               multiply<FloatWords, true>,
                               multiply<PairWords, true>,
                               dotBytes,
                               dotBlocks,
                               stageBytes,
                               stagePairs,
                               addBytes,
                               weighBytes,
                               roundToHalves,
                               softmax};
    return &all;
}

} // namespace netloupe::interpreter::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace netloupe::interpreter {

HWY_EXPORT(loops);

const SimdLoops& simdLoops()
{
    return *HWY_DYNAMIC_DISPATCH(loops)();
}

std::vector<const SimdLoops*> availableSimdLoops()
{
    std::vector<const SimdLoops*> all;
    for (const std::int64_t target : hwy::SupportedAndGeneratedTargets()) {
        hwy::ChosenTarget chosen;
        chosen.Update(target);
        all.push_back(HWY_DISPATCH_TABLE(loops)[chosen.GetIndex()]());
    }
    return all;
}

} // namespace netloupe::interpreter
#endif
