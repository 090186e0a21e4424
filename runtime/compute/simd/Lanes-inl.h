// What the vector loops share. Like its neighbours, Simd.cpp includes it once for each instruction set.

HWY_BEFORE_NAMESPACE();
namespace netloupe::interpreter::HWY_NAMESPACE {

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

HWY_INLINE Ints loadInts(const void* from)
{
    return hn::LoadU(IntTag(), static_cast<const std::int32_t*>(from));
}

HWY_INLINE Floats loadFloats(const void* from)
{
    return hn::LoadU(FloatTag(), static_cast<const float*>(from));
}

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

/// Clamps steps from the zero point to a range of stored values, and stores those as bytes.
class ByteStore {
public:
    HWY_INLINE ByteStore(std::int32_t zero, std::int32_t lowest, std::int32_t highest)
        : m_zero(hn::Set(Tag(), zero)), m_lowest(hn::Set(Tag(), lowest - zero)),
          m_highest(hn::Set(Tag(), highest - zero))
    {
    }

    /// The first `count` lanes of two vectors.
    HWY_INLINE void operator()(Ints left, Ints right, std::int64_t count, std::byte* to) const
    {
#if HWY_TARGET == HWY_AVX2
        const __m256i halves = stored({_mm256_packs_epi32(left.raw, right.raw)}).raw;
        const __m256i packed = _mm256_shuffle_epi8(halves, _mm256_set1_epi64x(0x0e0c0a0806040200));
        const __m128i bytes =
            _mm_unpacklo_epi32(_mm256_castsi256_si128(packed), _mm256_extracti128_si256(packed, 1));
        if (HWY_LIKELY(count >= panel)) {
            std::memcpy(to, &bytes, panel);
        } else if (count == lanes) {
            std::memcpy(to, &bytes, lanes);
        } else {
            const __m128i spilled = bytes;
            std::memcpy(to, &spilled, std::size_t(count) % panel);
        }
#else
        storeBytes(stored(left), count, to);
        if (count > lanes)
            storeBytes(stored(right), count - lanes, to + lanes);
#endif
    }

private:
    using Tag = std::conditional_t<HWY_TARGET == HWY_AVX2, hn::ScalableTag<std::int16_t>, IntTag>;

    HWY_INLINE hn::Vec<Tag> stored(hn::Vec<Tag> steps) const
    {
        return hn::Min(hn::Max(steps, m_lowest), m_highest) + m_zero;
    }

    hn::Vec<Tag> m_zero;
    hn::Vec<Tag> m_lowest;
    hn::Vec<Tag> m_highest;
};

/// A LaneMultiplier in each lane, without its left shift.
class Scaler {
public:
#if HWY_TARGET == HWY_SCALAR
    HWY_INLINE explicit Scaler(const LaneMultiplier& multiplier) : m_lane(multiplier) {}
    HWY_INLINE Scaler(const Finish& finish, std::int64_t channel)
        : m_lane{.mantissa = finish.mantissas[channel],
                 .rightShift = finish.rightShifts[channel],
                 .signBit = finish.signBits[channel],
                 .addend = finish.addends[channel % 2][channel / 2]}
    {
    }

    template <bool MindsSign>
    HWY_INLINE Ints apply(Ints vector) const
    {
        const std::int32_t x = hn::GetLane(vector);
        const std::int64_t sum =
            std::int64_t(x) * m_lane.mantissa + m_lane.addend - std::uint32_t(x & m_lane.signBit);
        return splat(std::int32_t(sum >> 32) >> m_lane.rightShift);
    }

private:
    LaneMultiplier m_lane;
#else
    HWY_INLINE explicit Scaler(const LaneMultiplier& multiplier)
        : Scaler(splat(multiplier.mantissa), splat(multiplier.rightShift), splat(multiplier.signBit),
                 hn::Set(PairTag(), multiplier.addend), hn::Set(PairTag(), multiplier.addend))
    {
    }
    HWY_INLINE Scaler(const Finish& finish, std::int64_t channel)
        : Scaler(loadInts(finish.mantissas + channel), loadInts(finish.rightShifts + channel),
                 loadInts(finish.signBits + channel), asPairs(loadInts(finish.addends[0] + (channel >> 1))),
                 asPairs(loadInts(finish.addends[1] + (channel >> 1))))
    {
    }

    /// Without `MindsSign`, a negative result may be one too high.
    template <bool MindsSign>
    HWY_INLINE Ints apply(Ints x) const
    {
        const Ints oddX = oddLanes(x);
        Pairs even = asPairs(hn::MulEven(x, m_mantissas)) + m_evenAddends;
        Pairs odd = asPairs(hn::MulEven(oddX, m_oddMantissas)) + m_oddAddends;
        if constexpr (MindsSign) {
            even = even - hn::And(asPairs(x), m_evenSigns);
            odd = odd - hn::And(asPairs(oddX), m_oddSigns);
        }
        return hn::OddEven(hn::BitCast(IntTag(), odd), oddLanes(hn::BitCast(IntTag(), even))) >> m_shifts;
    }

private:
    using PairTag = hn::Repartition<std::uint64_t, IntTag>;
    using Pairs = hn::Vec<PairTag>;

    template <class Vector>
    static HWY_INLINE Pairs asPairs(Vector x)
    {
        return hn::BitCast(PairTag(), x);
    }
    static HWY_INLINE Ints oddLanes(Ints x) { return hn::BitCast(IntTag(), hn::ShiftRight<32>(asPairs(x))); }

    HWY_INLINE Scaler(Ints mantissas, Ints shifts, Ints signs, Pairs evenAddends, Pairs oddAddends)
        : m_mantissas(mantissas), m_oddMantissas(oddLanes(mantissas)), m_shifts(shifts),
          m_evenSigns(hn::And(asPairs(signs), hn::Set(PairTag(), UINT32_MAX))),
          m_oddSigns(asPairs(oddLanes(signs))), m_evenAddends(evenAddends), m_oddAddends(oddAddends)
    {
    }

    Ints m_mantissas;
    Ints m_oddMantissas;
    Ints m_shifts;
    Pairs m_evenSigns;
    Pairs m_oddSigns;
    Pairs m_evenAddends;
    Pairs m_oddAddends;
#endif
};

} // namespace netloupe::interpreter::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();
