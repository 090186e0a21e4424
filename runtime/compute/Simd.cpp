#include "runtime/compute/Simd.h"

#include <cstring>

// Vectors of unknown size cannot be held in arrays, and each further target costs build time.
#define HWY_DISABLED_TARGETS (HWY_SSSE3 | HWY_SVE | HWY_SVE2 | HWY_SVE_256 | HWY_SVE2_128 | HWY_RVV)
#define HWY_WANT_AVX3_DL
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "runtime/compute/Simd.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace netloupe::interpreter::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;
using FloatTag = hn::ScalableTag<float>;
using IntTag = hn::ScalableTag<std::int32_t>;
using Floats = hn::Vec<FloatTag>;
using Ints = hn::Vec<IntTag>;

constexpr std::int64_t lanes = hn::MaxLanes(IntTag());
constexpr std::int64_t panel = 2 * lanes;
/// As many pixels as leave registers for a row of weights.
constexpr int tile = lanes >= 16 ? 8 : 6;

HWY_INLINE Ints splat(std::int32_t x)
{
    return hn::Set(IntTag(), x);
}

/// A Multiplier in each lane.
struct Scaler {
    Ints mantissa;
    Ints oddMantissa;
    Ints shift;
    Ints half;
    Ints nudge;

    HWY_INLINE Scaler(Ints mantissas, Ints rightShifts, Ints nudges)
        : mantissa(mantissas), oddMantissa(oddLanes(mantissas)), shift(rightShifts), nudge(nudges)
    {
        const hn::RebindToUnsigned<IntTag> tag;
        half = hn::BitCast(IntTag(), hn::ShiftRight<1>(hn::Set(tag, 1) << hn::BitCast(tag, shift)));
    }

    static HWY_INLINE Ints oddLanes(Ints x)
    {
#if HWY_TARGET == HWY_SCALAR
        return x;
#else
        return hn::BitCast(IntTag(),
                           hn::ShiftRight<32>(hn::BitCast(hn::Repartition<std::uint64_t, IntTag>(), x)));
#endif
    }

    HWY_INLINE Ints product(Ints x) const
    {
#if HWY_TARGET == HWY_SCALAR
        return splat(highProduct(hn::GetLane(x), hn::GetLane(mantissa)));
#else
        const hn::Repartition<std::uint64_t, IntTag> wide;
        const auto middle = hn::Set(wide, 1 << 30);
        const auto even = hn::ShiftRight<31>(hn::BitCast(wide, hn::MulEven(x, mantissa)) + middle);
        const auto odd = hn::BitCast(wide, hn::MulEven(oddLanes(x), oddMantissa)) + middle;
        return hn::OddEven(hn::BitCast(IntTag(), odd + odd), hn::BitCast(IntTag(), even));
#endif
    }

    /// Without a sign, adding the half cannot overflow.
    HWY_INLINE Ints rounded(Ints magnitude) const
    {
        const hn::RebindToUnsigned<IntTag> tag;
        return hn::BitCast(IntTag(), hn::BitCast(tag, magnitude + half) >> hn::BitCast(tag, shift));
    }

    HWY_INLINE Ints operator()(Ints x) const
    {
        const Ints scaled = product(x);
        const Ints sign = hn::ShiftRight<31>(scaled);
        return hn::Xor(rounded(hn::Abs(scaled) + hn::And(sign, nudge)), sign) - sign;
    }
};

/// Stores the first `count` lanes.
template <class Tag>
HWY_INLINE void storeLanes(Tag tag, hn::Vec<Tag> values, std::int64_t count, std::byte* to)
{
    if (HWY_LIKELY(count >= lanes)) {
        hn::StoreU(values, tag, reinterpret_cast<hn::TFromD<Tag>*>(to));
    } else {
        hn::TFromD<Tag> all[lanes];
        hn::StoreU(values, tag, all);
        std::memcpy(to, all, std::size_t(count) % lanes * sizeof(all[0]));
    }
}

