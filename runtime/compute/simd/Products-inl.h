// The loops of convolutions and matrix products.

HWY_BEFORE_NAMESPACE();
namespace netloupe::interpreter::HWY_NAMESPACE {

/// For magnitudes below 2^22: adding 1.5 * 2^23 rounds them, and leaves the result in the low bits.
HWY_INLINE Ints nearestEven(Floats x)
{
    const Floats shifter = hn::Set(FloatTag(), 0x1.8p23F);
    return hn::BitCast(IntTag(), x + shifter) - hn::BitCast(IntTag(), shifter);
}

/// The sums of one pixel, for one panel.
template <class Vector>
using PanelSums = Vector[2];

struct FloatWords {
    using Vector = Floats;

    static HWY_INLINE Vector load(const void* from) { return loadFloats(from); }
    static HWY_INLINE Vector repeat(const std::byte* from)
    {
        return hn::Set(FloatTag(), *reinterpret_cast<const float*>(from));
    }
    static HWY_INLINE Vector add(Vector sum, Vector x, Vector weights) { return hn::MulAdd(x, weights, sum); }

    static HWY_INLINE Floats clamped(Floats x, Floats low, Floats high)
    {
#if HWY_ARCH_X86 && HWY_TARGET != HWY_SCALAR && HWY_TARGET != HWY_EMU128
        // These give their second operand when one is NaN.
        return hn::Min(high, hn::Max(low, x));
#else
        return hn::IfThenElse(x < low, low, hn::IfThenElse(x > high, high, x));
#endif
    }

    /// Finishes the sums of `pixels` pixels, for the panel at `channel`.
    static HWY_NOINLINE void write(const ProductJob& job, const PanelSums<Floats>* sums, std::int64_t pixel,
                                   std::int64_t pixels, std::int64_t channel)
    {
        const Floats low = hn::Set(FloatTag(), job.finish->low);
        const Floats high = hn::Set(FloatTag(), job.finish->high);
        const std::int64_t count = job.channels - channel;
        const std::int64_t stride = job.outputStride * 4;
        std::byte* to = job.output + pixel * stride + channel * 4;
        for (std::int64_t row = 0; row < pixels; ++row, to += stride) {
            storeLanes(FloatTag(), clamped(sums[row][0], low, high), count, to);
            if (count > lanes)
                storeLanes(FloatTag(), clamped(sums[row][1], low, high), count - lanes, to + lanes * 4);
        }
    }
};

struct IntegerWords {
    using Vector = Ints;

    static HWY_INLINE Vector load(const void* from) { return loadInts(from); }
    static HWY_INLINE Vector repeat(const std::byte* from)
    {
        std::int32_t word = 0;
        std::memcpy(&word, from, 4);
        return splat(word);
    }

    static HWY_NOINLINE void write(const ProductJob& job, const PanelSums<Ints>* sums, std::int64_t pixel,
                                   std::int64_t pixels, std::int64_t channel)
    {
        const Finish& finish = *job.finish;
        const std::int64_t count = job.channels - channel;
        const std::int64_t stride = job.outputStride;
        if (!finish.mantissas) {
            for (std::int64_t row = 0; row < pixels; ++row) {
                std::byte* to = job.output + ((pixel + row) * stride + channel) * 4;
                storeLanes(IntTag(), sums[row][0], count, to);
                if (count > lanes)
                    storeLanes(IntTag(), sums[row][1], count - lanes, to + lanes * 4);
            }
            return;
        }
        const auto storeAll = [&](const auto left, const auto right) HWY_ATTR __attribute__((always_inline)) {
            const ByteStore store(finish.zero, finish.lowest, finish.highest);
            std::byte* to = job.output + pixel * stride + channel;
            std::int64_t row = 0;
            for (; row < pixels && count >= panel; ++row, to += stride)
                store(left(sums[row][0]), right(sums[row][1]), panel, to);
            for (; row < pixels; ++row, to += stride)
                store(left(sums[row][0]), right(sums[row][1]), count, to);
        };
        const std::int64_t at = job.firstChannel + channel;
        if (finish.factors)
            storeAll(ByFactor(finish, at), ByFactor(finish, at + lanes));
        else if (finish.leftShifts)
            storeAll(ByShiftedMultiplier(finish, at), ByShiftedMultiplier(finish, at + lanes));
        else if (finish.lowest == finish.zero) // After a ReLU, how negative sums round does not matter.
            storeAll(ByMultiplier<false>{{finish, at}}, ByMultiplier<false>{{finish, at + lanes}});
        else
            storeAll(ByMultiplier<true>{{finish, at}}, ByMultiplier<true>{{finish, at + lanes}});
    }

private:
    struct ByFactor {
        Floats factors;

