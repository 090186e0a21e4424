// The loops that take each element on its own.

HWY_BEFORE_NAMESPACE();
namespace netloupe::interpreter::HWY_NAMESPACE {

/// Scales one input of a QuantisedSum to the common grid.
class GridScaler {
public:
    HWY_INLINE GridScaler(const Multiplier& scale, std::int32_t zero, int leftShift, std::uint8_t flip)
        : m_scaler(LaneMultiplier::of(scale)), m_zero(splat(zero + flip)), m_flip(flip),
          m_isHalf(scale.mantissa == 1 << 30 && scale.exponent == 0 && leftShift > 0),
          m_shift(m_isHalf ? leftShift - 1 : leftShift + LaneMultiplier::of(scale).leftShift)
    {
    }

    HWY_INLINE Ints operator()(const std::byte* from) const
    {
        const Ints x = hn::ShiftLeftSame(loadBytes(from, m_flip) - m_zero, m_shift);
        return m_isHalf ? x : m_scaler.apply<true>(x);
    }

private:
    Scaler m_scaler;
    Ints m_zero;
    std::uint8_t m_flip;
    /// As the coarser of the two always is.
    bool m_isHalf;
    int m_shift;
};

inline void addBytes(const QuantisedSum& sum, std::uint8_t flip, const std::byte* a, const std::byte* b,
                     std::int64_t count, std::byte* out)
{
    const GridScaler scaleA(sum.scaleA, sum.zeroA, sum.leftShift, flip);
    const GridScaler scaleB(sum.scaleB, sum.zeroB, sum.leftShift, flip);
    const LaneMultiplier toOutput = LaneMultiplier::of(sum.scaleSum);
    const Scaler scaleSum(toOutput);
    const ByteStore store(sum.zero, sum.lowest, sum.highest);
    const bool subtracts = sum.signB < 0;
    for (std::int64_t i = 0; i < count; i += panel) {
        Ints steps[2];
#pragma GCC unroll 2
        for (int half = 0; half < 2; ++half) {
            const Ints x = scaleA(a + i + half * lanes);
            const Ints y = scaleB(b + i + half * lanes);
            steps[half] =
                scaleSum.apply<true>(hn::ShiftLeftSame(subtracts ? x - y : x + y, toOutput.leftShift));
        }
        store(steps[0], steps[1], count - i, out + i);
    }
}

inline void weighBytes(const WeightedSum& given, std::uint8_t flip, const std::byte* a, const std::byte* b,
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

inline bool roundToHalves(const float* from, std::int64_t count, float* to)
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
        roundVector(loadFloats(from + i), i, lanes);
    if (i < count)
        roundVector(hn::IfThenElseZero(hn::FirstN(FloatTag(), count - i), loadFloats(from + i)), i,
                    count - i);
    return !hn::AllTrue(IntTag(), largest < splat(overflowingBits + lift));
}

/// As exponentialOf(), for x <= 0.
HWY_INLINE Floats exponentials(Floats x)
{
    const auto constant = [](float value) HWY_ATTR { return hn::Set(FloatTag(), value); };
    const Floats shifted = hn::MulAdd(x, constant(1.44269504F), constant(0x1.8p23F + 127));
    const Floats n = shifted - constant(0x1.8p23F + 127);
    const Floats r = hn::MulAdd(n, constant(2.12194440e-4F), hn::NegMulAdd(n, constant(0.693359375F), x));
    Floats series = constant(1.0F / 720);
#pragma GCC unroll 6
    for (const float term : {1.0F / 120, 1.0F / 24, 1.0F / 6, 1.0F / 2, 1.0F, 1.0F})
        series = hn::MulAdd(series, r, constant(term));
    const Floats power = hn::BitCast(FloatTag(), hn::ShiftLeft<23>(hn::BitCast(IntTag(), shifted)));
    return hn::IfThenZeroElse(x < constant(-87), series * power);
}

inline void softmax(const float* from, std::int64_t length, float beta, float* to)
{
    const FloatTag tag;
    const std::int64_t whole = length / lanes * lanes;
    const auto isInside = hn::FirstN(tag, std::size_t(length - whole));
    const Floats rest = hn::IfThenElse(isInside, loadFloats(from + whole), hn::Set(tag, from[0]));
    Floats largest = rest;
    for (std::int64_t i = 0; i < whole; i += lanes)
        largest = hn::Max(largest, loadFloats(from + i));
    largest = hn::MaxOfLanes(tag, largest);

    const Floats factor = hn::Set(tag, beta);
    const Floats last = hn::IfThenElseZero(isInside, exponentials((rest - largest) * factor));
    Floats sums = last;
    for (std::int64_t i = 0; i < whole; i += lanes) {
        const Floats powers = exponentials((loadFloats(from + i) - largest) * factor);
        hn::StoreU(powers, tag, to + i);
        sums = sums + powers;
    }
    const Floats inverse = hn::Set(tag, 1) / hn::SumOfLanes(tag, sums);
    for (std::int64_t i = 0; i < whole; i += lanes)
        hn::StoreU(loadFloats(to + i) * inverse, tag, to + i);
    storeLanes(tag, last * inverse, length - whole, reinterpret_cast<std::byte*>(to + whole));
}

} // namespace netloupe::interpreter::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();