/// Stores the low bytes of the first `count` lanes.
HWY_INLINE void storeBytes(Ints values, std::int64_t count, std::byte* to)
{
    const hn::Rebind<std::uint8_t, IntTag> tag;
#if HWY_TARGET == HWY_AVX3 || HWY_TARGET == HWY_AVX3_DL
    // Highway 1.0.3's TruncateTo picks the wrong bytes where the processor has VBMI.
    storeLanes(tag, hn::Vec<decltype(tag)>{_mm512_maskz_cvtepi32_epi8(0xffff, values.raw)}, count, to);
#else
    storeLanes(tag, hn::TruncateTo(tag, hn::BitCast(hn::RebindToUnsigned<IntTag>(), values)), count, to);
#endif
}

HWY_INLINE Ints loadBytes(const std::byte* from, std::uint8_t flip)
{
    const hn::Rebind<std::uint8_t, IntTag> tag;
    return hn::Xor(hn::PromoteTo(IntTag(), hn::LoadU(tag, reinterpret_cast<const std::uint8_t*>(from))),
                   splat(flip));
}

/// For magnitudes below 2^22: adding 1.5 * 2^23 rounds them, and leaves the result in the low bits.
HWY_INLINE Ints nearestEven(Floats x)
{
    const Floats shifter = hn::Set(FloatTag(), 0x1.8p23F);
    return hn::BitCast(IntTag(), x + shifter) - hn::BitCast(IntTag(), shifter);
}

struct FloatWords {
    using Vector = Floats;

    static HWY_INLINE Vector load(const void* from)
    {
        return hn::LoadU(FloatTag(), static_cast<const float*>(from));
    }
    static HWY_INLINE Vector repeat(const std::byte* from)
    {
        return hn::Set(FloatTag(), *reinterpret_cast<const float*>(from));
    }
    static HWY_INLINE Vector add(Vector sum, Vector x, Vector weights) { return hn::MulAdd(x, weights, sum); }

    /// Finishes the sums of `pixels` pixels, for one vector of channels.
    static HWY_NOINLINE void write(const ProductJob& job, const Floats* sums, std::int64_t pixel,
                                   std::int64_t pixels, std::int64_t channel)
    {
        const Floats low = hn::Set(FloatTag(), job.finish->low);
        const Floats high = hn::Set(FloatTag(), job.finish->high);
        const std::int64_t count = job.channels - channel;
        const std::int64_t stride = job.outputStride * 4;
        std::byte* to = job.output + pixel * stride + channel * 4;
        for (std::int64_t row = 0; row < pixels; ++row) {
#if HWY_ARCH_X86 && HWY_TARGET != HWY_SCALAR && HWY_TARGET != HWY_EMU128
            // These give their second operand when one is NaN.
            const Floats clamped = hn::Min(high, hn::Max(low, sums[row]));
#else
            const Floats clamped =
                hn::IfThenElse(sums[row] < low, low, hn::IfThenElse(sums[row] > high, high, sums[row]));
#endif
            storeLanes(FloatTag(), clamped, count, to + row * stride);
        }
    }
};

struct IntegerWords {
    using Vector = Ints;

    static HWY_INLINE Vector load(const void* from)
    {
        return hn::LoadU(IntTag(), static_cast<const std::int32_t*>(from));
    }
    static HWY_INLINE Vector repeat(const std::byte* from)
    {
        std::int32_t word = 0;
        std::memcpy(&word, from, 4);
        return splat(word);
    }