        HWY_INLINE ByFactor(const Finish& finish, std::int64_t channel)
            : factors(loadFloats(finish.factors + channel))
        {
        }
        HWY_INLINE Ints operator()(Ints sums) const
        {
            const Floats reach = hn::Set(FloatTag(), 512);
            return nearestEven(
                hn::Min(hn::Max(hn::ConvertTo(FloatTag(), sums) * factors, hn::Neg(reach)), reach));
        }
    };

    template <bool MindsSign>
    struct ByMultiplier {
        Scaler scaler;

        HWY_INLINE Ints operator()(Ints sums) const { return scaler.apply<MindsSign>(sums); }
    };

    struct ByShiftedMultiplier {
        Scaler scaler;
        Ints shifts;
        /// What the shift does not overflow.
        Ints largest;

        HWY_INLINE ByShiftedMultiplier(const Finish& finish, std::int64_t channel)
            : scaler(finish, channel), shifts(loadInts(finish.leftShifts + channel)),
              largest(splat(INT32_MAX) >> shifts)
        {
        }
        HWY_INLINE Ints operator()(Ints sums) const
        {
            return scaler.apply<true>(hn::Min(hn::Max(sums, hn::Not(largest)), largest) << shifts);
        }
    };
};

struct PairWords : IntegerWords {
    static HWY_INLINE Ints add(Ints sum, Ints x, Ints weights)
    {
#if HWY_TARGET == HWY_SCALAR
        const auto low = [](Ints both) { return hn::ShiftRight<16>(hn::ShiftLeft<16>(both)); };
        return sum + low(x) * low(weights) + hn::ShiftRight<16>(x) * hn::ShiftRight<16>(weights);
#elif HWY_TARGET == HWY_AVX3_DL
        asm("vpdpwssd %2, %1, %0" : "+v"(sum.raw) : "v"(weights.raw), "v"(x.raw));
        return sum;
#elif HWY_TARGET == HWY_AVX2 || HWY_TARGET == HWY_AVX3
        // Given the two steps apart, GCC takes all the products first and runs out of registers.
        Ints products;
        asm("vpmaddwd %3, %2, %1\n\tvpaddd %1, %0, %0"
            : "+v"(sum.raw), "=&v"(products.raw)
            : "v"(weights.raw), "v"(x.raw));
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

/// The sums of `Rows` pixels for `Vectors` halves of a panel.
template <class Words, bool IsDepthwise, int Rows, int Vectors>
struct Tile {
    using Vector = typename Words::Vector;

    Vector left[Rows];
    Vector right[Rows];

    /// Rows past the job's last pixel repeat it.
    HWY_INLINE Tile(const ProductJob& job, std::int64_t pixel, std::int64_t channel)
    {
        const std::int64_t runBytes = IsDepthwise ? 4 : job.runWords * 4;
        const std::byte* weights = job.weights + channel * job.runs * runBytes;
        const auto* bias = static_cast<const std::int32_t*>(job.finish->bias) + job.firstChannel + channel;
        const std::byte* input = job.input + (IsDepthwise ? channel * 4 : 0);
        const std::byte* windows[Rows];
        if (HWY_LIKELY(pixel + Rows <= job.pixels)) {
#pragma GCC unroll 8
            for (int row = 0; row < Rows; ++row)
                windows[row] = input + job.pixelOffsets[pixel + row];
        } else {
#pragma GCC unroll 8
            for (int row = 0; row < Rows; ++row)
                windows[row] = input + job.pixelOffsets[std::min(pixel + row, job.pixels - 1)];
        }
#pragma GCC unroll 8
        for (int row = 0; row < Rows; ++row) {
            left[row] = Words::load(bias);
            right[row] = Words::load(bias + lanes);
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
                    const std::byte* word = windows[row] + at;
                    const Vector x = IsDepthwise ? Words::load(word) : Words::repeat(word);
                    left[row] = Words::add(left[row], x, leftWeights);
                    if constexpr (Vectors == 2)
                        right[row] = Words::add(right[row], IsDepthwise ? Words::load(word + lanes * 4) : x,
                                                rightWeights);
                }
                at += 4;
            } while (at != stop);
        } while (++run < job.runs);
    }

