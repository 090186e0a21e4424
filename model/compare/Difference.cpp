#include "model/compare/Difference.h"

#include "model/core/Error.h"
#include "model/tensor/Conversions.h"
#include "model/tensor/Elements.h"

#include <cmath>
#include <cstring>

#ifdef __x86_64__
#define NETLOUPE_WIDE_VECTORS __attribute__((target_clones("avx2", "default")))
#else
#define NETLOUPE_WIDE_VECTORS
#endif

namespace netloupe {
namespace {

using std::int64_t;

/// Elements read at once, and those turned into doubles at once, which stay in the first cache.
constexpr int64_t readLength = 1 << 15;
constexpr int64_t blockLength = 1 << 10;

using Block = std::array<double, blockLength>;

struct BlockSums {
    double largest, absolute, noise, signal, energyOfB, product, relative, relativeCount, lowest, highest;
};

NETLOUPE_WIDE_VECTORS BlockSums sumsOf(const double* a, const double* b, int64_t count)
{
    double largest = 0, absolute = 0, noise = 0, signal = 0, energy = 0, product = 0, relative = 0,
           nonZero = 0;
    double lowest = HUGE_VAL, highest = -HUGE_VAL;
#pragma omp simd reduction(+ : absolute, noise, signal, energy, product, relative, nonZero)                  \
    reduction(max : largest, highest) reduction(min : lowest)
    for (int64_t i = 0; i < count; ++i) {
        const double x = a[i];
        const double error = std::abs(x - b[i]);
        const double share = error / std::abs(x);
        largest = largest > error ? largest : error;
        absolute += error;
        noise += error * error;
        signal += x * x;
        energy += b[i] * b[i];
        product += x * b[i];
        relative += x != 0 ? share : 0;
        nonZero += x != 0 ? 1 : 0;
        lowest = lowest < x ? lowest : x;
        highest = highest > x ? highest : x;
    }
    return {largest, absolute, noise, signal, energy, product, relative, nonZero, lowest, highest};
}

NETLOUPE_WIDE_VECTORS void widenFloats(const float* stored, int64_t count, double* out)
{
#pragma omp simd
    for (int64_t i = 0; i < count; ++i)
        out[i] = stored[i];
}

/// `flip` is 0x80 for signed bytes, which then count from -128.
NETLOUPE_WIDE_VECTORS void widenBytes(const std::uint8_t* stored, int flip, int64_t count, double* out)
{
#pragma omp simd
    for (int64_t i = 0; i < count; ++i)
        out[i] = (stored[i] ^ flip) - flip;
}

/// Makes real values of stored ones, and gives how many were at one of the two ends.
NETLOUPE_WIDE_VECTORS int64_t scaleRun(double* values, int64_t count, double scale, double zero, double low,
                                       double high)
{
    double atEnds = 0;
#pragma omp simd reduction(+ : atEnds)
    for (int64_t i = 0; i < count; ++i) {
        atEnds += (values[i] == low ? 1.0 : 0.0) + (values[i] == high ? 1.0 : 0.0);
        values[i] = (values[i] - zero) * scale;
    }
    return int64_t(atEnds);
}

/// One side's real values, a block at a time. A complex element counts as its two parts.
class RealReader {
public:
    explicit RealReader(const Tensor& tensor)
        : m_tensor(tensor.quantization.blocks ? realValues(tensor) : tensor),
          m_isScaled(isQuantized(m_tensor)), m_parts(kindOf(tensor.type) == TypeKind::Complex ? 2 : 1),
          m_type(m_parts == 1                            ? unpackedType(m_tensor.type)
                 : tensor.type == ElementType::Complex64 ? ElementType::Float32
                                                         : ElementType::Float64),
          m_width(elementSize(m_type)), m_run(std::max<int64_t>(tensor.count(), 1)),
          m_bytes(new std::byte[std::min(readLength, count()) * m_width])
    {
        if (m_isScaled && m_tensor.quantization.isPerAxis())
            m_run = stridesOf(m_tensor.shape).at(m_tensor.quantization.axis);
    }

    int64_t count() const { return m_tensor.count() * m_parts; }
    bool hasSteps() const { return m_isScaled && isInteger(m_type); }
    bool hasOneScale() const { return !m_tensor.quantization.isPerAxis(); }
    double scaleAt(int64_t index) const { return m_tensor.quantization.scales[channelAt(index)]; }