    static HWY_NOINLINE void write(const ProductJob& job, const Ints* sums, std::int64_t pixel,
                                   std::int64_t pixels, std::int64_t channel)
    {
        const Finish& finish = *job.finish;
        const std::int64_t count = job.channels - channel;
        const std::int64_t stride = job.outputStride;
        if (!finish.mantissas) {
            for (std::int64_t row = 0; row < pixels; ++row)
                storeLanes(IntTag(), sums[row], count, job.output + ((pixel + row) * stride + channel) * 4);
            return;
        }
        std::byte* to = job.output + pixel * stride + channel;
        channel += job.firstChannel;
        const Ints zero = splat(finish.zero);
        if (finish.factors) {
            const Floats factors = FloatWords::load(finish.factors + channel);
            const Floats low = hn::Set(FloatTag(), float(finish.lowest - finish.zero));
            const Floats high = hn::Set(FloatTag(), float(finish.highest - finish.zero));
            for (std::int64_t row = 0; row < pixels; ++row) {
                const Floats scaled = hn::ConvertTo(FloatTag(), sums[row]) * factors;
                storeBytes(nearestEven(hn::Min(hn::Max(scaled, low), high)) + zero, count, to + row * stride);
            }
            return;
        }
        const Scaler scale(load(finish.mantissas + channel), load(finish.rightShifts + channel),
                           load(finish.nudges + channel));
        const Ints highest = splat(finish.highest);
        if (finish.lowest == finish.zero && !finish.leftShifts) {
            // After a ReLU, how negative sums round does not matter.
            for (std::int64_t row = 0; row < pixels; ++row)
                storeBytes(
                    hn::Min(scale.rounded(hn::Max(scale.product(sums[row]), splat(0))) + zero, highest),
                    count, to + row * stride);
            return;
        }
        const Ints lowest = splat(finish.lowest);
        if (!finish.leftShifts) {
            for (std::int64_t row = 0; row < pixels; ++row)
                storeBytes(hn::Min(hn::Max(scale(sums[row]) + zero, lowest), highest), count,
                           to + row * stride);
            return;
        }
        // Neither the shift nor the zero point may overflow.
        const Ints leftShifts = load(finish.leftShifts + channel);
        const Ints largest = splat(INT32_MAX) >> leftShifts;
        for (std::int64_t row = 0; row < pixels; ++row) {
            const Ints scaled = scale(hn::Min(hn::Max(sums[row], hn::Neg(largest)), largest) << leftShifts);
            storeBytes(hn::Min(hn::Max(scaled, lowest - zero), highest - zero) + zero, count,
                       to + row * stride);
        }
    }
};

struct PairWords : IntegerWords {
    static HWY_INLINE Ints add(Ints sum, Ints x, Ints weights)
    {
#if HWY_TARGET == HWY_SCALAR
        const auto low = [](Ints both) { return hn::ShiftRight<16>(hn::ShiftLeft<16>(both)); };
        return sum + low(x) * low(weights) + hn::ShiftRight<16>(x) * hn::ShiftRight<16>(weights);
#elif HWY_TARGET == HWY_AVX3_DL
        asm("vpdpwssd %2, %1, %0" : "+v"(sum.raw) : "v"(x.raw), "v"(weights.raw));
        return sum;
#elif HWY_TARGET == HWY_AVX2 || HWY_TARGET == HWY_AVX3
        // Given the two steps apart, GCC takes all the products first and runs out of registers.
        Ints products;
        asm("vpmaddwd %3, %2, %1\n\tvpaddd %1, %0, %0"
            : "+v"(sum.raw), "=&v"(products.raw)
            : "v"(x.raw), "v"(weights.raw));
        return sum;
#else
        const hn::Repartition<std::int16_t, IntTag> halves;
        Ints second = splat(0);
        const Ints first = hn::ReorderWidenMulAccumulate(IntTag(), hn::BitCast(halves, x),
                                                         hn::BitCast(halves, weights), splat(0), second);
        return sum + hn::RearrangeToOddPlusEven(first, second);
#endif
    }
};