    HWY_INLINE void copyTo(PanelSums<Vector>* sums) const
    {
#pragma GCC unroll 8
        for (int row = 0; row < Rows; ++row) {
            sums[row][0] = left[row];
            sums[row][1] = right[row];
        }
    }

    /// For floats that all belong to the job.
    HWY_INLINE void store(const ProductJob& job, std::int64_t pixel, std::int64_t channel) const
    {
        const Floats low = hn::Set(FloatTag(), job.finish->low);
        const Floats high = hn::Set(FloatTag(), job.finish->high);
        const std::int64_t stride = job.outputStride;
        float* to = reinterpret_cast<float*>(job.output) + pixel * stride + channel;
#pragma GCC unroll 8
        for (int row = 0; row < Rows; ++row, to += stride) {
            hn::StoreU(Words::clamped(left[row], low, high), FloatTag(), to);
            if constexpr (Vectors == 2)
                hn::StoreU(Words::clamped(right[row], low, high), FloatTag(), to + lanes);
        }
    }
};

/// Integers are finished for this many pixels at once, since a panel's multipliers take long to set up.
template <class Words, bool IsDepthwise>
constexpr std::int64_t stripPixels = std::is_same_v<Words, FloatWords> ? tile
                                     : IsDepthwise                     ? 24
                                                                       : 48;

/// Up to a strip of pixels by the panels from `first` up to `end`.
template <class Words, bool IsDepthwise, int Rows, int Vectors>
HWY_NOINLINE void multiplyStrip(const ProductJob& job, std::int64_t pixel, std::int64_t pixels,
                                std::int64_t first, std::int64_t end)
{
    PanelSums<typename Words::Vector> sums[stripPixels<Words, IsDepthwise>];
    for (std::int64_t channel = first; channel < end; channel += panel) {
        if constexpr (std::is_same_v<Words, FloatWords>) {
            const Tile<Words, IsDepthwise, Rows, Vectors> computed(job, pixel, channel);
            if (HWY_LIKELY(pixels == Rows && channel + Vectors * lanes <= job.channels)) {
                computed.store(job, pixel, channel);
                continue;
            }
            computed.copyTo(sums);
        } else {
            for (std::int64_t done = 0; done < pixels; done += Rows)
                Tile<Words, IsDepthwise, Rows, Vectors>(job, pixel + done, channel).copyTo(sums + done);
        }
        Words::write(job, sums, pixel, pixels, channel);
    }
}

template <class Words, bool IsDepthwise>
void multiply(const ProductJob& job)
{
    // A block of panels stays in the first-level cache while all pixels pass it.
    constexpr std::int64_t blockBytes = 16 << 10;
    const std::int64_t block =
        std::max<std::int64_t>(1, blockBytes / (job.runs * job.runWords * panel * 4)) * panel;
    const std::int64_t halfPanel = (job.channels + lanes - 1) / panel * panel;
    for (std::int64_t first = 0; first < job.channels; first += block) {
        const std::int64_t end = std::min(first + block, job.channels);
        for (std::int64_t pixel = 0, pixels = 0; pixel < job.pixels; pixel += pixels) {
            const std::int64_t left = job.pixels - pixel;
            pixels = left < tile ? left : std::min(left / tile * tile, stripPixels<Words, IsDepthwise>);
            if (first < halfPanel)
                (left > 4   ? multiplyStrip<Words, IsDepthwise, tile, 2>
                 : left > 1 ? multiplyStrip<Words, IsDepthwise, 4, 2>
                            : multiplyStrip<Words, IsDepthwise, 1, 2>)(job, pixel, pixels, first,
                                                                       std::min(end, halfPanel));
            if (end > halfPanel)
                (left > 1 ? multiplyStrip<Words, IsDepthwise, tile, 1>
                          : multiplyStrip<Words, IsDepthwise, 1, 1>)(job, pixel, pixels, halfPanel, end);
        }
    }
}

/// Two neighbouring bytes as the int16 of each word.
HWY_INLINE Ints loadBytePairs(const std::int8_t* from)
{
#if HWY_TARGET == HWY_SCALAR
    return splat(std::uint16_t(from[0]) | from[1] << 16);
#else
    const hn::Repartition<std::int16_t, IntTag> halves;
    return hn::BitCast(IntTag(),
                       hn::PromoteTo(halves, hn::LoadU(hn::Rebind<std::int8_t, decltype(halves)>(), from)));
#endif
}

template <int Rows, int Units>
HWY_NOINLINE void dotTile(const DotJob& job, std::int64_t firstRow, std::int64_t firstUnit)
{
    const std::int16_t* rows = job.rows + firstRow * job.rowStride;
    const std::int8_t* weights = job.weights + firstUnit * job.depth;
    // The processor does not look ahead across pages, which is where the next units lie.
    const std::int64_t ahead = firstUnit + std::int64_t(2) * Units <= job.units ? Units * job.depth : 0;
    Ints sums[Rows * Units];
#pragma GCC unroll 8
    for (Ints& sum : sums)
        sum = splat(0);
    for (std::int64_t at = 0; at < job.depth; at += panel) {
#pragma GCC unroll 4
        for (int unit = 0; unit < Units; ++unit) {
            const std::int8_t* bytes = weights + unit * job.depth + at;
            if constexpr (Rows == 1)
                hwy::Prefetch(bytes + ahead);
            const Ints factors = loadBytePairs(bytes);
#pragma GCC unroll 4
            for (int row = 0; row < Rows; ++row)
                sums[row * Units + unit] = PairWords::add(sums[row * Units + unit],
                                                          loadInts(rows + row * job.rowStride + at), factors);
        }
    }
#pragma GCC unroll 8
    for (int i = 0; i < Rows * Units; ++i)
        job.sums[(firstRow + i / Units) * job.sumStride + firstUnit + i % Units] =
            hn::GetLane(hn::SumOfLanes(IntTag(), sums[i]));
}

inline void dotBytes(const DotJob& job)
{
    std::int64_t unit = 0;
    for (; unit + 4 <= job.units; unit += 4) {
        std::int64_t row = 0;
        for (; row + 2 <= job.rowCount; row += 2)
            dotTile<2, 4>(job, row, unit);
        if (row < job.rowCount)
            dotTile<1, 4>(job, row, unit);
    }
    for (; unit < job.units; ++unit) {
        for (std::int64_t row = 0; row < job.rowCount; ++row)
            dotTile<1, 1>(job, row, unit);
    }
}

inline float dotBlocks(const float* row, const std::int8_t* weights, std::int64_t blocks, std::int64_t length,
                       const float* scales)
{
    const FloatTag tag;
    const auto weightsAt = [&](std::int64_t at) HWY_ATTR {
        return hn::ConvertTo(
            tag, hn::PromoteTo(IntTag(), hn::LoadU(hn::Rebind<std::int8_t, IntTag>(), weights + at)));
    };
    Floats total = hn::Zero(tag);
    for (std::int64_t block = 0, at = 0; block < blocks; ++block) {
        Floats sum = hn::Zero(tag);
        for (const std::int64_t end = at + length; at < end; at += 32) {
#pragma GCC unroll 4
            for (std::int64_t i = 0; i < 32; i += lanes)
                sum = hn::MulAdd(weightsAt(at + i), loadFloats(row + at + i), sum);
        }
        total = hn::MulAdd(sum, hn::Set(tag, scales[block]), total);
    }
    return hn::GetLane(hn::SumOfLanes(tag, total));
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

inline void stageBytes(const std::byte* from, std::int64_t count, std::uint8_t flip, std::int32_t zero,
                       std::int64_t width, std::byte* to)
{
    (width == 1 ? stageAs<std::uint8_t> : stageAs<std::int16_t>)(from, count, flip, zero, to);
}

inline void stagePairs(const std::byte* upper, const std::byte* lower, std::int64_t count, std::uint8_t flip,
                       std::byte* to)
{
    const Ints flips = splat(flip * 0x10001);
    for (std::int64_t i = 0; i < count; i += lanes)
        storeLanes(
            IntTag(),
            hn::Xor(hn::Or(loadBytes(upper + i, 0), hn::ShiftLeft<16>(loadBytes(lower + i, 0))), flips),
            count - i, to + i * 4);
}

} // namespace netloupe::interpreter::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();