    /// Blocks are read in order.
    void read(int64_t first, int64_t length, Block& out)
    {
        if (first % readLength == 0)
            m_tensor.readRange(first / m_parts, std::min(readLength, count() - first) / m_parts,
                               m_bytes.get());
        const std::byte* bytes = storedAt(first);
        if (m_type == ElementType::Float32)
            widenFloats(reinterpret_cast<const float*>(bytes), length, out.data());
        else if (m_type == ElementType::Int8 || m_type == ElementType::UInt8)
            widenBytes(reinterpret_cast<const std::uint8_t*>(bytes), m_type == ElementType::Int8 ? 0x80 : 0,
                       length, out.data());
        else
            decodeElements(m_type, bytes, std::span(out).first(length));
        for (int64_t done = 0; m_isScaled && done < length;) {
            const int64_t run = std::min(length - done, m_run - (first + done) % m_run);
            scale(first + done, run, out.data() + done);
            done += run;
        }
    }

    /// Of the block that both have just read.
    int64_t countUnequal(const RealReader& other, int64_t first, int64_t length) const
    {
        const std::byte* own = storedAt(first);
        const std::byte* theirs = other.storedAt(first);
        if (std::memcmp(own, theirs, length * m_width) == 0)
            return 0;
        int64_t unequal = 0;
        for (int64_t at = 0; at < length * m_width; at += m_width)
            unequal +=
                own[at] != theirs[at] || (m_width > 1 && std::memcmp(own + at, theirs + at, m_width) != 0);
        return unequal;
    }

    int64_t saturated = 0;

private:
    const std::byte* storedAt(int64_t first) const { return m_bytes.get() + first % readLength * m_width; }
    std::size_t channelAt(int64_t index) const { return index / m_run % m_tensor.quantization.scales.size(); }

    void scale(int64_t first, int64_t length, double* values)
    {
        const std::vector<int64_t>& zeroPoints = m_tensor.quantization.zeroPoints;
        const double zero = channelAt(first) < zeroPoints.size() ? double(zeroPoints[channelAt(first)]) : 0;
        const IntegerRange range = integerRange(hasSteps() ? m_tensor.type : ElementType::Int64);
        // An end that stands for 0 holds what a ReLU gives, and has cut nothing off.
        const auto end = [&](double stored) { return stored == zero ? NAN : stored; };
        saturated += scaleRun(values, length, scaleAt(first), zero, end(double(range.lowest)),
                              end(double(range.highest)));
    }

    Tensor m_tensor;
    bool m_isScaled;
    int64_t m_parts;
    ElementType m_type;
    int64_t m_width;
    /// How many elements in a row share a scale.
    int64_t m_run;
    std::unique_ptr<std::byte[]> m_bytes;
};

/// Moves the elements that are finite on both sides to the front, and gives their number.
int64_t dropNonFinite(Block& a, Block& b, int64_t length, Difference& result)
{
    int64_t kept = 0;
    for (int64_t i = 0; i < length; ++i) {
        if (std::isfinite(a[i]) && std::isfinite(b[i])) {
            a[kept] = a[i];
            b[kept++] = b[i];
        } else if (a[i] != b[i] && !(std::isnan(a[i]) && std::isnan(b[i]))) {
            ++result.nonFinite;
        }
    }
    return kept;
}

Difference differenceOfStrings(const Tensor& a, const Tensor& b)
{
    Difference result{.items = 1, .isExact = true};
    for (int64_t first = 0; first < a.count(); first += blockLength) {
        const int64_t length = std::min(blockLength, a.count() - first);
        const Array left = a.readRange(first, length);
        const Array right = b.readRange(first, length);
        for (int64_t i = 0; i < length; ++i)
            result.unequal += left.strings[i] != right.strings[i];
    }
    result.outside = result.unequal;
    return result;
}

bool areStoredAlike(const Tensor& a, const Tensor& b)
{
    return unpackedType(a.type) == unpackedType(b.type) &&
           (isInteger(a.type) || a.type == ElementType::Bool) && !a.quantization.blocks &&
           !b.quantization.blocks && a.quantization.scales == b.quantization.scales &&
           a.quantization.zeroPoints == b.quantization.zeroPoints;
}

class DifferenceSource final : public TensorSource {
public:
    DifferenceSource(const Tensor& a, const Tensor& b) : m_a(realValues(a)), m_b(realValues(b)) {}