struct QuadWords : IntegerWords {
    static HWY_INLINE Ints add(Ints sum, Ints x, Ints weights)
    {
#if HWY_TARGET == HWY_AVX3_DL
        // Highway 1.0 checks that the processor has this instruction, but does not enable its intrinsic.
        asm("vpdpbusd %2, %1, %0" : "+v"(sum.raw) : "v"(x.raw), "v"(weights.raw));
        return sum;
#else
        // Only tests come here: it lets them check the layout of quads on any processor.
        for (int bit = 0; bit < 32; bit += 8) {
            sum = sum + hn::And(hn::ShiftRightSame(x, bit), splat(0xff)) *
                            hn::ShiftRight<24>(hn::ShiftLeftSame(weights, 24 - bit));
        }
        return sum;
#endif
    }
};

template <class Words>
HWY_INLINE typename Words::Vector biasAt(const ProductJob& job, std::int64_t channel)
{
    return Words::load(static_cast<const std::int32_t*>(job.finish->bias) + job.firstChannel + channel);
}

/// Up to `Rows` pixels by the panels from `first` up to `end`.
template <class Words, int Rows>
HWY_NOINLINE void multiplyTile(const ProductJob& job, std::int64_t pixel, std::int64_t first,
                               std::int64_t end)
{
    using Vector = typename Words::Vector;
    const std::int64_t pixels = std::min<std::int64_t>(Rows, job.pixels - pixel);
    const std::int64_t runBytes = job.runWords * 4;
    const std::byte* windows[Rows];
#pragma GCC unroll 8
    for (int row = 0; row < Rows; ++row)
        windows[row] = job.input + job.pixelOffsets[pixel + std::min<std::int64_t>(row, pixels - 1)];
    const std::byte* weights = job.weights + first * job.runs * runBytes;

    for (std::int64_t channel = first; channel < end; channel += panel) {
        Vector left[Rows];
        Vector right[Rows];
#pragma GCC unroll 8
        for (int row = 0; row < Rows; ++row) {
            left[row] = biasAt<Words>(job, channel);
            right[row] = biasAt<Words>(job, channel + lanes);
        }
        std::int64_t run = 0;
        do {
            std::int64_t at = job.runOffsets[run];
            const std::int64_t stop = at + runBytes;
            do {
                const Vector leftWeights = Words::load(weights);
                const Vector rightWeights = Words::load(weights + lanes * 4);
                weights += panel * 4;
#pragma GCC unroll 8
                for (int row = 0; row < Rows; ++row) {
                    const Vector x = Words::repeat(windows[row] + at);
                    left[row] = Words::add(left[row], x, leftWeights);
                    right[row] = Words::add(right[row], x, rightWeights);
                }
                at += 4;
            } while (at != stop);
        } while (++run < job.runs);

        Vector sums[2][Rows];
#pragma GCC unroll 8
        for (int row = 0; row < Rows; ++row) {
            sums[0][row] = left[row];
            sums[1][row] = right[row];
        }
        Words::write(job, sums[0], pixel, pixels, channel);
        if (channel + lanes < job.channels)
            Words::write(job, sums[1], pixel, pixels, channel + lanes);
    }
}

template <class Words>
void multiply(const ProductJob& job)
{
    // A block of panels stays in the first-level cache while all pixels pass it.
    constexpr std::int64_t blockBytes = 16 << 10;
    const std::int64_t block =
        std::max<std::int64_t>(1, blockBytes / (job.runs * job.runWords * panel * 4)) * panel;
    for (std::int64_t first = 0; first < job.channels; first += block) {
        const std::int64_t end = std::min(first + block, job.channels);
        for (std::int64_t pixel = 0; pixel < job.pixels; pixel += tile) {
            const std::int64_t left = job.pixels - pixel;
            (left > 4   ? multiplyTile<Words, tile>
             : left > 1 ? multiplyTile<Words, 4>
                        : multiplyTile<Words, 1>)(job, pixel, first, end);
        }
    }
}

template <class Words>
void depthwise(const ProductJob& job)
{
    using Vector = typename Words::Vector;
    constexpr int rows = 8;
    for (std::int64_t pixel = 0; pixel < job.pixels; pixel += rows) {
        const std::int64_t pixels = std::min<std::int64_t>(rows, job.pixels - pixel);
        const std::byte* windows[rows];
#pragma GCC unroll 8
        for (int row = 0; row < rows; ++row)
            windows[row] = job.input + job.pixelOffsets[pixel + std::min<std::int64_t>(row, pixels - 1)];
        for (std::int64_t channel = 0; channel < job.channels; channel += lanes) {
            const std::byte* weights =
                job.weights + (channel / panel * panel * job.runs + channel % panel) * 4;
            Vector running[rows];
#pragma GCC unroll 8
            for (Vector& sum : running)
                sum = biasAt<Words>(job, channel);
            std::int64_t tap = 0;
            do {
                const Vector factor = Words::load(weights + tap * panel * 4);
                const std::int64_t at = job.runOffsets[tap] + channel * 4;
#pragma GCC unroll 8
                for (int row = 0; row < rows; ++row)
                    running[row] = Words::add(running[row], Words::load(windows[row] + at), factor);
            } while (++tap < job.runs);
            Vector sums[rows];
#pragma GCC unroll 8
            for (int row = 0; row < rows; ++row)
                sums[row] = running[row];
            Words::write(job, sums, pixel, pixels, channel);
        }
    }
}

template <class To>
void stageAs(const std::byte* from, std::int64_t count, std::uint8_t flip, std::int32_t zero, std::byte* out)
{
    const hn::ScalableTag<To> tag;
    const hn::Rebind<std::uint8_t, decltype(tag)> bytes;
    const auto step = std::int64_t(hn::Lanes(tag));
    const auto* source = reinterpret_cast<const std::uint8_t*>(from);
    auto* to = reinterpret_cast<To*>(out);
    std::int64_t i = 0;
    for (; i + step <= count; i += step) {
        const auto flipped = hn::Xor(hn::LoadU(bytes, source + i), hn::Set(bytes, flip));
        if constexpr (sizeof(To) == 1)
            hn::StoreU(flipped - hn::Set(tag, To(zero)), tag, to + i);
        else
            hn::StoreU(hn::PromoteTo(tag, flipped) - hn::Set(tag, To(zero)), tag, to + i);
    }
    for (; i < count; ++i)
        to[i] = To((source[i] ^ flip) - zero);
}

void stageBytes(const std::byte* from, std::int64_t count, std::uint8_t flip, std::int32_t zero,
                std::int64_t width, std::byte* to)
{
    (width == 1   ? stageAs<std::uint8_t>
     : width == 2 ? stageAs<std::int16_t>
                  : stageAs<std::int32_t>)(from, count, flip, zero, to);
}

HWY_INLINE Scaler scalerOf(const Multiplier& multiplier)
{
    return {splat(multiplier.mantissa), splat(std::max(-multiplier.exponent, 0)), splat(0)};
}

void addBytes(const QuantisedSum& given, std::uint8_t flip, const std::byte* a, const std::byte* b,
              std::int64_t count, std::byte* out)
{
    const QuantisedSum sum = given;
    const Scaler scaleA = scalerOf(sum.scaleA);
    const Scaler scaleB = scalerOf(sum.scaleB);
    const Scaler scaleSum = scalerOf(sum.scaleSum);
    const Ints sign = splat(sum.signB < 0 ? -1 : 0);
    const int sumShift = std::clamp(sum.scaleSum.exponent, 0, 31);
    for (std::int64_t i = 0; i < count; i += lanes) {
        const Ints x =
            scaleA(hn::ShiftLeftSame(loadBytes(a + i, flip) - splat(sum.zeroA + flip), sum.leftShift));
        const Ints y =
            scaleB(hn::ShiftLeftSame(loadBytes(b + i, flip) - splat(sum.zeroB + flip), sum.leftShift));
        const Ints total =
            scaleSum(hn::ShiftLeftSame(x + (hn::Xor(y, sign) - sign), sumShift)) + splat(sum.zero);
        storeBytes(hn::Min(hn::Max(total, splat(sum.lowest)), splat(sum.highest)), count - i, out + i);
    }
}