    void read(int64_t first, int64_t count, std::byte* out) const override
    {
        std::ranges::transform(m_b.readRange(first, count).toDoubles(),
                               m_a.readRange(first, count).toDoubles(), reinterpret_cast<double*>(out),
                               std::minus());
    }

private:
    Tensor m_a;
    Tensor m_b;
};

} // namespace

void Difference::add(const Difference& other)
{
    using D = Difference;
    isExact = other.isExact && (isExact || items == 0);
    largest = std::max(largest, other.largest);
    for (const auto sum : {&D::absolute, &D::noise, &D::signal, &D::energyOfB, &D::product, &D::relative,
                           &D::relativeCount, &D::peakShares, &D::noiseInSteps})
        this->*sum += other.*sum;
    for (const auto accumulator :
         {&D::items, &D::count, &D::scaledCount, &D::saturated, &D::nonFinite, &D::unequal, &D::outside})
        this->*accumulator += other.*accumulator;
    for (std::size_t i = 0; i < agreement.size(); ++i) {
        agreement[i] += other.agreement[i];
        rankedItems[i] += other.rankedItems[i];
    }
}

void Difference::addAgreement(const Shape& bestOfA, const Shape& bestOfB, std::int64_t classCount)
{
    for (const int64_t best : {1, 5}) {
        // A side has fewer where it is NaN, and those count as disagreeing.
        if (classCount < std::max<int64_t>(best, 2))
            continue;
        const auto ofB = std::span(bestOfB).first(std::min(best, std::ssize(bestOfB)));
        for (const int64_t index : std::span(bestOfA).first(std::min(best, std::ssize(bestOfA))))
            agreement[best / 5] += double(std::ranges::count(ofB, index)) / double(best);
        ++rankedItems[best / 5];
    }
}

Difference differenceOf(const Tensor& a, const Tensor& b, const std::optional<Tolerance>& tolerance,
                        const Progress& progress)
{
    const auto classOf = [](ElementType type) {
        return isNumeric(type) && kindOf(type) != TypeKind::Complex ? TypeKind::Float : kindOf(type);
    };
    if (a.count() != b.count() || classOf(a.type) != classOf(b.type) || classOf(a.type) == TypeKind::Opaque)
        fail(Tr::tr("%1 cannot be compared with %2."), typeAndShapeText(a), typeAndShapeText(b));
    if (a.type == ElementType::String)
        return differenceOfStrings(a, b);

    RealReader left(a);
    RealReader right(b);
    const RealReader* scaled = right.hasSteps() ? &right : left.hasSteps() ? &left : nullptr;
    const bool isExact = areStoredAlike(a, b);
    Difference result;
    double lowest = HUGE_VAL;
    double highest = -HUGE_VAL;
    Block x;
    Block y;
    for (int64_t first = 0, count = left.count(); first < count; first += blockLength) {
        if (first % readLength == 0)
            progress.report(first, count);
        int64_t length = std::min(blockLength, count - first);
        left.read(first, length, x);
        right.read(first, length, y);
        if (isExact)
            result.unequal += left.countUnequal(right, first, length);
        for (int64_t i = 0; scaled && !scaled->hasOneScale() && i < length; ++i) {
            const double steps = (x[i] - y[i]) / scaled->scaleAt(first + i);
            result.noiseInSteps += std::isfinite(steps) ? steps * steps : 0;
        }
        BlockSums sums = sumsOf(x.data(), y.data(), length);
        if (!std::isfinite(sums.absolute)) {
            length = dropNonFinite(x, y, length, result);
            sums = sumsOf(x.data(), y.data(), length);
        }
        for (int64_t i = 0; tolerance && sums.largest > tolerance->absolute && i < length; ++i)
            result.outside +=
                std::abs(x[i] - y[i]) > tolerance->absolute + tolerance->relative * std::abs(x[i]);
        result.add({0, length, sums.largest, sums.absolute, sums.noise, sums.signal, sums.energyOfB,
                    sums.product, sums.relative, sums.relativeCount});
        lowest = std::min(lowest, sums.lowest);
        highest = std::max(highest, sums.highest);
    }
    result.items = 1;
    result.isExact = isExact;
    // Doubles cannot tell neighbouring 64-bit integers apart.
    if (result.unequal > 0 && result.largest == 0) {
        result.largest = 1;
        result.outside =
            tolerance && tolerance->absolute < 1 && tolerance->relative == 0 ? result.unequal : 0;
    }
    result.peakShares = result.count > 0 ? result.largest / (highest - lowest + 1e-6) : 0;
    if (scaled) {
        result.scaledCount = result.count;
        result.saturated = scaled->saturated;
        if (scaled->hasOneScale())
            result.noiseInSteps = result.noise / (scaled->scaleAt(0) * scaled->scaleAt(0));
    }
    return result;
}

Tensor differenceTensor(const Tensor& a, const Tensor& b)
{
    return {ElementType::Float64, a.shape, {}, std::make_shared<DifferenceSource>(a, b)};
}

} // namespace netloupe