void weighBytes(const WeightedSum& given, std::uint8_t flip, const std::byte* a, const std::byte* b,
                std::int64_t count, std::byte* out)
{
    const WeightedSum sum = given;
    const Ints bias = splat(sum.bias - flip * (sum.factorA + sum.factorB));
    for (std::int64_t i = 0; i < count; i += lanes) {
        const Ints total =
            loadBytes(a + i, flip) * splat(sum.factorA) + loadBytes(b + i, flip) * splat(sum.factorB) + bias;
        const Ints stored = hn::ShiftRightSame(total, sum.shift) + splat(sum.zero);
        storeBytes(hn::Min(hn::Max(stored, splat(sum.lowest)), splat(sum.highest)), count - i, out + i);
    }
}

constexpr std::int32_t infiniteBits = 0x7f800000;
/// Of 65520, from which on a float16 is infinite.
constexpr std::int32_t overflowingBits = 0x477ff000;

HWY_INLINE Floats nearestHalves(Floats x)
{
#if HWY_TARGET == HWY_AVX2 || HWY_TARGET == HWY_AVX3 || HWY_TARGET == HWY_AVX3_DL
    return hn::PromoteTo(FloatTag(), hn::DemoteTo(hn::Rebind<hwy::float16_t, FloatTag>(), x));
#else
    // Without an instruction for it, Highway truncates. Adding 2^13 times a number's own power of two leaves
    // it 11 bits.
    constexpr std::int32_t smallestNormal = 0x38800000;
    const Ints bits = hn::BitCast(IntTag(), x);
    const Ints magnitude = hn::And(bits, splat(INT32_MAX));
    const Floats shifter = hn::BitCast(
        FloatTag(), hn::Max(hn::And(bits, splat(infiniteBits)), splat(smallestNormal)) + splat(13 << 23));
    const Ints rounded = hn::BitCast(IntTag(), hn::BitCast(FloatTag(), magnitude) + shifter - shifter);
    const Ints result =
        hn::IfThenElse(magnitude < splat(overflowingBits), rounded, hn::Max(magnitude, splat(infiniteBits)));
    return hn::BitCast(FloatTag(), hn::Or(result, hn::Xor(bits, magnitude)));
#endif
}

bool roundToHalves(const float* from, std::int64_t count, float* to)
{
    // Moved up so far that infinities and NaN turn negative, the largest magnitude is that of a finite one.
    constexpr std::int32_t lift = INT32_MAX - infiniteBits + 1;
    Ints largest = splat(0);
    const auto roundVector = [&](Floats x, std::int64_t at, std::int64_t length) HWY_ATTR {
        largest = hn::Max(largest, hn::BitCast(IntTag(), hn::Abs(x)) + splat(lift));
        storeLanes(FloatTag(), nearestHalves(x), length, reinterpret_cast<std::byte*>(to + at));
    };
    std::int64_t i = 0;
    for (; i + lanes <= count; i += lanes)
        roundVector(FloatWords::load(from + i), i, lanes);
    if (i < count)
        roundVector(hn::IfThenElseZero(hn::FirstN(FloatTag(), count - i), FloatWords::load(from + i)), i,
                    count - i);
    return !hn::AllTrue(IntTag(), largest < splat(overflowingBits + lift));
}

} // namespace

const SimdLoops* loops()
{
    static const SimdLoops all{hwy::TargetName(HWY_TARGET),
                               panel,
                               tile,
                               HWY_TARGET == HWY_AVX3_DL,
                               multiply<FloatWords>,
                               multiply<PairWords>,
                               multiply<QuadWords>,
                               depthwise<FloatWords>,
                               depthwise<PairWords>,
                               stageBytes,
                               addBytes,
                               weighBytes,
                               roundToHalves};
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
